#include "import/report/outline.h"

#include <set>

namespace rowan {

namespace {
/// One walk down the lines. Each total takes the place of its parts among the open items.
class TotalsBelow
{
public:
    /// `earlier` is a walk that found the table to have totals. This one then trusts their labels further.
    TotalsBelow(const Ledger &ledger, Outline outline, const TotalsBelow *earlier)
        : m_ledger(ledger), m_outline(std::move(outline)), m_earlier(earlier),
          m_budget(searchBudget(ledger.size()))
    {
    }

    void walk(const OutlineItems &items)
    {
        const auto lastWithFigures = std::ranges::find_if(
            items | std::views::reverse, [this](const OutlineItem &item) { return lineOf(item).hasFigures; });
        m_open.reserve(items.size());
        for (const OutlineItem &item : items) {
            const bool closing = lastWithFigures != items.rend() && &item == &*lastWithFigures;
            if (item.isGroup() || !lineOf(item).hasFigures || m_open.empty() ||
                !(takeTotal(item.line, closing) || takeResult(item.line)))
                m_open.push_back(item);
        }
    }

    const Outline &outline() const { return m_outline; }
    /// Lines that were plainly called totals, and were left as they are.
    int unexplained() const { return m_unexplained; }

private:
    using Strength = RowLabel::Strength;
    /// The open items from `start` on.
    struct Parts
    {
        size_t start = 0;
        Agreement agreement;
        bool named = false;
    };

    const Ledger::Line &lineOf(const OutlineItem &item) const { return m_ledger.lines[item.line]; }

    Strength strengthOf(size_t line) const
    {
        const Ledger::Line &own = m_ledger.lines[line];
        const Ledger::Line &above = m_ledger.lines[line - 1];
        if (own.row->style.sums)
            return std::max(own.said.strength, Strength::Strong);
        const bool unlabelled = !m_ledger.keys.empty() && own.label.empty();
        const bool standsOut = (own.row->style.bold && !above.row->style.bold) || own.wordForPeriod ||
                               (own.depth < above.depth &&
                                own.depth % Ledger::depthOfAColumn < above.depth % Ledger::depthOfAColumn);
        const bool amongShorterPeriods =
            own.said.kind == RowLabel::Kind::Period &&
            (above.said.kind != RowLabel::Kind::Period || m_open.back().isGroup());
        if (unlabelled || standsOut || amongShorterPeriods)
            return std::max(own.said.strength, Strength::Fair);
        return std::max(own.said.strength, own.depth < above.depth || own.afterGap || own.lacksKey
                                               ? Strength::Weak
                                               : Strength::None);
    }

    /// Where the heading, or the run of lines, that bears a total's name begins.
    std::optional<size_t> startOfNamed(std::string_view name)
    {
        std::optional<size_t> start;
        for (size_t at = m_open.size(); !name.empty() && at-- > 0 && --m_budget > 0;) {
            const bool has =
                m_ledger.hasKey(m_open[at].line, name) ||
                (m_open[at].isGroup() && m_ledger.hasKey(m_open[at].first, name) && start == at + 1);
            if (start && !has)
                break;
            if (has)
                start = at;
        }
        return start;
    }

    /// Whether a group may begin here: at the top, after a total, at a heading or after a gap.
    bool isBoundary(size_t start) const
    {
        return start == 0 || m_open[start].isGroup() || m_open[start - 1].isGroup() ||
               !lineOf(m_open[start - 1]).hasFigures || lineOf(m_open[start]).afterGap;
    }

    PartSums sumsFrom(size_t start) const
    {
        PartSums sums(m_ledger);
        for (const OutlineItem &item : m_open | std::views::drop(start))
            sums.add(item.line);
        return sums;
    }

    std::optional<Parts> findParts(size_t line)
    {
        const auto rank = [this](const Parts &parts) {
            return std::tuple(parts.agreement.agreeing, parts.agreement.exact, isBoundary(parts.start));
        };
        PartSums sums(m_ledger);
        std::optional<Parts> best;
        for (size_t start = m_open.size(); start-- > 0 && !sums.overshoots(line) && --m_budget > 0;) {
            sums.add(m_open[start].line);
            const Parts parts{start, sums.compare(line)};
            if (parts.agreement.holds() && (!best || rank(parts) > rank(*best)))
                best = parts;
            if (best && best->agreement.exact && best->agreement.disagreeing == 0 && isBoundary(best->start))
                break;
        }
        return best;
    }

    bool convinces(size_t line, const Parts &parts, Strength strength, bool closing) const
    {
        const Agreement &found = parts.agreement;
        const bool bounded = isBoundary(parts.start);
        const bool trusted = m_earlier != nullptr;
        // One part is only a repeated figure, so it needs the word for a total and one more sign.
        if (found.terms < 2)
            return bounded && (strength >= Strength::Strong
                                   ? trusted || closing || found.agreeing >= 2 || strength == Strength::Sure
                                   : strength == Strength::Fair && trusted &&
                                         (m_earlier->isLikeATotal(line) ||
                                          (m_open.back().isGroup() &&
                                           m_ledger.lines[line].said.kind == RowLabel::Kind::Total)));
        if (strength >= Strength::Strong)
            return true;
        if (strength == Strength::Fair)
            return found.surprise >= (bounded ? 2 : 3.5) ||
                   (bounded && (trusted || (closing && m_ledger.lines[line].said.name.empty() &&
                                            m_ledger.lines[line].said.kind != RowLabel::Kind::Period)));
        if (strength == Strength::Weak)
            return bounded && found.surprise >= 3.5;
        return parts.start == 0 && isPlainlyTheTotal(found);
    }

