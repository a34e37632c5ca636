#pragma once

#include "base/result.h"

#include <QLoggingCategory>

namespace rowan {

// All are off until QT_LOGGING_RULES="rowan.*=true". No line may hold a key, a cell, a question, code or an
// error's message: only what happened, with counts and times.
Q_DECLARE_LOGGING_CATEGORY(errorLog)
Q_DECLARE_LOGGING_CATEGORY(storeLog)
Q_DECLARE_LOGGING_CATEGORY(netLog)
Q_DECLARE_LOGGING_CATEGORY(importLog)
Q_DECLARE_LOGGING_CATEGORY(sandboxLog)
Q_DECLARE_LOGGING_CATEGORY(modelLog)
Q_DECLARE_LOGGING_CATEGORY(agentLog)

/// Leaves a trace of an error that the user will not be shown. `doing` is such as "caching a table".
void logError(const Error &error, const char *doing);

/// For work that the caller can do without.
template <typename T>
bool succeeded(const Result<T> &result, const char *doing)
{
    if (!result)
        logError(result.error(), doing);
    return result.has_value();
}

/// The value, or else an empty one.
template <typename T>
T orEmpty(Result<T> result, const char *doing)
{
    return succeeded(result, doing) ? *std::move(result) : T();
}

} // namespace rowan
