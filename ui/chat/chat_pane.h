#pragma once

#include "chat/chat.h"

#include <QPointer>
#include <QWidget>

class QVBoxLayout;

namespace rowan {

class AnswerCard;
class CardList;
class Composer;
class Exporter;
class NameCompleter;
class Notice;
class StarterList;

/// The cards of a chat, and the box below them.
class ChatPane : public QWidget
{
    Q_OBJECT

public:
    ChatPane(Chat &chat, Workspace &workspace, Exporter &exporter);

    /// The table in view, and its filtered rows if it has a filter.
    void setContext(const Table &table, std::optional<Subset> subset, qint64 subsetRows);
    void ask(const QString &text);
signals:
    /// A question was put with no model connected. It stays in the box.
    void modelNeeded();
    void rowsFound(const QString &title, const rowan::Table &table, const rowan::RowView &view);
    void connectRequested();
    void failed(const rowan::Error &error);
    void done(const QString &message);

private:
    void submit();
    void offerAddress(const QString &address);
    void offerUndo();
    AnswerCard *makeCard(int position);
    /// Null unless it is near the view.
    AnswerCard *card(AnswerId id) const;
    void noteQuestions();
    std::optional<Subset> chosenSubset() const;

    Chat &m_chat;
    Workspace &m_workspace;
    Exporter &m_exporter;
    StarterList *m_starters;
    CardList *m_cards;
    QVBoxLayout *m_offers;
    Composer *m_composer;
    NameCompleter *m_completer;
    std::optional<Subset> m_subset;
    QPointer<Notice> m_undoOffer;
    Jobs m_jobs;
};

} // namespace rowan
