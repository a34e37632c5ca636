#pragma once

#include "base/jobs.h"
#include "chat/suggestions/starters.h"

#include <QWidget>

class QVBoxLayout;

namespace rowan {

/// Questions made from the current table's columns, which run with no model.
class StarterList : public QWidget
{
    Q_OBJECT

public:
    StarterList();

    void setTable(const Table &table);
    /// Leaves out the questions already asked, and the welcome once there are any.
    void setAsked(const QStringList &questions);

signals:
    void chosen(const rowan::Starter &starter);

private:
    void rebuild();

    QVBoxLayout *m_layout;
    Table m_table;
    QList<Starter> m_starters;
    QStringList m_asked;
    Jobs m_jobs;
};

} // namespace rowan
