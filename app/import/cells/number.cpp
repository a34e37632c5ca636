#include "import/cells/number.h"

#include "base/meaning.h"
#include "import/cells/words.h"

#include <charconv>
#include <cmath>
#include <string>

namespace rowan {

namespace {
using std::string_view;
constexpr quint8 anyPlaces = 99;

bool takeMinus(string_view &text)
{
    return takePrefix(text, "-") || takePrefix(text, "−") || takePrefix(text, "–");
}

/// Groups of three, or India's groups of two before a last group of three.
bool groupsFit(size_t groupIndex, size_t length, bool last)
{
    if (groupIndex == 0)
        return last || (length >= 1 && length <= 3);
    return length == 3 || (length == 2 && !last);
}

Number::Value readDigits(string_view body, string_view exponent, char decimalMark, bool negative)
{
    std::string plain = negative ? "-" : "";
    const string_view otherMark = decimalMark == '.' ? "," : ".";
    string_view separator;
    size_t groups = 0;
    size_t length = 0;
    const bool startsWithZero = body.starts_with('0');
    while (!body.empty() && body[0] != decimalMark) {
        if (isDigit(body[0])) {
            plain += body[0];
            body.remove_prefix(1);
            ++length;
            continue;
        }
        const auto marks = {otherMark,
                            string_view(" "),
                            string_view("'"),
                            string_view("’"),
                            string_view("\u00a0"),
                            string_view("\u202f"),
                            string_view("\u2009")};
        const auto *mark = std::ranges::find_if(
            marks, [body](string_view candidate) { return body.starts_with(candidate); });
        if (mark == marks.end() || (groups > 0 && *mark != separator) || startsWithZero ||
            !groupsFit(groups, length, false) || (groups > 0 && length == 2 && *mark != ","))
            return {};
        separator = *mark;
        body.remove_prefix(mark->size());
        ++groups;
        length = 0;
    }
    if (!groupsFit(groups, length, true))
        return {};
    Number::Value value{.valid = true};
    if (body.empty() && exponent.empty()) {
        value.whole =
            std::from_chars(plain.data(), plain.data() + plain.size(), value.integer).ec == std::errc();
    } else if (!body.empty()) {
        body.remove_prefix(1);
        if (!std::ranges::all_of(body, isDigit))
            return {};
        plain.append(".").append(body);
        value.places = placesOf(body);
    }
    if (!exponent.empty())
        value.places = anyPlaces;
    plain.append(exponent);
    value.valid = std::from_chars(plain.data(), plain.data() + plain.size(), value.real).ec == std::errc();
    return value;
}

/// Takes "e-5" off the end of the digits.
string_view takeExponent(string_view &body)
{
    const size_t at = body.find_first_of("eE");
    if (at == string_view::npos)
        return {};
    const string_view exponent = body.substr(at);
    string_view digits = exponent.substr(1);
    if (!takePrefix(digits, "+"))
        takePrefix(digits, "-");
    if (digits.empty() || digits.size() > 3 || !std::ranges::all_of(digits, isDigit))
        return {};
    body = body.substr(0, at);
    return exponent;
}

bool isIpAddress(string_view text)
{
    const auto isByte = [](auto part) {
        return std::ranges::all_of(part, isDigit) && (part.size() < 3 || string_view(part) <= "255");
    };
    return std::ranges::count(text, '.') == 3 && std::ranges::all_of(std::views::split(text, '.'), isByte);
}

/// Takes the flag off what follows the digits.
string_view takeFlag(string_view &after)
{
    static const WordSet signs("* ** *** # † ‡ + DR CR Dr Cr dr cr Dr. Cr. DB ¹ (p) (e) (r) (P) (E) (R)");
    const size_t space = after.rfind(' ');
    const string_view last = space == string_view::npos ? after : after.substr(space + 1);
    const bool footnote = last.size() >= 3 && last.size() <= 4 && last.front() == '[' && last.back() == ']';
    string_view flag;
    // "12b" is a house or a room, so letters need a space before them.
    if (signs.contains(last) || footnote || (space != string_view::npos && isStatusFlag(last)))
        flag = last;
    else if (last.ends_with('*') || last.ends_with('+'))
        flag = last.substr(last.find_last_not_of("*+") + 1);
    after = trimmed(after.substr(0, after.size() - flag.size()));
    return flag;
}

/// Takes "K" or "bn" off what follows the digits, and gives its power of ten.
int takeShortScale(string_view &after, bool isMoney)
{
    static constexpr std::array<std::pair<string_view, int>, 19> scales{{{"K", 3},
                                                                         {"k", 3},
                                                                         {"Tsd.", 3},
                                                                         {"thousand", 3},
                                                                         {"万", 4},
                                                                         {"M", 6},
                                                                         {"mn", 6},
                                                                         {"MM", 6},
                                                                         {"Mio", 6},
                                                                         {"Mio.", 6},
                                                                         {"million", 6},
                                                                         {"亿", 8},
                                                                         {"B", 9},
                                                                         {"bn", 9},
                                                                         {"Bn", 9},
                                                                         {"Mrd.", 9},
                                                                         {"billion", 9},
                                                                         {"T", 12},
                                                                         {"trillion", 12}}};
    const string_view word = after.substr(0, after.find(' '));
    const auto *found = std::ranges::find(scales, word, &std::pair<string_view, int>::first);
    // Without a currency, "5m" is metres and "5T" tonnes.
    const int power = word == "m" ? 6 : (found == scales.end() ? 0 : found->second);
    if (power == 0 || (!isMoney && (word == "m" || word == "T" || word == "MM")))
        return 0;
    after = trimmed(after.substr(word.size()));
    return power;
}

void multiplyOut(Number::Value &value, int power)
{
    const int places = std::max(0, value.places - power);
    value.real = std::round(value.real * std::pow(10, power + places)) / std::pow(10, places);
    value.whole = value.valid && places == 0 && std::abs(value.real) < 1e18;
    value.integer = value.whole ? qint64(value.real) : 0;
    value.places = quint8(places);
}

/// Accounting formats write zero as a currency sign and a dash.
bool scanAccountingZero(string_view text, Number &number)
{
    if (!takeMinus(text) && !takeSuffix(text, "-"))
        return false;
    number.unit = trimmed(text);
    number.point = number.comma = {.valid = true, .whole = true};
    return number.unit != "%" && isUnit(number.unit, true);
}
} // namespace

bool isUnit(string_view text, bool beforeNumber)
{
    static const WordSet measures(
        "% ‰ ％ ° °C °F kg mg lb lbs oz km cm mm mi ft m² m³ km² ha ml kW kWh MW MWh mph km/h ms min KB MB GB TB");
    return isCurrency(text) || (beforeNumber ? text == "%" : measures.contains(text));
}

bool isStatusFlag(string_view text)
{
    return !text.empty() && text.size() <= 3 && text.find_first_not_of("bcdefnprsuz") == string_view::npos;
}

bool isDebit(string_view flag)
{
    return flag == "DB" || asciiLower(flag.substr(0, 2)) == "dr";
}

bool isCredit(string_view flag)
{
    return asciiLower(flag.substr(0, 2)) == "cr";
}

bool scanDeclaredNumber(string_view text, Number &number)
{
    Number::Value value{.valid = true};
    const auto [end, error] =
        std::from_chars(std::to_address(text.begin()), std::to_address(text.end()), value.real);
    if (error != std::errc() || !std::isfinite(value.real))
        return false;
    const string_view digits(std::to_address(text.begin()), end);
    const auto whole = std::from_chars(std::to_address(text.begin()), end, value.integer);
    value.whole = whole.ptr == end && whole.ec == std::errc();
    if (digits.find_first_of("eE") != string_view::npos)
        value.places = anyPlaces;
    else if (digits.contains('.'))
        value.places = placesOf(digits.substr(digits.find('.') + 1));
    number = {.point = value,
              .comma = value,
              .unit = trimmed(text.substr(digits.size())),
              .codeLike = whole.ptr == end && !value.whole};
    return true;
}

bool scanWrittenNumber(string_view text, Number &number)
{
    if (text.size() > 64)
        return false;
    size_t start = size_t(std::ranges::find_if(text, isDigit) - text.begin());
    if (start == text.size())
        return text.size() <= 24 && scanAccountingZero(text, number);
    const size_t end = text.find_last_of("0123456789") + 1;
    if (start > 0 && (text[start - 1] == '.' || text[start - 1] == ',') &&
        (start == 1 || !isLetter(text[start - 2])))
        --start;
    string_view before = trimmed(text.substr(0, start));
    string_view body = text.substr(start, end - start);
    string_view after = text.substr(end);
    number.flag = after.empty() ? after : takeFlag(after);
    number.dressed = !before.empty() || end < text.size() ||
                     body.find_first_not_of("0123456789.eE+-") != string_view::npos;
    number.dressed = number.dressed && !(before == "-" && end == text.size() && !body.contains(','));
    // The minus of "2,500-" may turn out to mean "or less".
    if (after == "-" && before.empty())
        number.flag = after;

    const bool opens = takePrefix(before, "(") || takeSuffix(before, "(");
    if (opens != (takeSuffix(after, ")") || takePrefix(after, ")")))
        return false;
    // "3504." as Fortran and NumPy print it.
    if (after == "." && std::ranges::all_of(body, isDigit))
        after = {};
    const bool plus = takePrefix(before, "+");
    // "USD-100" is a code, while "$-100" is an amount.
    const int minuses =
        int(takeMinus(before) ||
            (!before.empty() && (!isLetter(before[0]) || before.contains('$') || before.contains(' ')) &&
             takeSuffix(before, "-"))) +
        int(!takePrefix(after, ",-") && !takePrefix(after, ".-") && !takePrefix(after, ".–") &&
            (takeSuffix(after, "-") || takePrefix(after, "-")));
    before = trimmed(before);
    after = trimmed(after);
    const int power = after.empty() ? 0 : takeShortScale(after, !before.empty());
    if (minuses + int(opens) + int(plus) > 1 || (!before.empty() && !after.empty()) ||
        (!before.empty() && !isUnit(before, true)) || (!after.empty() && !isUnit(after, false)))
        return false;
    number.unit = before.empty() ? after : before;

    const string_view exponent = takeExponent(body);
    if (power > 0 && !exponent.empty())
        return false;
    const bool negative = opens || minuses > 0;
    number.point = readDigits(body, exponent, '.', negative);
    number.comma = readDigits(body, exponent, ',', negative);
    if (power > 0) {
        number.shortScale = "KMBT"[power / 3 - 1];
        multiplyOut(number.point, power);
        multiplyOut(number.comma, power);
    }
    const bool onlyDigits = std::ranges::all_of(body, isDigit);
    number.lookalike = (onlyDigits && exponent.size() > 1 && isDigit(exponent[1])) || isIpAddress(body);
    // A leading zero, more digits than a double holds, or a phone number's plus.
    number.codeLike =
        number.unit.empty() && ((body.size() > 1 && body[0] == '0' && isDigit(body[1])) ||
                                (onlyDigits && exponent.empty() && body.size() > 15) ||
                                (plus && body.size() >= 9 && body.find_first_of(".,") == string_view::npos));
    return number.point.valid || number.comma.valid;
}

} // namespace rowan
