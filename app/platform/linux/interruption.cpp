#include "platform/interruption.h"

#include <csignal>
#include <sys/eventfd.h>
#include <unistd.h>

namespace rowan {

namespace {
volatile std::sig_atomic_t received = 0;
int wakeUp = -1;

void handleWith(void (*handler)(int))
{
    for (const int number : {SIGINT, SIGTERM}) {
        // A job in the background is meant to ignore Ctrl+C.
        if (std::signal(number, handler) == SIG_IGN)
            (void)std::signal(number, SIG_IGN);
    }
}

extern "C" void onSignal(int number)
{
    received = number;
    (void)std::signal(number, SIG_DFL);
    ::eventfd_write(wakeUp, 1); // NOLINT(bugprone-signal-handler): it is a plain write().
}
} // namespace

Interruption::Interruption(const std::function<void()> &action)
    : m_notifier(std::make_unique<QSocketNotifier>(wakeUp = ::eventfd(0, EFD_CLOEXEC), QSocketNotifier::Read))
{
    QObject::connect(m_notifier.get(), &QSocketNotifier::activated, m_notifier.get(), [this, action] {
        m_notifier->setEnabled(false);
        action();
    });
    handleWith(onSignal);
}

Interruption::~Interruption()
{
    handleWith(SIG_DFL);
    m_notifier.reset();
    ::close(wakeUp);
}

bool Interruption::came() const
{
    return received != 0;
}

void Interruption::obey() const
{
    (void)std::raise(received);
}

} // namespace rowan
