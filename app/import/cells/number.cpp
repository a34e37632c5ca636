#include "import/cells/number.h"

#include "import/cells/words.h"

#include <charconv>
#include <string>

namespace rowan {

namespace {
using std::string_view;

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
    }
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

/// Accounting formats write zero as a currency sign and a dash.
bool scanAccountingZero(string_view text, Number &number)
{
    if (!takeMinus(text) && !takeSuffix(text, "-"))
        return false;
    number.unit = trimmed(text);
    number.point = number.comma = {true, true, 0, 0};
    return number.unit != "%" && isUnit(number.unit, true);
}
} // namespace

bool isUnit(string_view text, bool beforeNumber)
{
    static const WordSet currencies(
        "$ € £ ¥ ￥ ₹ ₩ ₽ ₺ ₪ ₫ ₱ ₦ ₴ ฿ ¢ R$ US$ C$ CA$ A$ AU$ NZ$ HK$ S$ MX$ NT$ Rs Rs. Rp kr kr. zł Kč Ft Fr. lei 円 元 원 "
        "USD EUR GBP JPY CHF CAD AUD NZD CNY RMB INR BRL MXN SEK NOK DKK PLN CZK HUF RUB ZAR KRW TRY SGD HKD AED");
    static const WordSet measures(
        "% ‰ ％ ° °C °F kg mg lb lbs oz km cm mm mi ft m² m³ km² ha ml kW kWh MW MWh mph km/h ms min KB MB GB TB");
    return currencies.contains(text) || (beforeNumber ? text == "%" : measures.contains(text));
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
    string_view after = trimmed(text.substr(end));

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
    if (minuses + int(opens) + int(plus) > 1 || (!before.empty() && !after.empty()) ||
        (!before.empty() && !isUnit(before, true)) || (!after.empty() && !isUnit(after, false)))
        return false;
    number.unit = before.empty() ? after : before;

    const string_view exponent = takeExponent(body);
    const bool negative = opens || minuses > 0;
    number.point = readDigits(body, exponent, '.', negative);
    number.comma = readDigits(body, exponent, ',', negative);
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
