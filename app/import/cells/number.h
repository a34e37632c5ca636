#pragma once

#include <QtGlobal>

#include <array>
#include <string_view>

namespace rowan {

/// A number as written, under each of the two conventions for its marks: "1,234" is valid under both.
struct Number
{
    struct Value
    {
        bool valid = false;
        /// Written with no fraction, and held exactly by `integer`.
        bool whole = false;
        /// Digits after the decimal mark, less the zeros that only pad it beyond two.
        quint8 places = 0;
        qint64 integer = 0;
        double real = 0;
    };

    Value point;
    Value comma;
    /// These two point into the cell. A flag is what follows a figure to qualify it: "b", "*", "DR", "+".
    std::string_view unit;
    std::string_view flag;
    /// Written with more than digits, a minus and a decimal point.
    bool dressed = false;
    /// The first letter, as a capital, of the "K" or "bn" that the values are multiplied by.
    char shortScale = 0;
    /// A leading zero, a phone number's plus, or more digits than a quantity has.
    bool codeLike = false;
    /// "12E4" or "192.168.100.101": a number only among numbers.
    bool lookalike = false;
};

/// A currency or a common measure, where it stands before or after a number.
bool isUnit(std::string_view text, bool beforeNumber);
bool scanWrittenNumber(std::string_view text, Number &number);
bool scanDeclaredNumber(std::string_view text, Number &number);
/// The letters by which statistics offices mark a figure as estimated, provisional and so on.
bool isStatusFlag(std::string_view text);
bool isDebit(std::string_view flag);
bool isCredit(std::string_view flag);

inline quint8 placesOf(std::string_view fraction)
{
    while (fraction.size() > 2 && fraction.back() == '0')
        fraction.remove_suffix(1);
    return quint8(fraction.size());
}

/// Reads a trimmed, non-empty cell into a fresh Number. Inline, because nearly every number is a plain one.
inline bool scanNumber(std::string_view text, Number &number)
{
    static constexpr std::array<double, 16> powers{1,   1e1, 1e2,  1e3,  1e4,  1e5,  1e6,  1e7,
                                                   1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15};
    const size_t first = text[0] == '-' ? 1 : 0;
    if (text.size() - first > 15)
        return scanWrittenNumber(text, number);
    size_t pointAt = 0;
    qint64 digits = 0;
    for (size_t at = first; at < text.size(); ++at) {
        const unsigned digit = unsigned(text[at]) - '0';
        if (digit < 10)
            digits = digits * 10 + digit;
        else if (text[at] == '.' && pointAt == 0 && at > first && at + 1 < text.size())
            pointAt = at;
        else
            return scanWrittenNumber(text, number);
    }
    const size_t leading = (pointAt != 0 ? pointAt : text.size()) - first;
    if (leading == 0)
        return false;
    digits = first != 0 ? -digits : digits;
    const Number::Value whole{true, true, 0, digits, double(digits)};
    number.codeLike = leading > 1 && text[first] == '0';
    if (pointAt == 0) {
        number.point = number.comma = whole;
        return true;
    }
    // Both operands are exact, so the quotient is correctly rounded.
    const size_t places = text.size() - pointAt - 1;
    number.point = {true, false, placesOf(text.substr(pointAt + 1)), 0, double(digits) / powers[places]};
    if (places == 3 && leading <= 3 && text[first] != '0')
        number.comma = whole;
    return true;
}

} // namespace rowan
