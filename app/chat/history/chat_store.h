#pragma once

#include "chat/history/archive.h"
#include "store/sqlite.h"

namespace rowan::history {

/// What a chat holds besides its answers.
struct ChatState
{
    QString draft;
    Recipes recipes;
};

/// Brings one chat's rows and files in line with what is in memory. For the store's thread; every call
/// blocks.
class ChatStore
{
public:
    /// `claim` is null for a new chat.
    ChatStore(QString chat, Claim claim) : m_chat(std::move(chat)), m_claim(std::move(claim)) {}

    const QString &chat() const { return m_chat; }
    /// Results first, and then, in one transaction, the rows that name them.
    Result<> write(const std::optional<ChatState> &state, const QList<Answer> &answers);
    /// Erases what deleted answers held: their revisions, results, and the text of their calls.
    Result<> eraseDeleted();

private:
    struct Rows
    {
        QList<QVariantList> answers;
        QList<QVariantList> revisions;
        /// For each answer, the numbers of all the revisions that it has.
        QList<QVariantList> kept;
        QMap<QString, QVariantList> tables;
    };

    Result<Rows> rowsOf(const QList<Answer> &answers, Records &records) const;
    Result<> writeHead(const Sqlite &store, bool answersChanged) const;
    Result<> writeState(const Sqlite &store, const ChatState &state, const Json &recipes,
                        const QStringList &files) const;
    /// Makes the change, and then removes the files that only it had still needed.
    Result<> change(const std::function<Result<>(const Sqlite &)> &changeRows) const;

    QString m_chat;
    Claim m_claim;
    /// The answers whose first revision was written while it was still under way.
    QSet<AnswerId> m_unfinished;
};

} // namespace rowan::history
