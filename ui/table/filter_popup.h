#pragma once

#include "tables/row_view.h"

#include <QFrame>

class QComboBox;
class QLabel;
class QLineEdit;

namespace rowan {

/// Asks for one column's filter.
class FilterPopup : public QFrame
{
    Q_OBJECT

public:
    FilterPopup(Column column, const std::optional<ColumnFilter> &current, QWidget *parent);

signals:
    /// Nothing to remove the filter.
    void chosen(const std::optional<rowan::ColumnFilter> &filter);

private:
    ColumnFilter::Test test() const;
    void showFields();
    void apply();

    Column m_column;
    QComboBox *m_test;
    QLineEdit *m_value;
    QLineEdit *m_upper;
    QLabel *m_problem;
};

/// Such as “price is at least 10”.
QString describeFilter(const Column &column, const ColumnFilter &filter);

} // namespace rowan
