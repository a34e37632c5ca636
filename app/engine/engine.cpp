#include "engine/engine.h"

#include "platform/folder.h"

#include <QThread>

#include <mutex>

namespace rowan::engine {

namespace {
/// DuckDB remembers each Parquet file that it has read, and every answer makes one. Only closing it forgets.
constexpr int usesBeforeRenewal = 1000;
/// DuckDB reserves blocks for each column of text that it writes, and counts them though it barely touches
/// them.
constexpr int megabytesPerColumn = 1;

struct Shared
{
    std::mutex mutex;
    std::shared_ptr<Database> database;
    int uses = 0;
    qsizetype widestTable = 0;
};

struct Spilling
{
    Folder::Ptr folder;
    std::shared_ptr<Database> database;
};

Shared &shared()
{
    static Shared instance;
    return instance;
}

/// Past its memory, which grows with the threads, an engine spills sorts and joins to a folder of its own.
Result<std::shared_ptr<Database>> openWith(int megabytes, int megabytesPerThread)
{
    const int threads = std::min(QThread::idealThreadCount(), 8);
    const auto engine = std::make_shared<Spilling>(TRY(Folder::temporary()));
    engine->database =
        TRY(Database::open({{u"threads"_s, QString::number(threads)},
                            {u"memory_limit"_s, u"%1MB"_s.arg(megabytes + megabytesPerThread * threads)},
                            {u"temp_directory"_s, engine->folder->path()}}));
    return std::shared_ptr<Database>(engine, engine->database.get());
}
} // namespace

Result<std::shared_ptr<Database>> database()
{
    Shared &state = shared();
    const std::scoped_lock lock(state.mutex);
    if (!state.database || ++state.uses >= usesBeforeRenewal) {
        // Each thread holds a row group while writing.
        state.database = TRY(openWith(1000 + int(state.widestTable * megabytesPerColumn), 250));
        state.uses = 0;
    }
    return state.database;
}

Result<Frame> query(const QString &sql, const Cancel &cancel)
{
    return TRY(database())->query(sql, cancel);
}

Result<std::vector<quint32>> sortRowNumbers(const QString &sql, const Cancel &cancel)
{
    auto sorted = TRY(openWith(100, 100))->queryRowNumbers(sql, cancel);
    // Keys of long text need more room than that even to spill.
    if (!sorted && sorted.error().message.startsWith(u"Out of Memory"))
        return TRY(database())->queryRowNumbers(sql, cancel);
    return sorted;
}

void makeRoomFor(qsizetype columns)
{
    constexpr qsizetype fitsAnyway = 300;
    Shared &state = shared();
    const std::scoped_lock lock(state.mutex);
    if (columns > std::max(state.widestTable, fitsAnyway)) {
        state.widestTable = columns;
        state.uses = usesBeforeRenewal;
    }
}

void close()
{
    Shared &state = shared();
    const std::scoped_lock lock(state.mutex);
    state.database.reset();
}

} // namespace rowan::engine
