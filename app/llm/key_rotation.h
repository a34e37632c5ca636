#pragma once

#include "llm/provider.h"

#include <QDeadlineTimer>

namespace rowan {

/// Which of a model's keys to try next for one question, and when. A key that fails for good is also rested
/// for a while, so that later questions start with one that works.
class KeyRotation
{
public:
    struct Turn
    {
        QString key;
        std::chrono::milliseconds wait;
    };

    /// A wait beyond `patience` is not sat out. With `resting`, only the keys at rest are used, and else only
    /// the others.
    KeyRotation(const Provider &provider, std::chrono::milliseconds patience, bool resting);

    bool leftSomeOut() const { return m_leftSomeOut; }
    /// Nothing once every key has been given up.
    std::optional<Turn> next() const;
    void failed(const QString &key, const Error &error);
    void worked(const QString &key);

private:
    struct Entry
    {
        QString key;
        QDeadlineTimer ready;
        int failures = 0;
    };

    QString m_model;
    bool m_sharedLimits;
    std::chrono::milliseconds m_patience;
    QList<Entry> m_entries;
    bool m_leftSomeOut = false;
};

} // namespace rowan
