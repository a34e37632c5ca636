#include "base/jobs.h"

namespace rowan {

void Jobs::Context::post(std::function<void()> action) const
{
    const std::scoped_lock lock(m_mailbox->mutex);
    if (!m_mailbox->receiver)
        return;
    QMetaObject::invokeMethod(
        m_mailbox->receiver,
        [cancel = cancel, action = std::move(action)] {
            if (!cancel.requested())
                action();
        },
        Qt::QueuedConnection);
}

Jobs::Jobs(QThreadPool *pool) : m_pool(pool)
{
    m_context.m_mailbox = std::make_shared<Mailbox>();
    m_context.m_mailbox->receiver = this;
}

Jobs::~Jobs()
{
    m_context.cancel.request();
    const std::scoped_lock lock(m_context.m_mailbox->mutex);
    m_context.m_mailbox->receiver = nullptr;
}

void Jobs::cancel()
{
    m_context.cancel.request();
    m_context.cancel = Cancel();
}

QThreadPool *Jobs::sharedPool()
{
    static QThreadPool *const pool = [] {
        auto *created = new QThreadPool;
        created->setMaxThreadCount(QThread::idealThreadCount() + 16);
        return created;
    }();
    return pool;
}

} // namespace rowan
