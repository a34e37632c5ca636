#include "chat/history/archive.h"

#include "base/paths.h"
#include "store/store.h"

#include <QDir>
#include <QLockFile>
#include <QRegularExpression>

namespace rowan::history {

namespace {
QString pathOf(const QString &chat)
{
    return paths::data(u"chats"_s) + u'/' + chat;
}

std::unexpected<Error> noSuchChat(const QString &given)
{
    return fail(Tr::tr("There is no chat “%1”.").arg(given), Tr::tr("“rowan history” lists them."));
}
} // namespace

Result<Claim> claim(const QString &chat)
{
    auto lock = std::make_shared<QLockFile>(pathOf(chat) + u".lock"_s);
    lock->setStaleLockTime(std::chrono::milliseconds(0));
    if (lock->tryLock())
        return lock;
    if (lock->error() == QLockFile::LockFailedError)
        return fail(Tr::tr("That chat is open in another window or command."),
                    Tr::tr("Close it there first."));
    return fail(Tr::tr("Rowan cannot write to %1.").arg(paths::data()),
                Tr::tr("Check the folder and its free space."));
}

Result<Folder::Ptr> folderOf(const QString &chat)
{
    if (Folder::Ptr folder = Folder::hold(paths::data(u"chats/"_s + chat)))
        return folder;
    return fail(Tr::tr("Rowan cannot write to %1.").arg(pathOf(chat)),
                Tr::tr("Check the folder and its free space."));
}

Result<QList<ChatSummary>> list(const QString &search)
{
    if (!QFile::exists(storePath()))
        return {};
    QString sql =
        u"SELECT id, title, updated, (SELECT count(*) FROM answers WHERE chat = id) FROM chats WHERE listed"_s;
    QVariantList words;
    for (const QString &word : searchable(search).simplified().split(u' ', Qt::SkipEmptyParts).mid(0, 20)) {
        words << word;
        sql += u" AND (instr(words, ?%1) OR EXISTS (SELECT 1 FROM answers a INDEXED BY answer_words "
               "WHERE chat = id AND instr(a.words, ?%1)))"_s.arg(words.size());
    }
    QList<ChatSummary> chats;
    for (const QVariantList &row : TRY(TRY(openStore()).query(sql + u" ORDER BY updated DESC"_s, words)))
        chats.append({row[0].toString(), row[1].toString(),
                      QDateTime::fromMSecsSinceEpoch(row[2].toLongLong()), row[3].toLongLong()});
    return chats;
}

Result<QStringList> recentQuestions(int count)
{
    QStringList questions;
    if (!QFile::exists(storePath()))
        return questions;
    // The inner query keeps the records of older answers from being read.
    const QString sql =
        u"SELECT record ->> '$.request.question' FROM (SELECT chat, position, updated FROM answers JOIN chats ON chat = id "
        "WHERE listed ORDER BY updated DESC, position DESC LIMIT ?) JOIN answers USING (chat, position) "
        "ORDER BY updated DESC, position DESC"_s;
    for (const QVariantList &row : TRY(TRY(openStore()).query(sql, {count})))
        questions << row[0].toString();
    return questions;
}

Result<QString> resolve(const QString &given)
{
    QList<ChatSummary> chats = TRY(list());
    if (given == u"last")
        chats = chats.mid(0, 1);
    else
        chats.removeIf(
            [&given](const ChatSummary &chat) { return given.isEmpty() || !chat.id.startsWith(given); });
    if (chats.size() > 1)
        return fail(Tr::tr("Several chats begin with “%1”.").arg(given), Tr::tr("Give more of the id."));
    return chats.isEmpty() ? Result<QString>(noSuchChat(given)) : chats.first().id;
}

Result<SavedChat> load(const QString &chat)
{
    const Sqlite store = TRY(openStore());
    TRY(store.executeScript(u"BEGIN"_s));
    const auto head = TRY(store.query(u"SELECT title, draft, sources FROM chats WHERE id = ?"_s, {chat}));
    const auto tables = TRY(store.query(u"SELECT version, record FROM chat_tables WHERE chat = ?"_s, {chat}));
    const auto answers =
        TRY(store.query(u"SELECT position, record FROM answers WHERE chat = ? ORDER BY position"_s, {chat}));
    TRY(store.executeScript(u"COMMIT"_s));
    if (head.isEmpty())
        return noSuchChat(chat);

    const auto parsed = [](const QVariant &text) { return parseJson(text.toString().toUtf8()); };
    const Records records(TRY(folderOf(chat)));
    SavedChat saved{chat, head[0][0].toString(), head[0][1].toString(),
                    records.readRecipes(parsed(head[0][2]))};
    QHash<QString, Table> described;
    for (const QVariantList &row : tables)
        described[row[0].toString()] = Records::readDescription(parsed(row[1]));
    for (const QVariantList &row : answers) {
        // One that could not be saved leaves a gap, and later ones must keep their places.
        while (saved.answers.size() < std::min(row[0].toInt(), 1'000'000))
            saved.answers << records.readAnswer({}, {});
        saved.answers << records.readAnswer(parsed(row[1]), described);
    }
    return saved;
}

Result<> rename(const QString &chat, const QString &title)
{
    return changeStore([&](const Sqlite &store) {
        return store.executeEach(
            u"UPDATE chats SET title = ?, renamed = 1, words = ? || substr(words, instr(words, char(10))) WHERE id = ?"_s,
            {{title.simplified(), searchable(title.simplified()), chat}});
    });
}

Result<> removeRows(const Sqlite &store, const QString &chat)
{
    for (const QString &rows :
         {u"call_texts WHERE id IN (SELECT id FROM calls WHERE chat = ?)"_s, u"answers WHERE chat = ?"_s,
          u"chat_tables WHERE chat = ?"_s, u"categories WHERE chat = ?"_s, u"chats WHERE id = ?"_s})
        TRY(store.executeEach(u"DELETE FROM "_s + rows, {{chat}}));
    return {};
}

Result<> remove(const QString &chat)
{
    const Claim held = TRY(claim(chat));
    TRY(changeStore([&chat](const Sqlite &store) { return removeRows(store, chat); }));
    if (!QDir(pathOf(chat)).removeRecursively())
        return fail(Tr::tr("Could not delete %1.").arg(pathOf(chat)),
                    Tr::tr("Check the folder's permissions."));
    return {};
}

} // namespace rowan::history
