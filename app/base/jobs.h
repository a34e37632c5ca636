#pragma once

#include "base/cancel.h"

#include <QObject>
#include <QThreadPool>

#include <memory>
#include <mutex>

namespace rowan {

/// Runs work on a thread pool and hands each result back on this object's thread.
/// Cancelling or destroying it stops the work and drops its results, without waiting.
class Jobs : public QObject
{
    struct Mailbox
    {
        std::mutex mutex;
        QObject *receiver = nullptr;
    };

public:
    /// What a job holds: its stop request, and a way to run something on the owner's thread.
    class Context
    {
    public:
        Cancel cancel;
        void post(std::function<void()> action) const;

    private:
        friend Jobs;
        std::shared_ptr<Mailbox> m_mailbox;
    };

    explicit Jobs(QThreadPool *pool = sharedPool());
    ~Jobs() override;

    /// `work(context)` runs on the pool and must own what it uses; `deliver(result)` runs here.
    template <typename Work, typename Deliver>
    void start(Work work, Deliver deliver)
    {
        m_pool->start([context = m_context, work = std::move(work), deliver = std::move(deliver)] {
            if (!context.cancel.requested())
                context.post([deliver, result = work(context)] { deliver(result); });
        });
    }

    /// Like start(), but only the newest job delivers.
    template <typename Work, typename Deliver>
    void replace(Work work, Deliver deliver)
    {
        cancel();
        start(std::move(work), std::move(deliver));
    }

    void cancel();

    /// Wider than the core count, so that a long import never holds up a page of rows.
    static QThreadPool *sharedPool();

private:
    QThreadPool *m_pool;
    Context m_context;
};

} // namespace rowan
