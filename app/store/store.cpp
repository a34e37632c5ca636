#include "store/store.h"

#include "base/log.h"
#include "base/paths.h"

#include <QFile>

#include <future>

namespace rowan {

namespace {
// Append only: a released step never changes. The schema version is the number of steps applied.
constexpr std::array migrations{
    "CREATE TABLE sources (location TEXT PRIMARY KEY, choices TEXT NOT NULL) STRICT;"
    "CREATE TABLE table_notes (location TEXT, title TEXT, notes TEXT NOT NULL, PRIMARY KEY (location, title)) STRICT;",

    R"(
    -- A deleted chat takes its calls' texts with it. Their figures stay, since the money was spent.
    CREATE TABLE calls (id INTEGER PRIMARY KEY, time INTEGER NOT NULL, chat TEXT NOT NULL, model TEXT NOT NULL,
        seconds REAL NOT NULL, prompt_tokens INTEGER NOT NULL, completion_tokens INTEGER NOT NULL,
        estimated INTEGER NOT NULL, input_cost REAL, output_cost REAL, cost REAL) STRICT;
    CREATE INDEX calls_by_time ON calls (time);
    CREATE INDEX calls_by_chat ON calls (chat);
    CREATE TABLE call_texts (id INTEGER PRIMARY KEY, prompt TEXT NOT NULL, response TEXT NOT NULL, error TEXT) STRICT;

    -- "words" is what a search looks in, and "files" are those that the row needs in the chat's folder.
    CREATE TABLE chats (id TEXT PRIMARY KEY, updated INTEGER NOT NULL, title TEXT NOT NULL, renamed INTEGER NOT NULL,
        listed INTEGER NOT NULL, words TEXT NOT NULL, draft TEXT NOT NULL, files TEXT NOT NULL, sources TEXT NOT NULL) STRICT;
    CREATE TABLE answers (chat TEXT NOT NULL, position INTEGER NOT NULL, reuse_key TEXT NOT NULL, words TEXT NOT NULL,
        files TEXT NOT NULL, record TEXT NOT NULL, PRIMARY KEY (chat, position)) STRICT;
    CREATE INDEX answers_by_reuse_key ON answers (reuse_key);
    CREATE INDEX answer_words ON answers (chat, words, files);
    CREATE TABLE chat_tables (chat TEXT, version TEXT, record TEXT NOT NULL, PRIMARY KEY (chat, version)) STRICT;
    CREATE TABLE categories (chat TEXT, version TEXT, name TEXT, list TEXT NOT NULL, PRIMARY KEY (chat, version, name)) STRICT;
    )",
    R"(
    -- The files that an export wrote beside the one that was named. "path" is a digest.
    CREATE TABLE side_files (path TEXT PRIMARY KEY, stamp TEXT NOT NULL) STRICT;

    -- An answer's row outlives its deletion, so that its id is never used again. Records are carried over as they are.
    ALTER TABLE answers RENAME TO answers_2;
    CREATE TABLE answers (chat TEXT NOT NULL, id INTEGER NOT NULL, deleted INTEGER NOT NULL, current INTEGER NOT NULL,
        question TEXT NOT NULL, words TEXT NOT NULL, PRIMARY KEY (chat, id)) STRICT;
    CREATE TABLE revisions (chat TEXT NOT NULL, answer INTEGER NOT NULL, number INTEGER NOT NULL, reuse_key TEXT NOT NULL,
        files TEXT NOT NULL, record TEXT NOT NULL, PRIMARY KEY (chat, answer, number)) STRICT;
    INSERT INTO answers SELECT chat, position + 1, 0, 1, iif(json_valid(record), ifnull(record ->> '$.question', ''), ''), words FROM answers_2;
    INSERT INTO revisions SELECT chat, position + 1, 1, reuse_key, files, record FROM answers_2 ORDER BY rowid;
    DROP TABLE answers_2;
    CREATE INDEX revisions_by_reuse_key ON revisions (reuse_key);
    CREATE INDEX revision_files ON revisions (chat, files);
    ALTER TABLE calls ADD COLUMN answer INTEGER;
    )",
};

Result<qint64> versionOf(const Sqlite &database)
{
    const qint64 version = TRY(database.query(u"PRAGMA user_version"_s)).value(0).value(0).toLongLong();
    if (version < 0 || version > std::ssize(migrations))
        return fail(Tr::tr("It was written by a newer Rowan."));
    return version;
}

/// Writing to a damaged file can destroy what a repair would have saved.
Result<> checkSound(const Sqlite &database)
{
    if (TRY(database.query(u"PRAGMA quick_check(1)"_s)).value(0).value(0) != u"ok"_s)
        return fail(Tr::tr("It is damaged."));
    return {};
}

Result<Sqlite> openMigrated()
{
    Sqlite database = TRY(Sqlite::open(storePath(), Sqlite::Mode::ReadWrite));
    if (TRY(versionOf(database)) == std::ssize(migrations))
        return database;
    TRY(checkSound(database));
    QFile::setPermissions(storePath(), QFile::ReadOwner | QFile::WriteOwner);
    // Read again under the lock: another process may have migrated meanwhile.
    TRY(database.executeScript(u"PRAGMA secure_delete = ON; BEGIN IMMEDIATE"_s));
    qCInfo(storeLog) << "migrating to version" << migrations.size();
    for (qint64 step = TRY(versionOf(database)); step < std::ssize(migrations); ++step)
        TRY(database.executeScript(QString::fromLatin1(migrations.at(size_t(step)))));
    TRY(database.executeScript(u"PRAGMA user_version = %1; COMMIT"_s.arg(migrations.size())));
    return database;
}

Error explained(const Error &error)
{
    return {Tr::tr("Rowan cannot use its database %1. %2").arg(storePath(), error.message),
            Tr::tr("The file was left as it is. Update Rowan, or move the file away to start afresh.")};
}
} // namespace

QString storePath()
{
    return paths::data() + u"/rowan.sqlite"_s;
}

Result<Sqlite> openStore()
{
    return openMigrated().transform_error(explained);
}

Result<> changeStore(const std::function<Result<>(const Sqlite &)> &change)
{
    static std::atomic<bool> foundSound = false;
    const Sqlite store = TRY(openStore());
    if (!foundSound)
        TRY(checkSound(store).transform_error(explained));
    foundSound = true;
    TRY(store.executeScript(u"PRAGMA secure_delete = ON; BEGIN IMMEDIATE"_s));
    TRY(change(store));
    return store.executeScript(u"COMMIT"_s);
}

QThreadPool *storeThread()
{
    static const auto pool = [] {
        auto single = std::make_unique<QThreadPool>();
        single->setMaxThreadCount(1);
        return single;
    }();
    return pool.get();
}

void awaitStoreWrites()
{
    const auto reached = std::make_shared<std::promise<void>>();
    const std::future<void> future = reached->get_future();
    storeThread()->start([reached] { reached->set_value(); });
    future.wait();
}

} // namespace rowan
