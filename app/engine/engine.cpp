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
} // namespace

Result<std::shared_ptr<Database>> database()
{
    Shared &state = shared();
    const std::scoped_lock lock(state.mutex);
    if (!state.database) {
        state.spill = TRY(Folder::temporary());
        // Each thread holds a row group while writing; beyond this, sorts and joins spill to disk.
        const int threads = std::min(QThread::idealThreadCount(), 8);
        state.database = TRY(Database::open({{u"threads"_s, QString::number(threads)},
                                             {u"memory_limit"_s, u"%1MB"_s.arg(1000 + 250 * threads)},
                                             {u"temp_directory"_s, state.spill->path()}}));
    }
    return state.database;
}

Result<Frame> query(const QString &sql, const Cancel &cancel)
{
    return TRY(database())->query(sql, cancel);
}

void close()
{
    Shared &state = shared();
    const std::scoped_lock lock(state.mutex);
    state.database.reset();
    state.spill.reset();
}

} // namespace rowan::engine
