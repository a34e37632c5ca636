#pragma once

#include "base/json.h"

namespace rowan {

/// What a column's values stand for, which decides how they are shown and combined.
struct Meaning
{
    enum class Kind { Plain, Money, Percent, Ratio, Duration, Count, Identifier, Category, Moment, Flag };
    /// How a duration is written. Its values are always seconds.
    enum class Clock { Full, MinutesSeconds, HoursMinutes };

    Kind kind = Kind::Plain;
    /// As written in the source, such as "$", "%" or "kg". Empty if it is not known.
    QString unit;
    /// A value times this is in `unit`: 1000 for "$000", and 100 for a percent that is held as a fraction.
    double scale = 1;
    /// The decimal places that the values have, so that any beyond are noise; -1 if there is no such limit.
    int places = -1;
    Clock clock = Clock::Full;
    /// Whether the sum of several rows means anything.
    bool addsUp = false;
    /// The values were worked out, so a long fraction is not something that anyone wrote.
    bool computed = false;

    /// All that a unit says by itself.
    static Meaning ofUnit(const QString &unit);
    /// A percent held as 0.15.
    static Meaning fraction() { return {.kind = Kind::Percent, .unit = u"%"_s, .scale = 100}; }

    /// Whether the values of both can be added, or share an axis.
    bool measuresLike(const Meaning &other) const
    {
        return unit == other.unit && scale == other.scale &&
               (kind == Kind::Duration) == (other.kind == Kind::Duration);
    }
    bool operator==(const Meaning &) const = default;
};
// Stored in the user's database: keep the names.
NLOHMANN_JSON_SERIALIZE_ENUM(Meaning::Kind, {{Meaning::Kind::Plain, ""},
                                             {Meaning::Kind::Money, "money"},
                                             {Meaning::Kind::Percent, "percent"},
                                             {Meaning::Kind::Ratio, "ratio"},
                                             {Meaning::Kind::Duration, "duration"},
                                             {Meaning::Kind::Count, "count"},
                                             {Meaning::Kind::Identifier, "identifier"},
                                             {Meaning::Kind::Category, "category"},
                                             {Meaning::Kind::Moment, "moment"},
                                             {Meaning::Kind::Flag, "flag"}})
ROWAN_JSON(Meaning, kind, unit, scale, places, clock, addsUp, computed)

/// A sign such as "€", or a code such as "EUR".
bool isCurrency(std::string_view text);

} // namespace rowan
