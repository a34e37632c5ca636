#pragma once

#include "base/jobs.h"
#include "tables/profile.h"

#include <QFrame>

class QVBoxLayout;

namespace rowan {

/// One column in figures: missing, distinct, range and frequent values, over the whole table.
class ProfilePanel : public QFrame
{
    Q_OBJECT

public:
    ProfilePanel();
    void showColumn(const Table &table, int column);

signals:
    void valueChosen(int column, const QVariant &value);

private:
    void fill(const Table &table, int column, const ColumnProfile &profile);

    QVBoxLayout *m_layout;
    QString m_shown;
    Jobs m_jobs;
};

} // namespace rowan
