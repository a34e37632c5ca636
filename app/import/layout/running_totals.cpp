#include "import/layout/running_totals.h"

#include "import/report/labels.h"

#include <cmath>

namespace rowan {

namespace {
bool isCalledTotal(std::string_view text)
{
    if (text.size() < 5)
        return false;
    // Every row comes this way, so most must leave without a look-up. These letters are in "total",
    // "subtotal", "grand", "gesamt" and "summe".
    const auto at = [text](size_t index) { return char(text[index] | 32); };
    const bool mayBe = static_cast<signed char>(text[0]) < 0 ||
                       (at(text.size() - 1) == 'l' && at(text.size() - 3) == 't') ||
                       (at(0) == 't' && at(2) == 't') || (at(0) == 's' && at(1) == 'u') ||
                       (at(0) == 'g' && (at(2) == 's' || at(2) == 'a'));
    return mayBe && readRowLabel(text).strength >= RowLabel::Strength::Fair;
}

bool equalsSum(const Number::Value &value, double sum, qint64 terms, bool allowRounding)
{
    const double rounding =
        allowRounding ? std::min(2e-3 * std::abs(sum), 0.5 * std::pow(10, -value.places) * double(terms)) : 0;
    return value.valid && std::abs(value.real - sum) <= rounding + 1e-9 * std::abs(sum);
}
} // namespace

bool RunningTotals::isLabelled(const Row &row)
{
    return isCalledTotal(row.cell(0)) || isCalledTotal(row.cell(1)) ||
           (row.cell(0).empty() && isCalledTotal(row.cell(2)));
}

bool RunningTotals::agrees(const Row &row, const std::vector<Tally> &above, const std::vector<Sums> &since,
                           bool labelled)
{
    constexpr qint64 termsBeyondChance = 100;
    int compared = 0, agreeing = 0;
    for (size_t column = 0; column < above.size(); ++column) {
        const Tally &tally = above[column];
        const Sums start = column < since.size() ? since[column] : Sums();
        const Cell cell = row.read(column);
        const qint64 terms = tally.nonZero - start.terms;
        if (cell.kind != CellKind::Number || terms < (labelled ? 1 : termsBeyondChance) ||
            tally.numbers * 2 < tally.filled())
            continue;
        const bool equal = equalsSum(cell.number.point, tally.pointSum - start.point, terms, labelled) ||
                           equalsSum(cell.number.comma, tally.commaSum - start.comma, terms, labelled);
        agreeing += int(equal && (terms >= 2 || !since.empty()) &&
                        (labelled || std::abs(cell.number.point.real) > tally.largest));
        // A rate or a mean is no larger than the rest, even in a true total.
        compared += int(equal || std::abs(cell.number.point.real) > tally.largest);
    }
    return agreeing > 0 && agreeing * 2 >= compared;
}

bool RunningTotals::addsUp(const Row &row, const std::vector<Tally> &above, bool closing)
{
    const bool labelled = isLabelled(row);
    if (!(labelled || closing) ||
        !(agrees(row, above, {}, labelled) ||
          (labelled && !m_subtotalled.empty() && agrees(row, above, m_subtotalled, true))))
        return false;
    m_subtotalled.clear();
    for (const Tally &tally : above)
        m_subtotalled.push_back({tally.pointSum, tally.commaSum, tally.nonZero});
    return true;
}

} // namespace rowan
