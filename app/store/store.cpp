#include "store/store.h"

#include "base/paths.h"

#include <QThreadPool>

#include <future>

namespace rowan {

namespace {
// Append only: a released step never changes. The schema version is the number of steps applied.
constexpr std::array migrations{
    "CREATE TABLE sources (location TEXT PRIMARY KEY, choices TEXT NOT NULL) STRICT;"
    "CREATE TABLE table_notes (location TEXT, title TEXT, notes TEXT NOT NULL, PRIMARY KEY (location, title)) STRICT;",

    // A deleted chat takes its calls' texts with it. Their figures stay, since the money was spent.
    "CREATE TABLE calls (id INTEGER PRIMARY KEY, time INTEGER NOT NULL, chat TEXT NOT NULL, model TEXT NOT NULL,"
    " seconds REAL NOT NULL, prompt_tokens INTEGER NOT NULL, completion_tokens INTEGER NOT NULL,"
    " estimated INTEGER NOT NULL, input_cost REAL, output_cost REAL, cost REAL) STRICT;"
    "CREATE INDEX calls_by_time ON calls (time);"
    "CREATE INDEX calls_by_chat ON calls (chat);"
    "CREATE TABLE call_texts (id INTEGER PRIMARY KEY, prompt TEXT NOT NULL, response TEXT NOT NULL, error TEXT) STRICT;",
};

QThreadPool &writingThread()
{
    static const auto pool = [] {
        auto single = std::make_unique<QThreadPool>();
        single->setMaxThreadCount(1);
        return single;
    }();
    return *pool;
}

Result<> inTransaction(const std::function<Result<>(const Sqlite &)> &change)
{
    const Sqlite store = TRY(openStore());
    TRY(store.executeScript(u"PRAGMA secure_delete = ON; BEGIN IMMEDIATE"_s));
    TRY(change(store));
    return store.executeScript(u"COMMIT"_s);
}

Result<qint64> versionOf(const Sqlite &database)
{
    const qint64 version = TRY(database.query(u"PRAGMA user_version"_s)).value(0).value(0).toLongLong();
    if (version < 0 || version > std::ssize(migrations))
        return fail(Tr::tr("It was written by a newer Rowan."));
    return version;
}

Result<Sqlite> openMigrated()
{
    Sqlite database = TRY(Sqlite::open(storePath(), Sqlite::Mode::ReadWrite));
    if (TRY(versionOf(database)) == std::ssize(migrations))
        return database;
    // Read again under the lock: another process may have migrated meanwhile.
    TRY(database.executeScript(u"BEGIN IMMEDIATE"_s));
    for (qint64 step = TRY(versionOf(database)); step < std::ssize(migrations); ++step)
        TRY(database.executeScript(QString::fromLatin1(migrations.at(size_t(step)))));
    TRY(database.executeScript(u"PRAGMA user_version = %1; COMMIT"_s.arg(migrations.size())));
    return database;
}
} // namespace

QString storePath()
{
    return paths::data() + u"/rowan.sqlite"_s;
}

void writeToStore(std::function<Result<>(const Sqlite &)> change, std::function<void(const Error &)> failed)
{
    writingThread().start([change = std::move(change), failed = std::move(failed)] {
        if (const Result<> written = inTransaction(change); !written && failed)
            failed(written.error());
    });
}

void awaitStoreWrites()
{
    std::promise<void> reached;
    writingThread().start([&reached] { reached.set_value(); });
    reached.get_future().wait();
}

Result<Sqlite> openStore()
{
    return openMigrated().transform_error([](const Error &error) {
        return Error{
            Tr::tr("Rowan cannot use its database %1. %2").arg(storePath(), error.message),
            Tr::tr("The file was left as it is. Update Rowan, or move the file away to start afresh.")};
    });
}

} // namespace rowan
