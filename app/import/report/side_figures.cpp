#include "import/report/outline.h"

#include <numeric>

namespace rowan {

namespace {
bool isSummaryByLabel(const Ledger::Line &line)
{
    return line.said.isStatistic() || line.said.strength >= RowLabel::Strength::Strong;
}

double statisticOf(RowLabel::Kind kind, std::vector<double> &values, double stated)
{
    const auto count = double(values.size());
    const double mean = std::reduce(values.begin(), values.end()) / count;
    std::ranges::sort(values);
    switch (kind) {
    case RowLabel::Kind::Mean:
        return mean;
    case RowLabel::Kind::Median:
        return (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
    case RowLabel::Kind::Most:
        return values.back();
    case RowLabel::Kind::Least:
        return values.front();
    case RowLabel::Kind::Count:
        return count;
    default:
        double squares = 0;
        for (const double value : values)
            squares += (value - mean) * (value - mean);
        const double ofSample = std::sqrt(squares / (count - 1));
        const double ofAll = std::sqrt(squares / count);
        return std::abs(ofSample - stated) < std::abs(ofAll - stated) ? ofSample : ofAll;
    }
}

/// `inCompany` says that it stands with other summary rows, or apart from the rest.
bool summarises(const Ledger &ledger, size_t line, size_t first, size_t end, bool inCompany)
{
    const RowLabel::Kind kind = ledger.lines[line].said.kind;
    int compared = 0, equal = 0, close = 0;
    // Among a few small figures, a tie with the largest is no rare thing.
    bool varied = false;
    for (size_t figure = 0; figure < ledger.figures.size(); ++figure) {
        std::vector<double> values;
        for (size_t part = first; part < end; ++part) {
            if (!std::isnan(ledger.figure(part, figure)) && !isSummaryByLabel(ledger.lines[part]))
                values.push_back(ledger.figure(part, figure));
        }
        const double stated = ledger.figure(line, figure);
        if (std::isnan(stated) || values.size() < 2)
            continue;
        const double computed = statisticOf(kind, values, stated);
        const auto repeats = std::ranges::unique(values);
        varied = varied || kind == RowLabel::Kind::Count ||
                 (values.size() - repeats.size() >= (inCompany ? 3U : 6U) && computed != 0);
        ++compared;
        equal += std::abs(stated - computed) <=
                 std::max(ledger.figures[figure].step / 2, 1e-4 * std::abs(computed)) + 1e-9;
        // Such rows often leave out an unfinished period, or weigh their parts.
        close += std::abs(stated - computed) <= 0.05 * std::abs(computed);
    }
    if (ledger.lines[line].said.mayBeName)
        return compared > 0 && varied &&
               (inCompany ? equal * 2 > compared : equal == compared && compared >= 3);
    if (inCompany || compared >= 3)
        return std::max(equal, close) > 0 && std::max(equal, close) * 2 >= compared;
    return equal > 0 && equal == compared;
}

/// Max and Min may be two people, unless the table ends with both.
bool isAmongSummaries(const Ledger &ledger, size_t first, size_t end)
{
    const auto block = std::span(ledger.lines).subspan(first, end - first);
    const auto mayBeName = [](const Ledger::Line &line) { return line.said.mayBeName; };
    return block.size() > 1 &&
           (!std::ranges::all_of(block, mayBeName) ||
            (end == ledger.size() && first >= 5 && block.front().said.kind != block.back().said.kind));
}

/// Looks at the summary rows from `first` up to `end`, which follow the details from `groupStart`.
void markStatistics(const Ledger &ledger, size_t groupStart, size_t first, size_t end, Outline &outline)
{
    const bool endsAGroup = end == ledger.size() || first == 0 || end - first > 1 ||
                            ledger.lines[end].afterGap || !ledger.lines[end].hasFigures ||
                            (ledger.lines[first].saidAt > 0 && ledger.key(first, 0) != ledger.key(end, 0) &&
                             ledger.key(first, 0).empty());
    const bool amongSummaries = isAmongSummaries(ledger, first, end);
    for (size_t line = first; line < end && endsAGroup; ++line) {
        const Ledger::Line &own = ledger.lines[line];
        const bool inCompany = amongSummaries || own.afterGap || own.wordForPeriod || own.row->style.bold;
        if (own.said.isStatistic() &&
            (summarises(ledger, line, groupStart, first, inCompany) ||
             ((end == ledger.size() || first == 0) && summarises(ledger, line, 0, ledger.size(), inCompany))))
            outline.roles[line] = Outline::Role::Statistic;
    }
}

bool isChangeOfLinesAbove(const Ledger &ledger, size_t line)
{
    int compared = 0, equal = 0;
    for (size_t figure = 0; line >= 2 && figure < ledger.figures.size(); ++figure) {
        const double ratio = ledger.figure(line - 1, figure) / ledger.figure(line - 2, figure);
        const double stated = ledger.figure(line, figure);
        compared += std::isfinite(ratio + stated);
        equal += std::fmod(stated, 50) != 0 && std::abs(stated - (ratio - 1) * 100) <= 0.51;
    }
    return equal >= 2 && equal * 2 > compared;
}

bool isPartOf(const Ledger &ledger, size_t line, size_t whole)
{
    return ledger.lines[whole].hasFigures &&
           std::ranges::none_of(std::views::iota(size_t(0), ledger.figures.size()), [&](size_t figure) {
               return !ledger.figures[figure].isRate &&
                      std::abs(ledger.figure(line, figure)) > std::abs(ledger.figure(whole, figure));
           });
}
} // namespace

void markSideFigures(const Ledger &ledger, Outline &outline)
{
    constexpr size_t longestBlock = 20;
    size_t groupStart = 0;
    for (size_t line = 0; line < ledger.size();) {
        size_t end = line;
        while (end < ledger.size() && isSummaryByLabel(ledger.lines[end]))
            ++end;
        if (end > line && end - line <= longestBlock)
            markStatistics(ledger, groupStart, line, end, outline);
        if (end > line || !ledger.lines[line].hasFigures)
            groupStart = end;
        line = std::max(end, line + 1);
    }
    for (size_t line = 1, whole = 0; line < ledger.size(); ++line) {
        whole = outline.roles[line - 1] == Outline::Role::Part ? whole : line - 1;
        const Ledger::Line &own = ledger.lines[line];
        const RowLabel::Kind kind = own.hasFigures ? own.said.kind : RowLabel::Kind::None;
        // A table may list a rate among its amounts, but not under these words as well.
        const bool isRate =
            own.strayPercent && (kind == RowLabel::Kind::Change || kind == RowLabel::Kind::Result);
        if (isRate || (kind == RowLabel::Kind::Change &&
                       (own.wordForPeriod || (own.afterGap && isSummaryByLabel(ledger.lines[line - 1])) ||
                        isChangeOfLinesAbove(ledger, line))))
            outline.roles[line] = Outline::Role::Change;
        else if (own.wordForPeriod && own.saidAt == 0 &&
                 (kind == RowLabel::Kind::Window || kind == RowLabel::Kind::Mean))
            outline.roles[line] = Outline::Role::Statistic;
        else if (kind == RowLabel::Kind::Part && isPartOf(ledger, line, whole))
            outline.roles[line] = Outline::Role::Part;
    }
}

} // namespace rowan
