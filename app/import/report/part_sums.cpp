#include "import/report/part_sums.h"

#include <numeric>

namespace rowan {

void PartSums::add(size_t line)
{
    m_parts += int(m_ledger->lines[line].hasFigures);
    for (size_t figure = 0; figure < m_columns.size(); ++figure) {
        const double value = m_ledger->figure(line, figure);
        if (std::isnan(value))
            continue;
        Running &column = m_columns[figure];
        column.sum += value;
        column.least = std::min(column.least, value);
        column.most = std::max(column.most, value);
        column.terms += int(value != 0);
        if (column.divisor != 1)
            column.divisor =
                std::gcd(column.divisor,
                         std::llround(std::min(std::abs(value) / m_ledger->figures[figure].step, 1e18)));
    }
}

/// Published totals are often sums of figures that were rounded afterwards. The cap keeps many terms from
/// excusing anything.
double PartSums::tolerance(size_t figure) const
{
    constexpr double largestRelativeError = 2e-3;
    const Running &column = m_columns[figure];
    const double rounding = m_ledger->figures[figure].step * 0.5 * (column.terms + 1);
    return (column.terms < 2 ? 0 : std::min(largestRelativeError * std::abs(column.sum), rounding)) +
           1e-11 * std::abs(column.sum) + 1e-9;
}

Agreement PartSums::compare(size_t total) const
{
    Agreement found;
    double lastAgreed = NAN;
    bool noted = false;
    for (size_t figure = 0; figure < m_columns.size(); ++figure) {
        const Running &column = m_columns[figure];
        const double stated = m_ledger->figure(total, figure);
        if (std::isnan(stated) || column.least > column.most || (stated == 0 && column.terms == 0))
            continue;
        const double step = m_ledger->figures[figure].step;
        const double error = std::abs(stated - column.sum);
        const bool isRate = m_ledger->figures[figure].isRate;
        // Small rates add up by chance, so they count only where there is nothing else.
        if (isRate && !m_onlyRates)
            continue;
        if (error <= tolerance(figure)) {
            const bool exact = error < step / 2;
            ++found.agreeing;
            found.terms = std::max(found.terms, column.terms);
            found.exact = found.exact && exact;
            const double grain = std::max(double(column.divisor) * step, exact ? 0 : 2 * tolerance(figure));
            // A column that repeats another proves nothing more.
            if (column.terms >= 2 && stated != lastAgreed && grain > 0)
                found.surprise +=
                    std::log10(std::max({std::abs(stated), column.most, -column.least, grain}) / grain);
            lastAgreed = stated;
            continue;
        }
        const bool amongParts =
            stated >= column.least - step && stated <= column.most + step && column.least < column.most;
        const bool disagrees = !isRate && !amongParts && !(column.terms >= 2 && stated == column.most);
        if (disagrees ? found.disagreeing == 0 : !std::exchange(noted, true) && found.disagreeing == 0) {
            found.figure = figure;
            found.sum = column.sum;
        }
        if (!disagrees)
            continue;
        ++found.disagreeing;
        found.near = found.near && error * 4 <= std::abs(column.sum);
        found.abovePartsEach =
            found.abovePartsEach && std::abs(stated) > std::max(column.most, -column.least);
        found.aboveSum = found.aboveSum && std::abs(stated) > std::abs(column.sum);
    }
    return found;
}

bool PartSums::overshoots(size_t total) const
{
    for (size_t figure = 0; figure < m_columns.size(); ++figure) {
        const double stated = m_ledger->figure(total, figure);
        if (!std::isnan(stated) && (m_onlyRates || !m_ledger->figures[figure].isRate) &&
            (m_ledger->figures[figure].anyNegative || m_columns[figure].sum <= stated + tolerance(figure)))
            return false;
    }
    return true;
}

} // namespace rowan
