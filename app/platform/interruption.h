#pragma once

#include <QSocketNotifier>

#include <functional>
#include <memory>

namespace rowan {

/// While it lives, the first Ctrl+C or termination request calls `action` from the event loop, and a second
/// ends the process. Only one may exist.
class Interruption
{
public:
    explicit Interruption(const std::function<void()> &action);
    ~Interruption();
    Interruption(const Interruption &) = delete;
    Interruption &operator=(const Interruption &) = delete;

    bool came() const;
    /// Ends the process as that request would have.
    void obey() const;

private:
    std::unique_ptr<QSocketNotifier> m_notifier;
};

} // namespace rowan
