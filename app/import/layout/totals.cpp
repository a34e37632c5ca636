#include "import/layout/totals.h"

#include <cmath>

namespace rowan {

namespace {
bool isTotalLabel(std::string_view text)
{
    static const WordSet words(
        "total totals subtotal subtotals sub-total sum summe gesamt gesamtsumme gesamtergebnis insgesamt "
        "zwischensumme totale totaal totalt soma suma somme all overall Итого Всего 合計 合计 总计 小计 小計 합계");
    if (text.size() < 3 || text.size() > 60)
        return false;
    // Every row comes this way, so most must leave without a look-up.
    const bool mayOpen =
        static_cast<signed char>(text[0]) < 0 || std::string_view("tsgiaoz").contains(char(text[0] | 32));
    if (!takeSuffix(text, ":"))
        takeSuffix(text, ")");
    if (text.size() > 5 && (text.back() | 32) == 'l' && (text[text.size() - 3] | 32) == 't' &&
        asciiLower(text.substr(text.size() - 5)) == "total")
        return true;
    if (!mayOpen)
        return false;
    const std::string_view word = text.substr(0, text.find(' '));
    // The letters here and above are the third and first of the Latin words in the list.
    const bool mayBe = word.size() >= 3 && (static_cast<signed char>(word[0]) < 0 ||
                                            std::string_view("tmbslei").contains(char(word[2] | 32)));
    return mayBe && word.size() <= 15 && words.contains(asciiLower(word));
}

bool isAverageLabel(std::string_view text)
{
    static const WordSet words("average averages mean avg durchschnitt mittelwert moyenne média promedio");
    return text.size() <= 15 && words.contains(asciiLower(trimmed(text)));
}

/// Published totals are often sums of figures that were rounded afterwards.
bool matches(const Number::Value &value, double sum, qint64 terms, bool allowRounding)
{
    // Each term may be off by half a unit, or half a tenth. The cap keeps many terms from excusing anything.
    constexpr double largestRelativeError = 2e-3;
    const double errorPerTerm = value.whole ? 0.5 : 0.05;
    const double rounding =
        allowRounding ? std::min(largestRelativeError * std::abs(sum), errorPerTerm * double(terms)) : 0;
    return value.valid && std::abs(value.real - sum) <= rounding + 1e-9 * std::abs(sum);
}

/// How a row's figures compare with the sums above it.
struct Agreement
{
    int figures = 0;
    int matching = 0;
    qint64 terms = 0;
    double largest = 0;
};
} // namespace

bool Totals::isLabelled(const Row &row)
{
    return isTotalLabel(row.cell(0)) || isTotalLabel(row.cell(1)) ||
           (row.cell(0).empty() && isTotalLabel(row.cell(2)));
}

bool Totals::addsUp(const Row &row, const std::vector<Tally> &above, bool closing)
{
    bool hasFullLabelColumn = false;
    bool hasLabel = false;
    for (size_t column = 0; column < above.size(); ++column) {
        // Among so few rows, one with a date of its own is an event that adds up by chance.
        if (above[column].dates * 2 > above[column].filled() && column == 0 &&
            Cell(row.cell(column)).kind == CellKind::Date && m_subtotalled.empty() && above[column].dates < 4)
            return false;
        if (above[column].numbers * 2 < above[column].filled()) {
            hasFullLabelColumn = hasFullLabelColumn || above[column].blanks == 0;
            hasLabel = hasLabel || !row.cell(column).empty();
        }
    }
    const bool average = closing && isAverageLabel(row.cell(0));
    const bool named = isLabelled(row);
    // A closing row with no label, where every other row has one, is marked out as well.
    const bool labelled = named || average || (closing && hasFullLabelColumn && !hasLabel);

    const auto compare = [&](const std::vector<RunningSums> &since) {
        Agreement agreement;
        for (size_t column = 0; column < above.size(); ++column) {
            const Tally &tally = above[column];
            const RunningSums start = column < since.size() ? since[column] : RunningSums();
            const Cell cell(row.cell(column));
            const qint64 terms = tally.nonZero - start.terms;
            if (cell.kind != CellKind::Number || terms == 0 || tally.numbers * 2 < tally.filled())
                continue;
            const double divisor = average ? double(tally.numbers) : 1;
            ++agreement.figures;
            if (matches(cell.number.point, (tally.pointSum - start.point) / divisor, terms, labelled) ||
                matches(cell.number.comma, (tally.commaSum - start.comma) / divisor, terms, labelled)) {
                ++agreement.matching;
                agreement.terms = std::max(agreement.terms, terms);
                agreement.largest =
                    std::max(agreement.largest, std::abs(cell.number.point.real + cell.number.comma.real));
            }
        }
        return agreement;
    };
    const auto convinces = [&](const Agreement &found) {
        if (!labelled) {
            // One figure can equal the sum of a few small ones by chance.
            const bool unlikely =
                found.matching >= 2 || (found.terms >= 4 && found.largest >= 100) || found.largest >= 2000;
            // Columns of rates and shares do not add up, even in a true total.
            const bool enough = found.matching == found.figures ||
                                (found.matching >= 3 && found.matching * 2 >= found.figures);
            return enough && found.terms >= 3 && unlikely;
        }
        // A sum of one term is only a repeated figure, so it needs the word for a total and one more sign.
        const bool enoughTerms =
            found.terms >= 2 || (named && (closing || !m_subtotalled.empty() || found.matching >= 2));
        const bool most = found.matching * 2 > found.figures ||
                          (found.matching * 2 == found.figures && (named || found.terms > 2));
        // A last row that is called a total needs only one figure to bear it out.
        return found.matching > 0 && enoughTerms && (most || (named && closing));
    };
    if (!convinces(compare({})) && !(named && !m_subtotalled.empty() && convinces(compare(m_subtotalled))))
        return false;
    m_subtotalled.clear();
    for (const Tally &tally : above)
        m_subtotalled.push_back({tally.pointSum, tally.commaSum, tally.nonZero});
    return true;
}

} // namespace rowan
