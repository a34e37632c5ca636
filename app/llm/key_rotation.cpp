#include "llm/key_rotation.h"

#include "net/http.h"

#include <mutex>

namespace rowan {

using namespace std::chrono_literals;

namespace {
constexpr int maxRetries = 2;

std::mutex restsMutex;
QHash<QString, QDeadlineTimer> rests;

std::chrono::milliseconds restAfter(const Error &error)
{
    if (error.retryAfter)
        return std::min<std::chrono::milliseconds>(*error.retryAfter, 1h);
    if (error.kind == Error::Kind::Key)
        return 10min;
    // A refusal or a slow reply is about the question.
    return error.kind == Error::Kind::Failed ? 0s : 30s;
}
} // namespace

KeyRotation::KeyRotation(const Provider &provider, std::chrono::milliseconds patience, bool resting)
    : m_model(provider.connection().baseUrl + u' ' + provider.connection().model + u' '),
      m_sharedLimits(provider.facts().sharedLimits), m_patience(patience)
{
    const std::scoped_lock lock(restsMutex);
    for (const QString &key : provider.keys()) {
        if (rests.value(m_model + key).hasExpired() != resting)
            m_entries.append({key});
        else
            m_leftSomeOut = !resting;
    }
}

std::optional<KeyRotation::Turn> KeyRotation::next() const
{
    const auto waitOf = [](const Entry &entry) { return entry.ready.remainingTime(); };
    const auto soonest = std::ranges::min_element(m_entries, {}, waitOf);
    if (soonest == m_entries.end())
        return std::nullopt;
    return Turn{soonest->key, std::chrono::milliseconds(waitOf(*soonest))};
}

void KeyRotation::failed(const QString &key, const Error &error)
{
    const bool limited = error.kind == Error::Kind::RateLimited;
    const bool passing = limited || error.kind == Error::Kind::Passing;
    const auto position = std::ranges::find(m_entries, key, &Entry::key);
    Entry entry = m_entries.takeAt(position - m_entries.begin());
    const std::chrono::milliseconds wait = error.retryAfter.value_or(backoff(entry.failures));
    const bool again = passing && wait <= m_patience && entry.failures++ < maxRetries;
    // Overload holds for every key, and some services' limits do too. Another key only repeats a refusal.
    const bool holdsForAll = (passing && (!limited || m_sharedLimits)) || error.kind == Error::Kind::Failed;
    if (holdsForAll && (!passing || wait > m_patience))
        m_entries.clear();
    entry.ready.setRemainingTime(wait, Qt::PreciseTimer);
    if (holdsForAll) {
        for (Entry &other : m_entries) {
            other.ready = entry.ready;
            other.failures = std::max(other.failures, entry.failures);
        }
    }
    const std::scoped_lock lock(restsMutex);
    if (again)
        m_entries.append(entry);
    else
        rests[m_model + key] = QDeadlineTimer(restAfter(error));
}

void KeyRotation::worked(const QString &key)
{
    for (Entry &entry : m_entries)
        entry.failures = 0;
    const std::scoped_lock lock(restsMutex);
    rests.remove(m_model + key);
}

} // namespace rowan