    /// Whether it is labelled and laid out like a total that added up.
    bool isLikeATotal(size_t line) const
    {
        const Ledger::Line &own = m_ledger.lines[line];
        return m_forms.contains({own.said.strength, own.said.name.empty(), own.depth});
    }

    void close(size_t line, size_t start, bool named)
    {
        const Ledger::Line &own = m_ledger.lines[line];
        const size_t first = m_open[start].first;
        const bool headed = named && !m_open[start].isGroup() && !lineOf(m_open[start]).hasFigures &&
                            lineOf(m_open[start]).row->filled() == 1;
        if (headed)
            m_outline.roles[first] = Outline::Role::Heading;
        const bool calledATotal = own.said.kind == RowLabel::Kind::Total;
        m_outline.groups.push_back(
            {headed ? bareLabel(lineOf(m_open[start]).label) : (calledATotal ? own.said.name : own.label),
             first,
             line,
             {},
             headed});
        m_open.resize(start);
        m_open.push_back({line, first, line});
    }

    void accept(size_t line, const Parts &parts)
    {
        const Ledger::Line &own = m_ledger.lines[line];
        m_forms.insert({own.said.strength, own.said.name.empty(), own.depth});
        for (const OutlineItem &part : m_open | std::views::drop(parts.start)) {
            if (lineOf(part).said.kind == RowLabel::Kind::Total && !part.isGroup())
                m_counted.insert(part.line);
        }
        m_outline.confirm(line, parts.agreement);
        close(line, parts.start, parts.named);
    }

    /// "Total: Search", after the grand total, for the lines that have Search among their labels.
    bool takeTotalOfSome(size_t line)
    {
        PartSums sums(m_ledger);
        for (size_t part = 0; part < line && --m_budget > 0; ++part) {
            if (m_outline.roles[part] == Outline::Role::Detail &&
                m_ledger.hasKey(part, m_ledger.lines[line].said.name))
                sums.add(part);
        }
        const Agreement found = sums.compare(line);
        if (found.holds())
            m_outline.confirm(line, found);
        return found.holds();
    }

    bool takeUnequalTotal(size_t line, std::optional<size_t> named, bool closing)
    {
        const Ledger::Line &own = m_ledger.lines[line];
        if (m_earlier && m_earlier->m_counted.contains(line))
            return false;
        const bool sure = named || own.said.strength == Strength::Sure || own.row->style.sums ||
                          (m_earlier && m_earlier->isLikeATotal(line));
        if (!sure && !closing) {
            ++m_unexplained;
            return false;
        }
        size_t start = named.value_or(m_open.size() - 1);
        const bool ofGroups = m_open.back().isGroup();
        while (!named && start > 0 &&
               (ofGroups ? m_open[start - 1].isGroup()
                         : !m_open[start - 1].isGroup() && (closing || !isBoundary(start))))
            --start;

        if (sure && sumsFrom(start).parts() > 0) {
            m_outline.roles[line] = Outline::Role::Total;
            if (const Agreement found = sumsFrom(start).compare(line);
                found.disagreeing > 0 || !m_ledger.figures[found.figure].isRate)
                m_outline.noteOddity(line, found);
        } else if (closing && judgeUnequalTotal(m_ledger, line, sumsFrom(0), m_outline)) {
            start = 0;
        } else {
            ++m_unexplained;
            return false;
        }
        close(line, start, named.has_value());
        return true;
    }

    bool takeTotal(size_t line, bool closing)
    {
        const Strength strength = strengthOf(line);
        if (strength == Strength::None && !closing)
            return false;
        const Ledger::Line &own = m_ledger.lines[line];
        const bool called = own.said.kind == RowLabel::Kind::Total;
        const std::optional<size_t> named = called ? startOfNamed(own.said.name) : std::nullopt;
        if (const Parts parts{named.value_or(0), named ? sumsFrom(*named).compare(line) : Agreement(), true};
            parts.agreement.holds()) {
            accept(line, parts);
            return true;
        }
        if (const std::optional<Parts> parts = findParts(line)) {
            if (convinces(line, *parts, strength, closing)) {
                accept(line, *parts);
                return true;
            }
            if (closing && parts->start == 0 && parts->agreement.terms >= 2 &&
                (parts->agreement.surprise >= 3 || strength >= Strength::Fair))
                m_outline.oddities.push_back({line, 0, m_ledger.figure(line, 0)});
        }
        if (called && strength >= Strength::Strong && !own.said.name.empty() && takeTotalOfSome(line))
            return true;
        const bool headed = named && !lineOf(m_open[*named]).hasFigures;
        return (strength >= Strength::Strong || headed) && takeUnequalTotal(line, named, closing);
    }

