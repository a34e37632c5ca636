#include "import/cells/dotted_codes.h"

#include <charconv>

namespace rowan {

void DottedCodes::examine(std::string_view text)
{
    // Weeks count furthest. Prices soon show .75 or .05.
    constexpr unsigned highestMinor = 53;
    const char *end = std::to_address(text.end());
    unsigned major = 0, minor = 0;
    const char *point = std::from_chars(std::to_address(text.begin()), end, major).ptr;
    m_ruledOut = end - point < 2 || *point != '.' || (point[1] == '0' && end - point > 2) ||
                 std::from_chars(point + 1, end, minor).ptr != end || end - point > 3 || minor > highestMinor;
    const quint64 bit = quint64(1) << major % 64;
    if (minor == 10)
        m_withTen |= bit;
    else if (minor == 1 || minor == 9)
        m_withOneOrNine |= bit;
}

} // namespace rowan
