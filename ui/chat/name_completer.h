#pragma once

#include "chat/suggestions/name_index.h"

#include <QListWidget>

class QPlainTextEdit;

namespace rowan {

/// Offers column and table names above a text box as they are typed. Tab takes one, and Esc declines. Enter
/// takes one only after the arrows have picked it, so that it still sends a question.
/// It is no popup, which would take the keyboard from the box and from an input method.
class NameCompleter : public QListWidget
{
    Q_OBJECT

public:
    /// It floats over `pane`, which holds `edit`.
    NameCompleter(QPlainTextEdit &edit, QWidget *pane);
    /// The names of the first come first.
    void setTables(const Tables &tables);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void offer();
    bool takeKey(const QKeyEvent &key);
    void accept(int row);

    QPlainTextEdit &m_edit;
    Tables m_tables;
    /// Made at the first key, since tables change more often than anyone types.
    std::optional<NameIndex> m_index;
    QList<NameIndex::Completion> m_offered;
    bool m_typing = false;
    bool m_picked = false;
};

} // namespace rowan
