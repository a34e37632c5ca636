#include "base/cancel.h"

#include <QSemaphore>

#include <atomic>
#include <mutex>

namespace rowan {

struct Cancel::State
{
    std::atomic<bool> requested = false;
    std::mutex mutex;
    std::list<std::function<void()>> actions;
};

Cancel::Cancel() : m_state(std::make_shared<State>()) {}

void Cancel::request() const
{
    const std::scoped_lock lock(m_state->mutex);
    if (m_state->requested.exchange(true))
        return;
    for (const auto &action : m_state->actions)
        action();
}

bool Cancel::requested() const
{
    return m_state->requested;
}

bool Cancel::sleep(std::chrono::milliseconds time) const
{
    QSemaphore woken;
    const Watch watch(*this, [&woken] { woken.release(); });
    return !woken.tryAcquire(1, time);
}

Cancel::Watch::Watch(const Cancel &cancel, std::function<void()> action) : m_state(cancel.m_state)
{
    const std::scoped_lock lock(m_state->mutex);
    if (m_state->requested)
        action();
    m_action = m_state->actions.insert(m_state->actions.end(), std::move(action));
}

Cancel::Watch::~Watch()
{
    const std::scoped_lock lock(m_state->mutex);
    m_state->actions.erase(m_action);
}

} // namespace rowan
