#include "import/report/outline.h"

#include <deque>

namespace rowan {

namespace {
/// Lines are taken from the last to the first, so that what follows a line is already grouped.
using Following = std::deque<OutlineItem>;

void groupUnder(const Ledger &ledger, size_t line, size_t count, Following &following, Outline &outline)
{
    const Ledger::Line &own = ledger.lines[line];
    const size_t last = following[count - 1].last;
    outline.groups.push_back({own.said.strength >= RowLabel::Strength::Strong ||
                                      (own.said.strength == RowLabel::Strength::Fair && own.said.name.empty())
                                  ? own.said.name
                                  : own.label,
                              line, last});
    following.erase(following.begin(), following.begin() + qsizetype(count));
    following.push_front({line, line, last});
}

/// "Legal 20", then its subaccounts, then "Total Legal": the first is an amount of its own.
bool hasItsTotalBelow(const Ledger &ledger, size_t line, const Following &following, size_t count)
{
    return count < following.size() &&
           sameLabel(ledger.lines[following[count].line].said.name, ledger.lines[line].label);
}

/// A line is the total of the deeper ones after it, if that holds for most such lines.
OutlineItems groupByDepth(const Ledger &ledger, const OutlineItems &items, Outline &outline)
{
    const auto depthOf = [&ledger](const OutlineItem &item) { return ledger.lines[item.line].depth; };
    if (std::ranges::adjacent_find(items, std::less(), depthOf) == items.end())
        return items;
    Outline tried = outline;
    Following following;
    int added = 0, failed = 0;
    bool indented = false;
    for (const OutlineItem &item : items | std::views::reverse) {
        PartSums parts(ledger);
        size_t count = 0;
        for (; ledger.lines[item.line].hasFigures && count < following.size() &&
               depthOf(following[count]) > depthOf(item);
             ++count)
            parts.add(following[count].line);
        if (parts.parts() == 0 || hasItsTotalBelow(ledger, item.line, following, count)) {
            following.push_front(item);
            continue;
        }
        const Agreement found = parts.compare(item.line);
        const bool partial = found.disagreeing > 0 && found.aboveSum;
        const bool withheld = parts.parts() < qsizetype(count);
        if (found.holds()) {
            tried.confirm(item.line, found);
            added += int(found.terms >= 2);
            indented = indented || (found.terms >= 2 &&
                                    depthOf(following[0]) - depthOf(item) < Ledger::depthOfAColumn / 2);
        } else if (found.disagreeing > 0 && ((found.near && count > 1) || (partial && withheld))) {
            tried.roles[item.line] = Outline::Role::Total;
            tried.noteOddity(item.line, found);
            failed += int(!withheld);
        } else {
            // Indented lines that fall well short of the line above are only some of its parts.
            const bool some =
                partial && std::ranges::none_of(following | std::views::take(count), &OutlineItem::isGroup);
            for (; some && count > 0; --count, following.pop_front())
                tried.roles[following.front().line] = Outline::Role::Part;
            ++failed;
            following.push_front(item);
            continue;
        }
        groupUnder(ledger, item.line, count, following, tried);
    }
    const double surprise = tried.surprise - outline.surprise;
    if (added == 0 || added < failed || (added == failed && surprise < 4) || (!indented && surprise < 3))
        return items;
    outline = tried;
    return {following.begin(), following.end()};
}

/// How many of the following items a line is the sum of, with the evidence; 0 if none.
std::pair<size_t, Agreement> partsAfter(const Ledger &ledger, size_t line, const Following &following,
                                        bool allowRounding, qint64 &budget)
{
    PartSums parts(ledger);
    std::pair<size_t, Agreement> best;
    for (size_t count = 1; count <= following.size() && !parts.overshoots(line) && --budget > 0; ++count) {
        parts.add(following[count - 1].line);
        const Agreement found = parts.compare(line);
        if (found.holds() && found.terms >= 2 && (found.exact || allowRounding) &&
            (best.first == 0 ||
             found.agreeing + int(found.exact) > best.second.agreeing + int(best.second.exact)))
            best = {count, found};
        if (best.first > 0 && best.second.exact && best.second.disagreeing == 0)
            break;
    }
    return best;
}

/// Totals that a label, bold type or their place among other totals marks out.
OutlineItems groupMarkedTotals(const Ledger &ledger, const OutlineItems &items, Outline &outline)
{
    Following following;
    qint64 budget = searchBudget(items.size());
    for (const OutlineItem &item : items | std::views::reverse) {
        const Ledger::Line &own = ledger.lines[item.line];
        const bool isFirst = &item == items.data();
        const bool amongTotals = !following.empty() && following[0].isGroup() &&
                                 ledger.lines[following[0].line].depth >= own.depth;
        const bool stands =
            !following.empty() && own.row->style.bold && !ledger.lines[following[0].line].row->style.bold;
        const bool called = own.said.strength >= RowLabel::Strength::Strong || own.row->style.sums;
        const bool hinted =
            amongTotals || stands || own.said.kind == RowLabel::Kind::Total || (isFirst && own.label.empty());
        if (item.isGroup() || !own.hasFigures || (!called && !hinted && !isFirst)) {
            following.push_front(item);
            continue;
        }
        const auto [count, found] = partsAfter(ledger, item.line, following, true, budget);
        const bool coversAll =
            count > 0 &&
            std::ranges::none_of(following | std::views::drop(count), [&](const OutlineItem &rest) {
                const Ledger::Line &line = ledger.lines[rest.line];
                return line.hasFigures && line.said.kind != RowLabel::Kind::Total &&
                       ledger.figure(rest.line, 0) != 0;
            });
        const bool endsAtATotal = coversAll || (count > 0 && following[count].isGroup());
        const double needed = own.said.strength == RowLabel::Strength::Weak || !endsAtATotal ? 3.5 : 2;
        if (count > 0 && ((called && endsAtATotal) || ((called || hinted) && found.surprise >= needed) ||
                          (isFirst && coversAll && isPlainlyTheTotal(found)))) {
            outline.confirm(item.line, found);
            groupUnder(ledger, item.line, count, following, outline);
            continue;
        }
        if (isFirst) {
            PartSums all(ledger);
            for (const OutlineItem &part : following)
                all.add(part.line);
            if (coversAll && found.surprise >= 3)
                outline.oddities.push_back({item.line, 0, ledger.figure(item.line, 0)});
            else if (judgeUnequalTotal(ledger, item.line, all, outline))
                break;
        }
        following.push_front(item);
    }
    return {following.begin(), following.end()};
}

bool repeatsFigures(const Ledger &ledger, size_t line, size_t other)
{
    PartSums one(ledger);
    one.add(other);
    const Agreement found = one.compare(line);
    return found.agreeing > 0 && found.disagreeing == 0;
}

/// In a pivot table, one of the first lines is the total of those just after it. That rules out most tables
/// at once.
bool opensWithAGroup(const Ledger &ledger, const OutlineItems &items)
{
    qint64 budget = std::ssize(items) * 4;
    Following following(items.begin(), items.end());
    for (size_t at = 0; at < 4; ++at) {
        following.pop_front();
        if (partsAfter(ledger, items[at].line, following, true, budget).first > 0 ||
            repeatsFigures(ledger, items[at].line, following[0].line))
            return true;
    }
    return false;
}

/// Each adds to the one before: a line that only repeats the next is a total, and then one that is off by
/// rounding.
enum class Leeway { None, Singles, Rounding };

/// A pivot table saved as text loses its indents. It shows all the same, since every line is then a total or
/// the part of one.
std::optional<OutlineItems> groupByFiguresAlone(const Ledger &ledger, const OutlineItems &items,
                                                Leeway leeway, Outline &outline)
{
    const bool hasGrandTotal = ledger.lines[items.back().line].said.strength >= RowLabel::Strength::Strong;
    Outline tried = outline;
    Following following;
    qint64 budget = searchBudget(items.size());
    for (const OutlineItem &item : items | std::views::reverse | std::views::drop(int(hasGrandTotal))) {
        auto [count, found] = partsAfter(ledger, item.line, following, leeway == Leeway::Rounding, budget);
        if (count == 0 && !following.empty() && repeatsFigures(ledger, item.line, following[0].line)) {
            const bool aloneInItsGroup = following.size() == 1 || following[1].isGroup();
            count = leeway != Leeway::None && (aloneInItsGroup || following[0].isGroup()) ? 1 : 0;
        }
        if (count > 0 && found.disagreeing == 0 && ledger.lines[item.line].hasFigures) {
            tried.confirm(item.line, found);
            groupUnder(ledger, item.line, count, following, tried);
        } else {
            following.push_front(item);
        }
    }
    PartSums tops(ledger);
    for (const OutlineItem &top : following)
        tops.add(top.line);
    const bool borneOut =
        hasGrandTotal && tops.compare(items.back().line).holds() && tried.surprise > outline.surprise;
    if (tried.confirmed - outline.confirmed < 2 || !std::ranges::all_of(following, &OutlineItem::isGroup) ||
        (!borneOut && tried.surprise - outline.surprise < 5))
        return std::nullopt;
    if (hasGrandTotal)
        following.push_back(items.back());
    outline = tried;
    return OutlineItems(following.begin(), following.end());
}

/// Puerto Rico, after the states and outside the total of the United States.
void markOutsiders(const Ledger &ledger, OutlineItems &tops, Outline &outline)
{
    if (tops.size() < 2 || !tops[0].isGroup() || (tops.size() - 1) * 20 > tops[0].last - tops[0].first)
        return;
    const Ledger::Line &total = ledger.lines[tops[0].line];
    const auto standsLikeATotal = [&](const OutlineItem &item) {
        const Ledger::Line &own = ledger.lines[item.line];
        return !item.isGroup() && own.said.kind == RowLabel::Kind::None && own.depth <= total.depth &&
               own.depth < ledger.lines[tops[0].last].depth;
    };
    if (total.said.strength < RowLabel::Strength::Strong ||
        !std::ranges::all_of(tops | std::views::drop(1), standsLikeATotal))
        return;
    for (; tops.size() > 1; tops.pop_back())
        outline.roles[tops.back().line] = Outline::Role::Outside;
}
} // namespace

OutlineItems markTotalsAbove(const Ledger &ledger, const OutlineItems &items, Outline &outline)
{
    OutlineItems tops = groupByDepth(ledger, items, outline);
    // In a journal, a debit is followed by credits that add up to it. It has dates, though, and more labels.
    const bool mayBePivot = tops.size() == items.size() && items.size() >= 5 && ledger.keys.size() == 1 &&
                            !ledger.keys[0].holdsDates && opensWithAGroup(ledger, items);
    for (const Leeway leeway : {Leeway::None, Leeway::Singles, Leeway::Rounding}) {
        if (auto grouped = mayBePivot ? groupByFiguresAlone(ledger, items, leeway, outline) : std::nullopt)
            return *grouped;
    }
    tops = groupMarkedTotals(ledger, tops, outline);
    markOutsiders(ledger, tops, outline);
    return tops;
}

} // namespace rowan
