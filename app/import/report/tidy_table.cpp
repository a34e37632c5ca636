#include "import/report/tidy_table.h"

#include "import/report/outline.h"

namespace rowan {

namespace {
std::string_view kindOf(Outline::Role role)
{
    constexpr std::array<std::string_view, 6> kinds{totalKind,    "statistic",     "result",
                                                    "percentage", "part of a row", "outside the total"};
    return kinds.at(size_t(role) - size_t(Outline::Role::Total));
}

/// For each line, the names of the groups around it, outermost first. None if there are no such groups.
std::vector<std::vector<std::string_view>> sectionsOf(const Ledger &ledger, Outline outline)
{
    std::erase_if(outline.groups, [](const Outline::Group &group) { return group.name.empty(); });
    std::vector<std::vector<std::string_view>> sections(outline.groups.empty() ? 0 : ledger.size());
    std::ranges::stable_sort(outline.groups, std::greater(),
                             [](const Outline::Group &group) { return group.last - group.first; });
    // Running totals each contain the one before, and would make a column for every one of them.
    constexpr size_t mostLevels = 30;
    std::vector<size_t> levels(sections.size());
    const auto isTooDeep = [&levels](const Outline::Group &group) {
        const auto lines = std::span(levels).subspan(group.first, group.last - group.first + 1);
        if (levels[group.first] >= mostLevels || levels[std::min(group.first + 1, group.last)] >= mostLevels)
            return true;
        for (size_t &level : lines)
            ++level;
        return false;
    };
    std::ranges::reverse(outline.groups);
    std::erase_if(outline.groups, isTooDeep);
    std::ranges::reverse(outline.groups);
    const auto isDetail = [](Outline::Role role) { return role == Outline::Role::Detail; };
    for (const Outline::Group &group : outline.groups) {
        std::vector<size_t> lines;
        bool saidAlready = true;
        for (size_t line = group.first; line <= group.last; ++line) {
            if (!group.lane.empty() && !ledger.hasKey(line, group.lane))
                continue;
            lines.push_back(line);
            saidAlready =
                saidAlready &&
                (!isDetail(outline.roles[line]) ||
                 (ledger.hasKey(line, group.name) && !sameLabel(ledger.lines[line].label, group.name)));
        }
        const auto isInLane = [&](size_t line) {
            return isDetail(outline.roles[line]) && (group.lane.empty() || ledger.hasKey(line, group.lane));
        };
        const bool coversAll =
            !group.fromHeading &&
            std::ranges::none_of(std::views::iota(size_t(0), group.first) | std::views::reverse, isInLane) &&
            std::ranges::none_of(std::views::iota(group.last + 1, ledger.size()), isInLane);
        for (const size_t line : saidAlready || coversAll ? std::vector<size_t>() : lines)
            sections[line].push_back(group.name);
    }
    return sections;
}

/// Tries both readings of "1.234", and notes in `marks` the one under which more totals add up.
std::pair<Ledger, Outline> bestOutline(std::span<const Row *const> rows, const QStringList &names,
                                       std::map<int, DecimalMark> &marks)
{
    Ledger ledger(rows, names, true);
    Outline outline = findOutline(ledger, names);
    const auto isOpen = [](const Ledger::Figures &figures) {
        return figures.openMark != DecimalMark::Unknown;
    };
    if (std::ranges::none_of(ledger.figures, isOpen))
        return {std::move(ledger), std::move(outline)};
    Ledger other(rows, names, false);
    Outline otherOutline = findOutline(other, names);
    const auto fit = [](const Outline &found) {
        return std::pair(found.confirmed, -std::ssize(found.oddities));
    };
    const bool settled = fit(outline) != fit(otherOutline) && outline.confirmed + otherOutline.confirmed > 0;
    if (settled && fit(otherOutline) > fit(outline)) {
        ledger = std::move(other);
        outline = std::move(otherOutline);
    }
    for (const Ledger::Figures &figures : ledger.figures) {
        if (settled && isOpen(figures))
            marks[int(figures.column)] = figures.openMark;
    }
    return {std::move(ledger), std::move(outline)};
}

class Tidier
{
public:
    Tidier(const Ledger &ledger, const Outline &outline, size_t width, TidyTable &table)
        : m_ledger(ledger), m_outline(outline), m_width(width), m_table(table)
    {
    }

