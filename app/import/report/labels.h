#pragma once

#include <string_view>

namespace rowan {

/// What a row's label says about it. That alone decides nothing: Total is also a company, and Max a name.
struct RowLabel
{
    enum class Kind {
        None,
        Total,
        Mean,
        Median,
        Most,
        Least,
        Count,
        Spread,
        Result,
        Change,
        Window,
        Part,
        Period
    };
    /// How surely the words mean a total: "All access", "Total Wine", "Total", "Grand total". None for other
    /// kinds.
    enum class Strength { None, Weak, Fair, Strong, Sure };

    Kind kind = Kind::None;
    Strength strength = Strength::None;
    /// What it is the total of: "Rent" in "Total for Rent". Points into the label.
    std::string_view name;
    /// The words of a statistic or a result could as well be a name: "Max", "Net curtain".
    bool mayBeName = false;

    bool isStatistic() const { return kind >= Kind::Mean && kind <= Kind::Spread; }
};

RowLabel readRowLabel(std::string_view text);

/// Equal but for case, and for marks such as a colon at the end.
bool sameLabel(std::string_view one, std::string_view other);
/// Without the colon, asterisks or footnote mark at its end.
std::string_view bareLabel(std::string_view text);

} // namespace rowan
