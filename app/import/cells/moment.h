#pragma once

#include <QtGlobal>

#include <limits>
#include <string_view>

namespace rowan {

/// A date, a time of day, both, or a duration, as written. "03/04/2024" gives a different day under each
/// order.
struct Moment
{
    static constexpr qint32 none = std::numeric_limits<qint32>::min();
    /// Zones from here on are names such as Europe/Berlin, told apart but not looked up.
    static constexpr qint32 firstNamedZone = 100'000;

    /// What a time with no date can be.
    enum class Sense : quint8 {
        Either,
        Clock,
        Duration,
        /// "45m", which is a duration only among others.
        PerhapsDuration
    };

    /// Days since 1970, or `none` where that order gives no date.
    qint32 dayFirst = none;
    qint32 monthFirst = none;
    /// Only for three short numbers, as in "24-01-15".
    qint32 yearFirst = none;
    qint64 microseconds = 0;
    /// Minutes ahead of UTC, or `none`.
    qint32 zone = none;
    bool hasTime = false;
    /// "03.04.2024", which every country that uses dots writes day first.
    bool dotted = false;
    /// Separated by dashes, as dates that start with the year usually are.
    bool dashed = false;
    bool shortYear = false;
    /// The 23 of "Jan-23", read as a year though it may be a day; else -1.
    qint8 yearOrDay = -1;
    Sense sense = Sense::Either;
    /// "3:45", held as hours and minutes though it may be minutes and seconds.
    bool twoParts = false;
    /// "3:45" rather than "03:45".
    bool shortClock = false;

    bool hasDate() const { return dayFirst != none || monthFirst != none || yearFirst != none; }
};

/// Reads a trimmed, non-empty cell into a fresh Moment.
bool scanMoment(std::string_view text, Moment &moment);

/// Days since 1970, or Moment::none if there is no such day.
qint32 daysOf(int year, int month, int day);
/// Days since 1970.
qint32 today();
/// From 1 to 12, for the name of a month in any of the known languages; else 0.
int monthNamed(std::string_view word);

} // namespace rowan