    /// Whether the line is the open items from `start` on, each added or, where `subtracts` says so, taken
    /// away.
    bool isBalanceOf(size_t line, size_t start, const std::function<bool(size_t)> &subtracts) const
    {
        int agreeing = 0;
        for (size_t figure = 0; figure < m_ledger.figures.size(); ++figure) {
            const double stated = m_ledger.figure(line, figure);
            if (std::isnan(stated) || m_ledger.figures[figure].isRate)
                continue;
            double sum = 0;
            int terms = 0;
            for (size_t at = start; at < m_open.size(); ++at) {
                const double value = m_ledger.figure(m_open[at].line, figure);
                sum += std::isnan(value) ? 0 : (subtracts(at - start) ? -value : value);
                terms += int(value != 0 && !std::isnan(value));
            }
            if (std::abs(stated - sum) >
                std::min(m_ledger.figures[figure].step * terms / 2, 2e-3 * std::abs(stated)) + 1e-6)
                return false;
            agreeing += int(terms >= 2 || m_open[start].isGroup());
        }
        return agreeing > 0;
    }

    bool isSomeBalanceOf(size_t line, size_t start) const
    {
        constexpr size_t fewEnoughToTryAll = 6;
        const size_t count = m_open.size() - start;
        // Income comes first, and then what is taken from it.
        for (size_t added = count == 1 ? 0 : 1; added <= count; ++added) {
            if (isBalanceOf(line, start, [added](size_t at) { return at >= added; }))
                return true;
        }
        for (unsigned signs = 0; count <= fewEnoughToTryAll && signs < 1U << count; signs += 2) {
            if (isBalanceOf(line, start, [signs](size_t at) { return (signs >> at & 1) != 0; }))
                return true;
        }
        return false;
    }

    /// Whether it is not the first of a run of details.
    bool standsAlone(size_t line) const
    {
        return line + 1 == m_ledger.size() || m_ledger.lines[line].row->style.bold ||
               !m_ledger.lines[line + 1].hasFigures || m_ledger.lines[line + 1].afterGap;
    }

    /// Gross profit and its kin: a difference of what came before.
    bool takeResult(size_t line)
    {
        constexpr size_t mostTerms = 60;
        constexpr size_t mostUnnamedTerms = 4;
        const Ledger::Line &own = m_ledger.lines[line];
        const bool called =
            (own.said.kind == RowLabel::Kind::Result || own.said.kind == RowLabel::Kind::Change) &&
            !own.said.mayBeName;
        // "Net" may be a thing that is sold, so it takes a long figure or a layout to be a result.
        const double digits = std::abs(m_ledger.figure(line, 0)) / m_ledger.figures[0].step;
        const bool perhaps =
            own.said.kind == RowLabel::Kind::Result &&
            ((digits >= 1e4 && std::fmod(std::round(digits), 100) != 0) || own.row->style.bold);
        if (!called && !perhaps && !standsAlone(line))
            return false;
        for (size_t terms = 1; terms <= std::min(m_open.size(), called ? mostTerms : mostUnnamedTerms);
             ++terms) {
            const size_t start = m_open.size() - terms;
            // With no telling label, it must follow from totals alone, and stand outside any section.
            if (!called && !m_open[start].isGroup() && (!perhaps || !lineOf(m_open[start]).hasFigures))
                return false;
            const bool enough = terms >= 2 || (called && m_open[start].isGroup());
            m_budget -= qint64(terms);
            if (enough && (start == 0 || m_open[start].isGroup()) && m_budget > 0 &&
                isSomeBalanceOf(line, start)) {
                const size_t first = m_open[start].first;
                m_outline.roles[line] = Outline::Role::Result;
                ++m_outline.confirmed;
                m_open.resize(start);
                m_open.push_back({line, first, line});
                return true;
            }
        }
        return false;
    }

    const Ledger &m_ledger;
    Outline m_outline;
    const TotalsBelow *m_earlier;
    /// Steps left.
    qint64 m_budget;
    OutlineItems m_open;
    int m_unexplained = 0;
    /// Lines that are called totals, yet are parts of one that adds up.
    std::set<size_t> m_counted;
    std::set<std::tuple<Strength, bool, int>> m_forms;
};
} // namespace

void markTotalsBelow(const Ledger &ledger, const OutlineItems &items, Outline &outline)
{
    TotalsBelow first(ledger, outline, nullptr);
    first.walk(items);
    const int confirmed = first.outline().confirmed - outline.confirmed;
    // A company called Total has a line for every year, and one of them may add up by chance.
    if (confirmed * 2 < first.unexplained()) {
        if (confirmed == 0 || first.outline().surprise - outline.surprise >= 4)
            outline = first.outline();
        return;
    }
    if (first.outline().confirmed == 0) {
        outline = first.outline();
        return;
    }
    TotalsBelow second(ledger, outline, &first);
    second.walk(items);
    outline = (second.outline().confirmed >= first.outline().confirmed ? second : first).outline();
}

} // namespace rowan
