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
        u"SELECT id, title, updated, (SELECT count(*) FROM answers WHERE chat = chats.id AND NOT deleted) FROM chats WHERE listed"_s;
    QVariantList words;
    for (const QString &word : searchable(search).simplified().split(u' ', Qt::SkipEmptyParts).mid(0, 20)) {
        words << word;
        sql += u" AND (instr(words, ?%1) OR EXISTS (SELECT 1 FROM answers a "
               "WHERE chat = chats.id AND NOT deleted AND instr(a.words, ?%1)))"_s.arg(words.size());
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
    const QString sql =
        u"SELECT question FROM answers JOIN chats ON chat = chats.id WHERE listed AND NOT deleted ORDER BY updated DESC, answers.id DESC LIMIT ?"_s;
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
    const auto revisions = TRY(store.query(
        u"SELECT id, current, number, record FROM answers JOIN revisions ON revisions.chat = answers.chat AND answer = id "
        "WHERE answers.chat = ? AND NOT deleted ORDER BY id, number"_s,
        {chat}));
    const auto lastId = TRY(store.query(u"SELECT max(id) FROM answers WHERE chat = ?"_s, {chat}));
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
    saved.lastAnswerId = lastId[0][0].toInt();
    for (const QVariantList &row : revisions) {
        const Json record = parsed(row[3]);
        if (saved.answers.isEmpty() || saved.answers.last().id != row[0].toInt())
            saved.answers.append({row[0].toInt(), records.readQuestion(record)});
        Answer &answer = saved.answers.last();
        Revision &revision = answer.revisions.emplace_back(records.readRevision(record, described));
        revision.number = row[2].toInt();
        // If the current one is lost, the one before it stands in.
        if (revision.number <= row[1].toInt() || answer.currentNumber == 0)
            answer.currentNumber = revision.number;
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

Result<> remove(const QString &chat)
{
    const Claim held = TRY(claim(chat));
    TRY(changeStore([&chat](const Sqlite &store) -> Result<> {
        for (const QString &rows :
             {u"call_texts WHERE id IN (SELECT id FROM calls WHERE chat = ?)"_s,
              u"revisions WHERE chat = ?"_s, u"answers WHERE chat = ?"_s, u"chat_tables WHERE chat = ?"_s,
              u"categories WHERE chat = ?"_s, u"chats WHERE id = ?"_s})
            TRY(store.executeEach(u"DELETE FROM "_s + rows, {{chat}}));
        return {};
    }));
    if (!QDir(pathOf(chat)).removeRecursively())
        return fail(Tr::tr("Could not delete %1.").arg(pathOf(chat)),
                    Tr::tr("Check the folder's permissions."));
    return {};
}

} // namespace rowan::history
