#pragma once

#include "chat/chat.h"

#include <QFrame>
#include <QTimer>

class QLabel;
class QLineEdit;
class QListWidget;
class QListWidgetItem;
class QVBoxLayout;

namespace rowan {

/// The sidebar of saved chats: it lists, searches, opens, renames and deletes them.
class ChatList : public QFrame
{
    Q_OBJECT

public:
    explicit ChatList(Chat &chat);

    /// With `quietly`, nothing is said if it is gone or open elsewhere.
    void open(const QString &id, bool quietly = false);
    void focusSearch();
    QString currentTitle() const;

signals:
    void listed(bool anyOther);
    void failed(const rowan::Error &error);

private:
    void refresh();
    void showChats(const QList<history::ChatSummary> &chats);
    void markCurrent();
    void confirmDeletion();
    void change(const std::function<Result<>()> &work);
    bool refusesWhileBusy();

    Chat &m_chat;
    QLineEdit *m_search;
    QListWidget *m_list;
    QLabel *m_empty;
    QVBoxLayout *m_question;
    QHash<QString, QString> m_titles;
    QTimer m_stale;
    Jobs m_listing;
    Jobs m_opening;
    Jobs m_changing;
};

} // namespace rowan
