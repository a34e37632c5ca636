#pragma once

#include "ui/table/table_grid.h"

#include <QTimer>

class QHBoxLayout;
class QLineEdit;
class QToolButton;
class QVBoxLayout;

namespace rowan {

class ProfilePanel;

/// One table with its tools: find, filters, the receipt's line, questions about its reading, and a column
/// profile.
class TablePage : public QWidget
{
    Q_OBJECT

public:
    explicit TablePage(const Table &table);

    void setTable(const Table &table);
    TableGrid &grid() { return *m_grid; }
    const Table &table() const { return m_grid->rows().table(); }
    /// Such as “1,204 of 8,000,000 rows × 13”.
    QString status() const;

    void focusFind();
    void askForRow();
    void toggleProfile();
    /// Opens the menu of the current cell's column.
    void showColumnMenu();

signals:
    void viewChanged();
    void receiptRequested();
    /// The user settled what the file left open.
    void settled(const std::function<void(rowan::TableChoices &)> &choose);

private:
    void changeView(const std::function<void(RowView &)> &edit);
    void showDoubts();

    void showFilters();
    void showMenu(int column, QPoint position, const QModelIndex &cell);
    void askForFilter(int column);
    void showProfile();

    TableGrid *m_grid;
    QLineEdit *m_find;
    QToolButton *m_receipt;
    QToolButton *m_profileButton;
    QVBoxLayout *m_doubts;
    QWidget *m_filterBar;
    QHBoxLayout *m_filters;
    ProfilePanel *m_profile;
    int m_profiledColumn = 0;
    QTimer m_typing;
};

} // namespace rowan
