#include "import/report/outline.h"

#include <map>

namespace rowan {

namespace {
using Role = Outline::Role;

OutlineItems detailsOf(const Outline &outline)
{
    OutlineItems items;
    items.reserve(outline.roles.size());
    for (size_t line = 0; line < outline.roles.size(); ++line) {
        if (outline.roles[line] == Role::Detail)
            items.push_back({line, line, line});
    }
    return items;
}

/// Totals may stand above their parts, below them, or both. The reading that explains most wins.
Outline withTotals(const Ledger &ledger, const OutlineItems &items, const Outline &start)
{
    Outline below = start;
    markTotalsBelow(ledger, items, below);
    Outline both = start;
    const OutlineItems tops = markTotalsAbove(ledger, items, both);
    if (tops.size() == items.size() && both.oddities.size() == start.oddities.size())
        return below;
    markTotalsBelow(ledger, tops, both);
    return both.confirmed > below.confirmed || below.roles == start.roles ? both : below;
}

/// Where each label has a line for each of a few years or the like, those lines add up separately.
std::map<std::string_view, OutlineItems> lanesOf(const Ledger &ledger, const OutlineItems &items)
{
    constexpr size_t mostLanes = 12;
    std::map<std::string_view, OutlineItems> lanes;
    if (ledger.leadingKeys < 2)
        return lanes;
    const size_t inner = ledger.leadingKeys - 1;
    size_t sameOuter = 0;
    for (const OutlineItem &item : items) {
        if (!ledger.lines[item.line].hasFigures)
            continue;
        lanes[ledger.key(item.line, inner)].push_back(item);
        sameOuter += item.line > 0 &&
                     ledger.key(item.line, inner - 1) == ledger.key(item.line - 1, inner - 1) &&
                     ledger.key(item.line, inner) != ledger.key(item.line - 1, inner);
        if (lanes.size() > mostLanes)
            return {};
    }
    const auto isLike = [&lanes](const auto &lane) {
        return !lane.first.empty() && lane.second.size() == lanes.begin()->second.size();
    };
    if (lanes.size() < 2 || sameOuter * 5 < items.size() * 2 || !std::ranges::all_of(lanes, isLike))
        lanes.clear();
    return lanes;
}
} // namespace

void Outline::confirm(size_t line, const Agreement &agreement)
{
    roles[line] = Role::Total;
    ++confirmed;
    surprise += agreement.surprise;
    if (agreement.disagreeing > 0)
        noteOddity(line, agreement);
}

bool isPlainlyTheTotal(const Agreement &agreement)
{
    return agreement.disagreeing == 0 &&
           ((agreement.agreeing >= 2 && agreement.terms >= 3 && agreement.surprise >= 6) ||
            (agreement.terms >= 10 && agreement.surprise >= 4));
}

bool judgeUnequalTotal(const Ledger &ledger, size_t line, const PartSums &parts, Outline &outline)
{
    const Ledger::Line &own = ledger.lines[line];
    if (own.said.strength < RowLabel::Strength::Strong || parts.parts() < 2)
        return false;
    const Agreement found = parts.compare(line);
    if (std::ranges::all_of(ledger.figures, &Ledger::Figures::isRate)) {
        outline.roles[line] = Role::Statistic;
        return true;
    }
    // Distinct users fall short of their sum, and a list of the largest few falls short of its total.
    const bool plausible = found.disagreeing > 0 && found.abovePartsEach &&
                           (found.near || found.agreeing > 0 || own.wordForPeriod ||
                            (parts.parts() >= 3 && (found.disagreeing >= 2 || found.aboveSum)));
    if (plausible)
        outline.roles[line] = Role::Total;
    if (plausible || own.said.name.empty())
        outline.noteOddity(line, found);
    return plausible;
}

Outline findOutline(Ledger &ledger, const QStringList &names)
{
    Outline start{.roles = std::vector(ledger.size(), Role::Detail)};
    if (ledger.figures.empty() || ledger.size() < 2)
        return start;
    markContinuations(ledger, start);
    markSideFigures(ledger, start);
    fillLabelsDown(ledger, names, start);
    markMargins(ledger, start);
    const OutlineItems items = detailsOf(start);
    Outline best = withTotals(ledger, items, start);
    if (const auto lanes = lanesOf(ledger, items); !lanes.empty()) {
        Ledger byOuterLabel = ledger;
        byOuterLabel.labelBy(ledger.leadingKeys - 1);
        Outline inLanes = start;
        for (const auto &[lane, own] : lanes) {
            const size_t before = inLanes.groups.size();
            inLanes = withTotals(byOuterLabel, own, inLanes);
            for (Outline::Group &group : inLanes.groups | std::views::drop(before))
                group.lane = lane;
        }
        if (inLanes.confirmed >= best.confirmed + std::ssize(lanes))
            best = inLanes;
    }
    markSections(ledger, best);
    return best;
}

} // namespace rowan
