#include "engine/engine.h"

#include "base/folder.h"

#include <QThread>

#include <mutex>

namespace rowan::engine {

namespace {
struct Shared
{
    std::mutex mutex;
    Folder::Ptr spill;
    std::shared_ptr<Database> database;
};

Shared &shared()
{
    static Shared instance;
    return instance;
}

/// Past its memory, which grows with the threads, an engine spills sorts and joins to the folder.
Result<std::shared_ptr<Database>> openWith(int megabytes, int megabytesPerThread, const Folder &spill)
{
    const int threads = std::min(QThread::idealThreadCount(), 8);
    return Database::open({{u"threads"_s, QString::number(threads)},
                           {u"memory_limit"_s, u"%1MB"_s.arg(megabytes + megabytesPerThread * threads)},
                           {u"temp_directory"_s, spill.path()}});
}
} // namespace

Result<std::shared_ptr<Database>> database()
{
    Shared &state = shared();
    const std::scoped_lock lock(state.mutex);
    if (!state.database) {
        state.spill = TRY(Folder::temporary());
        // Each thread holds a row group while writing.
        state.database = TRY(openWith(1000, 250, *state.spill));
    }
    return state.database;
}

Result<Frame> query(const QString &sql, const Cancel &cancel)
{
    return TRY(database())->query(sql, cancel);
}

Result<std::vector<quint32>> sortRowNumbers(const QString &sql, const Cancel &cancel)
{
    const Folder::Ptr spill = TRY(Folder::temporary());
    auto sorted = TRY(openWith(100, 100, *spill))->queryRowNumbers(sql, cancel);
    // Keys of long text need more room than that even to spill.
    if (!sorted && sorted.error().message.startsWith(u"Out of Memory"))
        return TRY(database())->queryRowNumbers(sql, cancel);
    return sorted;
}

void close()
{
    Shared &state = shared();
    const std::scoped_lock lock(state.mutex);
    state.database.reset();
    state.spill.reset();
}

} // namespace rowan::engine
