#pragma once

#include <chrono>
#include <functional>
#include <list>
#include <memory>

namespace rowan {

/// A stop request shared by its copies. Any thread may raise it or watch it.
class Cancel
{
    struct State;

public:
    /// Calls an action on the requesting thread when a stop comes, for as long as this object lives.
    class Watch
    {
    public:
        Watch(const Cancel &cancel, std::function<void()> action);
        ~Watch();
        Watch(const Watch &) = delete;
        Watch &operator=(const Watch &) = delete;

    private:
        std::shared_ptr<State> m_state;
        std::list<std::function<void()>>::iterator m_action;
    };

    Cancel();
    void request() const;
    bool requested() const;
    /// Sleeps, unless a stop comes first. True if the whole time passed.
    bool sleep(std::chrono::milliseconds time) const;

private:
    std::shared_ptr<State> m_state;
};

} // namespace rowan
