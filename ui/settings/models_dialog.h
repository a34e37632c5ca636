#pragma once

#include "base/jobs.h"
#include "llm/connection.h"
#include "tables/table.h"
#include "ui/widgets/dialog.h"

class QListWidget;

namespace rowan {

class CheckupView;
class ConnectionEditor;

/// The user's models in the order they are tried, and the fields of the selected one.
class ModelsDialog : public Dialog
{
    Q_OBJECT

public:
    ModelsDialog(Catalogue catalogue, Connections current, const Tables &tables, QWidget *parent);

signals:
    /// `warning` says so if a key could not be stored, and so lasts only until Rowan closes.
    void saved(const rowan::Connections &connections, const QString &warning);

private:
    QLayout *listColumn();
    void showList(qsizetype current);
    void takeEdit();
    /// The entry in its usual form; if it has none, the dialog says why.
    std::optional<Connection> checked(int row);
    void save();

    Catalogue m_catalogue;
    Connections m_entries;
    QListWidget *m_list;
    ConnectionEditor *m_editor;
    CheckupView *m_outcome;
    Jobs m_saving;
};

} // namespace rowan
