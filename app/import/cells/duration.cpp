#include "import/cells/duration.h"

#include "import/cells/words.h"

#include <charconv>
#include <cmath>
#include <unordered_map>

namespace rowan {

namespace {
/// Digits, perhaps with a fraction.
std::optional<double> takeAmount(std::string_view &text)
{
    constexpr double largest = 1e7;
    double amount = 0;
    const char *start = std::to_address(text.begin());
    const char *end =
        std::from_chars(start, std::to_address(text.end()), amount, std::chars_format::fixed).ptr;
    if (end == start || !isDigit(*start) || amount > largest)
        return std::nullopt;
    text.remove_prefix(size_t(end - start));
    return amount;
}

std::optional<double> colonSeconds(std::string_view text, Moment &moment)
{
    const bool hasFraction = text.contains('.');
    std::optional<double> seconds = takeAmount(text);
    int parts = 1;
    for (; seconds && parts < 3 && takePrefix(text, ":"); ++parts) {
        const bool twoDigits =
            text.size() >= 2 && isDigit(text[1]) && (text.size() == 2 || !isDigit(text[2]));
        const std::optional<double> part = takeAmount(text);
        if (!part || !twoDigits || *part >= 60 || *seconds != std::floor(*seconds))
            return std::nullopt;
        seconds = *seconds * 60 + *part;
    }
    if (!seconds || parts < 2 || !text.empty())
        return std::nullopt;
    // Only seconds are written with a fraction.
    moment.twoParts = parts == 2 && !hasFraction;
    return moment.twoParts ? *seconds * 60 : *seconds;
}

std::optional<double> wordedSeconds(std::string_view text, Moment &moment)
{
    static const std::unordered_map<std::string, double> units{
        {"d", 86400},    {"day", 86400},  {"days", 86400}, {"h", 3600}, {"hr", 3600},  {"hrs", 3600},
        {"hour", 3600},  {"hours", 3600}, {"m", 60},       {"min", 60}, {"mins", 60},  {"minute", 60},
        {"minutes", 60}, {"s", 1},        {"sec", 1},      {"secs", 1}, {"seconds", 1}};
    const bool iso = takePrefix(text, "PT");
    double seconds = 0;
    int parts = 0;
    for (double larger = 1e9; !text.empty(); ++parts) {
        // pandas writes "1 days 02:00:00".
        if (parts == 1 && larger == 86400 && text.contains(':'))
            return colonSeconds(text, moment).transform([&](double rest) {
                moment.twoParts = false;
                return seconds + rest;
            });
        const std::optional<double> amount = takeAmount(text);
        takePrefix(text, " ");
        const std::string_view word(text.begin(), std::ranges::find_if_not(text, isLetter));
        const auto unit = units.find(iso ? asciiLower(word) : std::string(word));
        if (!amount || unit == units.end() || unit->second >= larger)
            return std::nullopt;
        larger = unit->second;
        seconds += *amount * larger;
        text.remove_prefix(word.size());
        takePrefix(text, ",");
        takePrefix(text, " ");
    }
    if (parts == 1 && !iso)
        moment.sense = Moment::Sense::PerhapsDuration;
    return parts > 0 ? std::optional(seconds) : std::nullopt;
}
} // namespace

bool scanDuration(std::string_view text, Moment &moment)
{
    const bool negative = takePrefix(text, "-");
    if (text.empty() || (!isDigit(text[0]) && text[0] != 'P'))
        return false;
    moment.sense = Moment::Sense::Duration;
    const std::optional<double> seconds =
        std::ranges::any_of(text, isLetter) ? wordedSeconds(text, moment) : colonSeconds(text, moment);
    moment.hasTime = seconds.has_value();
    moment.microseconds = std::llround(seconds.value_or(0) * (negative ? -1e6 : 1e6));
    return moment.hasTime;
}

} // namespace rowan
