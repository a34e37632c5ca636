#pragma once

#include "chat/chat.h"
#include "tests/support/tables/tables.h"

namespace rowan::testing {

/// A workspace and a chat, driven one finished answer at a time.
struct TestChat
{
    explicit TestChat(const QMap<QString, QByteArray> &files);

    void connectTo(const QString &baseUrl, Sharing sharing = Sharing::Schema, bool review = false);
    Outcome ask(const QString &question);
    Outcome run(const QString &code, const QString &text = {}, Language language = Language::Sql);
    /// The last answer, once the chat is idle.
    Revision lastRevision();
    Outcome last() { return lastRevision().outcome; }
    /// Leaves the chat, and opens it as it was saved.
    void reopen(QString id);

    Workspace workspace;
    Chat chat{workspace};
};

history::SavedChat savedChat(const QString &id);
/// What each card shows.
QList<Outcome> outcomesOf(const Chat &chat);

/// The messages of an answer's warnings from the named check, or from all.
QString warningsOf(const Outcome &answer, const QString &check = {});

} // namespace rowan::testing
