#pragma once

#include "analyst/chat.h"

#include <QWidget>

class QScrollArea;
class QVBoxLayout;

namespace rowan {

class AnswerCard;
class Composer;
class StarterList;

/// The cards of a chat, and the box below them. It decides what a typed line is: a question, SQL, or a change
/// of chart.
class ChatPane : public QWidget
{
    Q_OBJECT

public:
    ChatPane(Chat &chat, Workspace &workspace);

    /// The table in view, and its filtered rows if it has a filter.
    void setContext(const Table &table, std::optional<Chat::Subset> subset, qint64 subsetRows);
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
    bool changeChart(const QString &request);
    void handleAddresses(const QString &question);
    void addCard(int index);
    void follow();
    std::optional<Chat::Subset> chosenSubset() const;

    Chat &m_chat;
    Workspace &m_workspace;
    QScrollArea *m_scroll;
    QVBoxLayout *m_cardsLayout;
    QList<AnswerCard *> m_cards;
    StarterList *m_starters;
    QVBoxLayout *m_offers;
    Composer *m_composer;
    std::optional<Chat::Subset> m_subset;
    /// The view keeps to the newest card until the user scrolls.
    bool m_following = false;
};

} // namespace rowan
