#pragma once

#include <QtGlobal>

#include <limits>
#include <string_view>

namespace rowan {

/// A date, a time of day or both, as written. "03/04/2024" gives a different day under each order.
struct Moment
{
    static constexpr qint32 none = std::numeric_limits<qint32>::min();

    /// Days since 1970, or `none` where that order gives no date.
    qint32 dayFirst = none;
    qint32 monthFirst = none;
    qint64 microseconds = 0;
    /// Minutes ahead of UTC, or `none`.
    qint32 zone = none;
    bool hasTime = false;
    /// "03.04.2024", which every country that uses dots writes day first.
    bool dotted = false;
    /// "3:45" may as well be a duration.
    bool shortClock = false;

    bool hasDate() const { return dayFirst != none || monthFirst != none; }
};

/// Reads a trimmed, non-empty cell into a fresh Moment.
bool scanMoment(std::string_view text, Moment &moment);

/// Days since 1970, or Moment::none if there is no such day.
qint32 daysOf(int year, int month, int day);

} // namespace rowan
