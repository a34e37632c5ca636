#pragma once

#include "chat/history/records.h"
#include "workspace/workspace.h"

class QLockFile;

/// The saved chats. Every call blocks.
namespace rowan::history {

/// Until it is renamed, a chat is called by this much of its first question.
constexpr qsizetype titleLength = 120;

/// While one is held, no other window or command writes to that chat.
using Claim = std::shared_ptr<QLockFile>;
Result<Claim> claim(const QString &chat);
Result<Folder::Ptr> folderOf(const QString &chat);

struct ChatSummary
{
    QString id;
    QString title;
    QDateTime updated;
    qint64 answers = 0;
};
/// Newest first. Each word of `search` must be in the chat's title, file names, questions or answers.
Result<QList<ChatSummary>> list(const QString &search = {});
/// The latest questions of all chats, newest first.
Result<QStringList> recentQuestions(int count);
/// The chat that the user means by an id, the start of one, or "last".
Result<QString> resolve(const QString &given);

struct SavedChat
{
    QString id;
    QString title;
    QString draft;
    Recipes recipes;
    /// Without those that were deleted.
    QList<Answer> answers;
    AnswerId lastAnswerId = 0;
    Claim claim;
};
Result<SavedChat> load(const QString &chat);
Result<> rename(const QString &chat, const QString &title);
/// With its results, and the text of its calls to models.
Result<> remove(const QString &chat);

} // namespace rowan::history