    void addSections()
    {
        m_sections = sectionsOf(m_ledger, m_outline);
        size_t depth = 0;
        for (size_t line = 0; line < m_sections.size(); ++line)
            depth =
                std::max(depth, m_outline.roles[line] == Outline::Role::Detail ? m_sections[line].size() : 0);
        for (size_t level = 0; level < depth; ++level)
            m_table.sectionNames << (level == 0
                                         ? u"section"_s
                                         : (level == 1 ? u"subsection"_s : u"subsection_%1"_s.arg(level)));
    }

    /// The line with its labels filled in, its description whole, and its sections after it.
    const Row *filled(size_t line, std::string_view kind = {})
    {
        const Row &row = *m_ledger.lines[line].row;
        std::vector<std::pair<size_t, std::string_view>> changes;
        for (size_t index = 0; index < m_ledger.leadingKeys; ++index) {
            const size_t column = m_ledger.keys[index].column;
            const std::string_view key = m_ledger.key(line, index);
            if (trimmed(row.cell(column)).empty() && !key.empty() &&
                !m_table.filledColumns.contains(int(column)))
                m_table.filledColumns << int(column);
            // An indent has done its work once the sections are named.
            if (key != row.cell(column) && (trimmed(row.cell(column)).empty() || !m_sections.empty()))
                changes.emplace_back(column, key);
        }
        std::map<size_t, std::string> joined;
        for (size_t next = line + 1;
             next < m_ledger.size() && m_outline.roles[next] == Outline::Role::Continuation; ++next) {
            const Row &rest = *m_ledger.lines[next].row;
            const size_t column = rest.extent() - 1;
            joined.try_emplace(column, row.cell(column)).first->second.append(" ").append(rest.cell(column));
        }
        for (const auto &[column, text] : joined)
            changes.emplace_back(column, m_table.store.keep(text));
        const auto depth = size_t(m_table.sectionNames.size());
        for (size_t level = 0; level < depth; ++level)
            changes.emplace_back(m_width + level, level < m_sections[line].size() ? m_sections[line][level]
                                                                                  : std::string_view());
        if (!kind.empty())
            changes.emplace_back(m_width + depth, kind);
        return changes.empty() ? &row : m_table.store.changed(row, changes);
    }

private:
    const Ledger &m_ledger;
    const Outline &m_outline;
    size_t m_width;
    TidyTable &m_table;
    std::vector<std::vector<std::string_view>> m_sections;
};
} // namespace

TidyTable tidyTable(std::span<const Row *const> rows, const QStringList &names, bool asWritten)
{
    using Role = Outline::Role;
    TidyTable table;
    const auto [ledger, outline] = bestOutline(rows, names, table.marks);
    const auto width = size_t(names.size());
    Tidier tidier(ledger, outline, width, table);
    if (!asWritten)
        tidier.addSections();
    for (size_t line = 0; line < ledger.size(); ++line) {
        const Role role = outline.roles[line];
        if (role >= Role::Total) {
            table.summaries.push_back(asWritten ? table.store.changed(*rows[line], {{width, kindOf(role)}})
                                                : tidier.filled(line, kindOf(role)));
            table.setAside.emplace_back(
                role == Role::Outside ? SetAside::Reason::Outside : SetAside::Reason::Total, rows[line]);
            table.hasChanges = table.hasChanges || role == Role::Change;
        } else if (asWritten || role == Role::Detail) {
            table.details.push_back(asWritten ? rows[line] : tidier.filled(line));
        } else {
            table.setAside.emplace_back(role == Role::Heading ? SetAside::Reason::Heading
                                                              : SetAside::Reason::Continuation,
                                        rows[line]);
        }
    }
    for (const Outline::Oddity &odd : outline.oddities) {
        const Ledger::Line &line = ledger.lines[odd.line];
        const double stated = ledger.figure(odd.line, odd.figure);
        if (!std::isnan(stated))
            table.oddTotals.append(
                {line.row->line,
                 fromUtf8(line.said.kind == RowLabel::Kind::None ? line.label
                                                                 : ledger.key(odd.line, line.saidAt))
                     .left(200),
                 int(ledger.figures[odd.figure].column), stated, odd.sum,
                 outline.roles[odd.line] == Role::Detail});
    }
    std::ranges::sort(table.oddTotals, {}, &StatedTotal::line);
    return table;
}

} // namespace rowan
