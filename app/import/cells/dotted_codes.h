#pragma once

#include <QtGlobal>

#include <string_view>

namespace rowan {

/// Tells versions, sections and periods such as 2024.10 from fractions. They count on from .9 to .10, so a
/// column holds .10 beside .1 or .9, which no program does when it writes fractions.
class DottedCodes
{
public:
    /// Takes a cell that is a fraction under a decimal point.
    void add(std::string_view text)
    {
        if (!m_ruledOut)
            examine(text);
    }
    bool found() const { return !m_ruledOut && (m_withTen & m_withOneOrNine) != 0; }

private:
    void examine(std::string_view text);

    bool m_ruledOut = false;
    /// A bit for each number before the point, modulo 64.
    quint64 m_withTen = 0;
    quint64 m_withOneOrNine = 0;
};

} // namespace rowan
