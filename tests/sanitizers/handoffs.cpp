// Qt and DuckDB are not built with ThreadSanitizer, which therefore cannot see that a thread pool, a queued
// call or a query orders one thread after another. The linker routes those calls through here, where the
// order is declared.
#include "engine/duckdb_api.h"

#include <QEvent>
#include <QThreadPool>

// NOLINTBEGIN(readability-identifier-naming, bugprone-reserved-identifier, cert-dcl37-c, cert-dcl51-cpp)
extern "C" void __tsan_acquire(void *address);
extern "C" void __tsan_release(void *address);
// NOLINTEND(readability-identifier-naming, bugprone-reserved-identifier, cert-dcl37-c, cert-dcl51-cpp)

#define QT_POOL_START "_ZN11QThreadPool5startEP9QRunnablei"
#define QT_POOL_WAIT "_ZN11QThreadPool11waitForDoneE14QDeadlineTimer"
#define QT_INVOKE                                                                                            \
    "_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeExPKPKvPKPKcPKPKNS2_18QMetaTypeInterfaceE"

using Start = void(QThreadPool *, QRunnable *, int);
using Wait = bool(QThreadPool *, QDeadlineTimer);
using Invoke = bool(QObject *, void *, int, qsizetype, void *, void *, void *);
Start qtStart asm("__real_" QT_POOL_START), orderedStart asm("__wrap_" QT_POOL_START);
Wait qtWait asm("__real_" QT_POOL_WAIT), orderedWait asm("__wrap_" QT_POOL_WAIT);
Invoke qtInvoke asm("__real_" QT_INVOKE), orderedInvoke asm("__wrap_" QT_INVOKE);

decltype(duckdb_arrow_scan) duckScan asm("__real_duckdb_arrow_scan"), orderedScan
    asm("__wrap_duckdb_arrow_scan");
decltype(duckdb_query) duckQuery asm("__real_duckdb_query"), orderedQuery asm("__wrap_duckdb_query");

namespace {
// The engine's threads take turns to read a stream, and are done when the query returns.
thread_local void *streamInUse = nullptr;
std::atomic<decltype(ArrowArrayStream::get_next)> readBatch;
std::atomic<decltype(ArrowArray::release)> freeBatch;

__attribute__((no_sanitize("thread"))) void orderedFree(ArrowArray *batch)
{
    __tsan_acquire(batch->private_data);
    freeBatch.load(std::memory_order_relaxed)(batch);
}

__attribute__((no_sanitize("thread"))) int orderedRead(ArrowArrayStream *stream, ArrowArray *batch)
{
    __tsan_acquire(stream->private_data);
    const int status = readBatch.load(std::memory_order_relaxed)(stream, batch);
    if (batch->release) {
        freeBatch.store(std::exchange(batch->release, orderedFree), std::memory_order_relaxed);
        __tsan_release(batch->private_data);
    }
    __tsan_release(stream->private_data);
    return status;
}

class OrderedJob : public QRunnable
{
public:
    OrderedJob(QThreadPool *pool, QRunnable *job) : m_pool(pool), m_job(job) { __tsan_release(this); }

    // Finding run() reads the object before run() can acquire it.
    __attribute__((no_sanitize("thread"))) void run() override
    {
        __tsan_acquire(this);
        m_job->run();
        delete m_job;
        __tsan_release(m_pool);
    }

private:
    QThreadPool *m_pool;
    QRunnable *m_job;
};

const bool watchesEvents = QInternal::registerCallback(QInternal::EventNotifyCallback, [](void **arguments) {
    if (static_cast<QEvent *>(arguments[1])->type() == QEvent::MetaCall)
        __tsan_acquire(arguments[0]);
    return false;
});
} // namespace

int orderedScan(DuckConnection *connection, const char *view, ArrowArrayStream *stream)
{
    readBatch.store(std::exchange(stream->get_next, orderedRead), std::memory_order_relaxed);
    __tsan_release(streamInUse = stream->private_data);
    return duckScan(connection, view, stream);
}

int orderedQuery(DuckConnection *connection, const char *sql, DuckResult *result)
{
    const int status = duckQuery(connection, sql, result);
    if (streamInUse)
        __tsan_acquire(std::exchange(streamInUse, nullptr));
    return status;
}

void orderedStart(QThreadPool *pool, QRunnable *job, int priority)
{
    qtStart(pool, new OrderedJob(pool, job), priority);
}

bool orderedWait(QThreadPool *pool, QDeadlineTimer deadline)
{
    const bool done = qtWait(pool, deadline);
    __tsan_acquire(pool);
    return done;
}

bool orderedInvoke(QObject *receiver, void *call, int type, qsizetype count, void *values, void *names,
                   void *types)
{
    __tsan_release(receiver);
    return qtInvoke(receiver, call, type, count, values, names, types);
}
