#pragma once

#include "base/jobs.h"
#include "workspace/workspace.h"

#include <QDialog>

class QVBoxLayout;

namespace rowan {

/// How one table was read. Each decision can be changed, which reads the source again and is remembered for
/// it.
class ReceiptDialog : public QDialog
{
    Q_OBJECT

public:
    ReceiptDialog(Workspace &workspace, QString tableName, QWidget *parent);

private:
    void rebuild();
    void change(const std::function<void(TableChoices &)> &edit);
    QLayout *fileControls();
    QWidget *columnList();
    QWidget *setAsideList();
    QWidget *notesEditor();

    Workspace &m_workspace;
    QString m_name;
    Table m_table;
    TableChoices m_choices;
    QVBoxLayout *m_layout;
    int m_tab = 0;
    Jobs m_jobs;
};

} // namespace rowan
