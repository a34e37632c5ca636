#pragma once

#include "base/text.h"

#include <chrono>
#include <expected>
#include <optional>
#include <source_location>
#include <type_traits>

namespace rowan {

struct Error
{
    enum class Kind {
        Failed,
        Cancelled,
        /// The connection needs the user's attention: its address or the model's name.
        Connection,
        /// The key was refused or has no quota left. Another may work.
        Key,
        /// Installing Rowan's Python would mend it.
        NeedsPython,
        /// Worth trying again after `retryAfter`.
        Passing,
        /// Like Passing, but another key need not wait.
        RateLimited,
        /// The prompt does not fit the model's context.
        TooLong,
        /// A step ran into a limit or crashed; the message is Rowan's own.
        Limit,
        /// Code was turned down before it touched any data, so the message holds no cell value.
        Rejected,
        /// The server that holds the data failed or refused, whatever the code.
        Server,
    };

    QString message;
    /// What the user can do next.
    QString hint;
    Kind kind = Kind::Failed;
    std::optional<std::chrono::milliseconds> retryAfter;
    /// Where it arose. The log gives this in place of the message, which may quote a cell.
    std::source_location origin = std::source_location::current();

    bool cancelled() const { return kind == Kind::Cancelled; }
    QString text() const { return hint.isEmpty() ? message : message + u' ' + hint; }
};

template <typename T = void>
using Result = std::expected<T, Error>;

inline std::unexpected<Error> fail(QString message, QString hint = {}, Error::Kind kind = Error::Kind::Failed,
                                   std::source_location origin = std::source_location::current())
{
    return std::unexpected(Error{std::move(message), std::move(hint), kind, {}, origin});
}

inline std::unexpected<Error> stopped()
{
    return fail(Tr::tr("Stopped."), {}, Error::Kind::Cancelled);
}

} // namespace rowan

/// Yields the value of a Result, or returns its error from the calling function.
#define TRY(...)                                                                                             \
    __extension__({                                                                                          \
        auto tried = (__VA_ARGS__);                                                                          \
        if (!tried)                                                                                          \
            return std::unexpected(std::move(tried).error());                                                \
        std::move(tried).value();                                                                            \
    })
