#include "import/cells/moment.h"

#include "import/cells/duration.h"
#include "import/cells/words.h"

#include <QLocale>

#include <chrono>
#include <unordered_map>

namespace rowan {

namespace {
using std::string_view;

constexpr int ignoredWord = 0;

/// Month names give their number. Weekdays and joining words give `ignoredWord`.
const std::unordered_map<std::string, int> &calendarWords()
{
    static const auto words = [] {
        std::unordered_map<std::string, int> found{{"sept", 9}, {"mrz", 3}, {"mär", 3}};
        const auto add = [&found](QString name, int value) {
            name.remove(u'.');
            for (const QString &form : {name.toLower(), name.toUpper(), name.left(1).toUpper() + name.mid(1)})
                found.emplace(asciiLower(form.toStdString()), value);
        };
        const auto languages = {QLocale::English,    QLocale::German,  QLocale::French, QLocale::Spanish,
                                QLocale::Portuguese, QLocale::Italian, QLocale::Dutch,  QLocale::Swedish,
                                QLocale::Russian,    QLocale::Turkish};
        for (int index = 1; index <= 12 + 7; ++index) {
            for (const QLocale locale : languages) {
                for (const auto format : {QLocale::LongFormat, QLocale::ShortFormat})
                    add(index <= 12 ? locale.monthName(index, format) : locale.dayName(index - 12, format),
                        index <= 12 ? index : ignoredWord);
            }
        }
        for (const char *word :
             {"st", "nd", "rd", "th", "er", "of", "de", "at", "t", "年", "月", "日", "년", "월", "일"})
            found.emplace(word, ignoredWord);
        return found;
    }();
    return words;
}

struct Digits
{
    int value = 0;
    int length = 0;
};

Digits takeDigits(string_view &text, int most)
{
    Digits digits;
    for (; digits.length < most && !text.empty() && isDigit(text[0]); text.remove_prefix(1), ++digits.length)
        digits.value = digits.value * 10 + (text[0] - '0');
    return digits;
}

void skipSpaces(string_view &text)
{
    while (takePrefix(text, " ") || takePrefix(text, "\u202f") || takePrefix(text, "\u00a0")) {
    }
}

void takeZone(string_view &text, Moment &moment)
{
    // Where a name has several uses, this is the commonest. It matters only if the column mixes zones.
    static const std::unordered_map<string_view, int> minutesAhead{
        {"Z", 0},       {"UTC", 0},    {"GMT", 0},    {"WET", 0},     {"WEST", 60},  {"BST", 60},
        {"CET", 60},    {"CEST", 120}, {"MEZ", 60},   {"MESZ", 120},  {"WAT", 60},   {"EET", 120},
        {"EEST", 180},  {"SAST", 120}, {"MSK", 180},  {"EAT", 180},   {"PKT", 300},  {"IST", 330},
        {"WIB", 420},   {"ICT", 420},  {"SGT", 480},  {"HKT", 480},   {"PHT", 480},  {"AWST", 480},
        {"JST", 540},   {"KST", 540},  {"ACST", 570}, {"ACDT", 630},  {"AEST", 600}, {"AEDT", 660},
        {"NZST", 720},  {"NZDT", 780}, {"BRT", -180}, {"BRST", -120}, {"ART", -180}, {"NST", -210},
        {"NDT", -150},  {"AST", -240}, {"ADT", -180}, {"EST", -300},  {"EDT", -240}, {"CST", -360},
        {"CDT", -300},  {"MST", -420}, {"MDT", -360}, {"PST", -480},  {"PDT", -420}, {"AKST", -540},
        {"AKDT", -480}, {"HST", -600}};
    const string_view name(text.begin(), std::ranges::find_if_not(text, [](char c) {
                               return isLetter(c) || c == '/' || c == '_';
                           }));
    if (const auto known = minutesAhead.find(name); known != minutesAhead.end()) {
        moment.zone = known->second;
        text.remove_prefix(name.size());
    } else if (name.contains('/') && name.size() > 7) {
        moment.zone = Moment::firstNamedZone + qint32(std::hash<string_view>()(name) % 1'000'000) * 100;
        text.remove_prefix(name.size());
    }
    if (text.size() < 2 || (text[0] != '+' && text[0] != '-') || !isDigit(text[1]))
        return;
    const int sign = text[0] == '-' ? -1 : 1;
    text.remove_prefix(1);
    const int hours = takeDigits(text, 2).value;
    takePrefix(text, ":");
    moment.zone = sign * (hours * 60 + takeDigits(text, 2).value);
    // Java and JavaScript add the zone's name to its offset.
    if ((text.starts_with('[') && text.ends_with(']')) || (text.starts_with(" (") && text.ends_with(')')))
        text = {};
}

bool takeClock(string_view &text, Moment &moment)
{
    Digits hour = takeDigits(text, 2);
    const Digits minute = takePrefix(text, ":") ? takeDigits(text, 2) : Digits();
    const bool hasSeconds = takePrefix(text, ":");
    const Digits second = hasSeconds ? takeDigits(text, 2) : Digits{0, 2};
    Digits fraction;
    if (hasSeconds && (takePrefix(text, ".") || takePrefix(text, ","))) {
        for (fraction = takeDigits(text, 6); fraction.length < 6; ++fraction.length)
            fraction.value *= 10;
        takeDigits(text, 6);
    }
    moment.shortClock = hour.length == 1 && !hasSeconds;
    moment.twoParts = !hasSeconds;
    if (!text.empty()) {
        skipSpaces(text);
        const auto takeAny = [&text](std::initializer_list<string_view> forms) {
            return std::ranges::any_of(forms, [&text](string_view form) { return takePrefix(text, form); });
        };
        const bool afternoon = takeAny({"PM", "pm", "p.m."});
        if (afternoon || takeAny({"AM", "am", "a.m."})) {
            hour.value = hour.value > 12 ? 24 : hour.value % 12 + (afternoon ? 12 : 0);
            moment.sense = Moment::Sense::Clock;
            skipSpaces(text);
        }
        takeZone(text, moment);
    }
    moment.hasTime = true;
    moment.microseconds =
        ((hour.value * 60LL + minute.value) * 60 + second.value) * 1'000'000 + fraction.value;
    return hour.length > 0 && hour.value < 24 && minute.length == 2 && minute.value < 60 &&
           second.length == 2 && second.value < 60;
}

/// Two-digit years are 1940 to 2039. Gives 0 for what is no year.
int fullYear(Digits year)
{
    if (year.length == 2)
        return year.value + (year.value < 40 ? 2000 : 1900);
    return year.length == 4 ? year.value : 0;
}

/// A date in any spelling, taken apart.
struct Parts
{
    std::array<Digits, 3> numbers;
    size_t count = 0;
    int namedMonth = 0;
    bool startsWithMonth = false;
    /// What followed the first two numbers; 年 and 月 count as dashes.
    std::array<char, 2> marks{};
};

bool takeWord(string_view &text, Parts &parts)
{
    const auto length = size_t(
        std::ranges::find_if(text, [](char c) { return !isLetter(c) && static_cast<signed char>(c) >= 0; }) -
        text.begin());
    if (length == 0)
        return false;
    const auto word = calendarWords().find(asciiLower(text.substr(0, length)));
    text.remove_prefix(length);
    if (word == calendarWords().end() || (word->second != ignoredWord && parts.namedMonth != 0))
        return false;
    parts.namedMonth += word->second;
    parts.startsWithMonth = parts.startsWithMonth || (word->second != ignoredWord && parts.count == 0);
    return true;
}

bool takeParts(string_view text, Parts &parts, Moment &moment)
{
    while (!text.empty()) {
        const bool clock =
            (text.size() > 1 && text[1] == ':') || (text.size() > 2 && isDigit(text[1]) && text[2] == ':');
        if (isDigit(text[0]) && clock) {
            if (moment.hasTime || !takeClock(text, moment))
                return false;
        } else if (isDigit(text[0])) {
            if (parts.count == 3)
                return false;
            parts.numbers.at(parts.count) = takeDigits(text, 5);
            if (parts.count < 2 && !text.empty())
                parts.marks.at(parts.count) = static_cast<signed char>(text[0]) < 0 ? '-' : text[0];
            ++parts.count;
        } else if (string_view(" ,./-'").contains(text[0])) {
            text.remove_prefix(1);
        } else if (!takePrefix(text, "\u00a0") && !takeWord(text, parts)) {
            return false;
        }
    }
    return true;
}

qint32 namedMonthDate(const Parts &parts, Moment &moment)
{
    const auto &[first, second, third] = parts.numbers;
    if (parts.count == 1 && first.length == 2 && parts.startsWithMonth && !moment.hasTime)
        moment.yearOrDay = qint8(first.value);
    if (parts.count == 1)
        return first.length == 4 || moment.yearOrDay >= 0 ? daysOf(fullYear(first), parts.namedMonth, 1)
                                                          : Moment::none;
    if (parts.count != 2)
        return Moment::none;
    moment.shortYear = first.length != 4 && second.length == 2;
    return first.length == 4 ? daysOf(first.value, parts.namedMonth, second.value)
                             : daysOf(fullYear(second), parts.namedMonth, first.value);
}

void readNumericDate(const Parts &parts, Moment &moment)
{
    const auto &[first, second, third] = parts.numbers;
    const char mark = parts.marks[0];
    if (parts.count != 3 || mark != parts.marks[1] || mark == ' ' || mark == ',' || second.length > 2)
        return;
    if (first.length == 4 && third.length <= 2) {
        moment.dayFirst = moment.monthFirst = daysOf(first.value, second.value, third.value);
        return;
    }
    moment.dotted = mark == '.';
    // "1.2.10" is a version number.
    if (first.length > 2 || (moment.dotted && third.length == 2 && first.length + second.length < 4))
        return;
    moment.dayFirst = daysOf(fullYear(third), second.value, first.value);
    moment.monthFirst = daysOf(fullYear(third), first.value, second.value);
    moment.shortYear = third.length <= 2;
    moment.dashed = mark == '-';
    if (first.length == 2 && second.length == 2 && third.length == 2)
        moment.yearFirst = daysOf(fullYear(first), second.value, third.value);
}

/// 2024-01-31, alone or before a time: most dates in large files.
bool scanIso(string_view text, Moment &moment)
{
    const Digits year = takeDigits(text, 4);
    text.remove_prefix(1);
    const Digits month = takeDigits(text, 2);
    text.remove_prefix(1);
    const Digits day = takeDigits(text, 2);
    if (year.length + month.length + day.length != 8)
        return false;
    moment.dayFirst = moment.monthFirst = daysOf(year.value, month.value, day.value);
    return moment.hasDate() && (text.empty() || ((takePrefix(text, " ") || takePrefix(text, "T")) &&
                                                 takeClock(text, moment) && text.empty()));
}
} // namespace

qint32 daysOf(int year, int month, int day)
{
    if (year < 1 || month > 12 || day > 31)
        return Moment::none;
    const std::chrono::year_month_day date{std::chrono::year(year), std::chrono::month(unsigned(month)),
                                           std::chrono::day(unsigned(day))};
    return date.ok() ? qint32(std::chrono::sys_days(date).time_since_epoch().count()) : Moment::none;
}

int monthNamed(string_view word)
{
    takeSuffix(word, ".");
    const auto found = calendarWords().find(asciiLower(word));
    return found == calendarWords().end() ? 0 : found->second;
}

qint32 today()
{
    return qint32(QDate(1970, 1, 1).daysTo(QDate::currentDate()));
}

bool scanMoment(string_view text, Moment &moment)
{
    if (text.size() >= 10 && text[4] == '-' && text[7] == '-' && scanIso(text, moment))
        return true;
    moment = {};
    Parts parts;
    if (text.size() < 2 || text.size() > 96 || std::ranges::none_of(text, isDigit))
        return false;
    if (text.size() < 4 || !takeParts(text, parts, moment) || (parts.count == 0 && text[0] == '-')) {
        moment = {};
        return scanDuration(text, moment);
    }
    if (parts.count == 0 && parts.namedMonth == 0)
        return moment.hasTime && moment.zone == Moment::none && isDigit(text[0]);
    // "1:23.45" was taken for a time and a number.
    if (parts.count == 1 && parts.namedMonth == 0 && moment.hasTime)
        return scanDuration(text, moment = {});
    if (parts.namedMonth != 0)
        moment.dayFirst = moment.monthFirst = namedMonthDate(parts, moment);
    else
        readNumericDate(parts, moment);
    return moment.hasDate();
}

} // namespace rowan
