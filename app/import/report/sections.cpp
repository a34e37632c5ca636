#include "import/report/outline.h"

#include <map>

namespace rowan {

namespace {
bool hasOnlyALabel(const Ledger::Line &line)
{
    return !line.hasFigures && !line.label.empty() && line.row->filled() == 1;
}

bool isInCapitals(std::string_view text)
{
    return std::ranges::any_of(text, isLetter) &&
           std::ranges::none_of(text, [](char c) { return c >= 'a' && c <= 'z'; });
}

/// Whether a line is set off from the next as a heading is. Without that, it may be a row whose figures are
/// missing.
bool looksLikeHeading(const Ledger::Line &own, const Ledger::Line &next)
{
    return own.depth % Ledger::depthOfAColumn < next.depth % Ledger::depthOfAColumn ||
           own.label.ends_with(':') || (own.row->style.bold && !next.row->style.bold) || own.wordForPeriod;
}

/// Whether the lines with only a label, which the table starts with, are all headings.
bool isInSections(const Ledger &ledger, const Outline &outline, const std::vector<size_t> &bare)
{
    if (bare.size() < 2 || bare[0] != 0 || bare.back() + 1 == ledger.size())
        return false;
    const auto forAll = [&](auto test) { return std::ranges::all_of(bare, test); };
    const auto followsABreak = [&](size_t line) {
        return line == 0 || ledger.lines[line].afterGap || outline.roles[line - 1] >= Outline::Role::Total ||
               hasOnlyALabel(ledger.lines[line - 1]);
    };
    const auto isAnyBreak = [&](size_t line) {
        return line > 0 && followsABreak(line) && !hasOnlyALabel(ledger.lines[line - 1]);
    };
    if (forAll(followsABreak) && std::ranges::any_of(bare, isAnyBreak))
        return true;
    if (forAll([&](size_t line) { return isInCapitals(ledger.lines[line].label); }) &&
        std::ranges::count_if(ledger.lines, isInCapitals, &Ledger::Line::label) * 2 <=
            std::ssize(ledger.lines) + std::ssize(bare))
        return true;
    // Where all other lines fill a second label, or several figures, these are not lines like them.
    const size_t usual = ledger.keys.size() + ledger.figures.size();
    const auto full = size_t(std::ranges::count_if(
        ledger.lines, [usual](const Ledger::Line &line) { return line.row->filled() >= usual; }));
    const bool steppedIn = forAll([&](size_t line) {
        return ledger.lines[line].depth < ledger.lines[line + 1].depth ||
               hasOnlyALabel(ledger.lines[line + 1]);
    });
    return steppedIn || (usual >= 4 && full + bare.size() == ledger.size() && bare.size() >= 3 &&
                         bare.size() * 3 <= ledger.size() &&
                         forAll([&](size_t line) { return ledger.lines[line + 1].hasFigures; }));
}

/// Gives each heading that no total closes the lines up to the next of its rank.
void addOpenSections(const Ledger &ledger, const std::vector<size_t> &headings, Outline &outline)
{
    constexpr int mostRanks = 10;
    const auto isHeading = [&outline](size_t line) {
        return line < outline.roles.size() && outline.roles[line] == Outline::Role::Heading;
    };
    // Of headings at the same depth, one that stands directly above another ranks higher.
    const auto rankOf = [&](size_t line) {
        int below = 0;
        while (below < mostRanks && isHeading(line + size_t(below) + 1))
            ++below;
        return std::pair(ledger.lines[line].depth, -below);
    };
    std::map<size_t, size_t> totalsByStart;
    for (size_t group = 0; group < outline.groups.size(); ++group) {
        if (!outline.groups[group].fromHeading)
            totalsByStart.try_emplace(outline.groups[group].first, group);
    }
    for (const size_t heading : headings) {
        const auto rank = rankOf(heading);
        size_t last = heading;
        while (last + 1 < ledger.size() && outline.roles[last + 1] != Outline::Role::Result &&
               (!isHeading(last + 1) || rankOf(last + 1) > rank))
            ++last;
        // The total of just these lines adds no name of its own.
        for (const size_t start : {heading, heading + 1}) {
            if (const auto own = totalsByStart.find(start);
                own != totalsByStart.end() && outline.groups[own->second].last <= last &&
                (outline.groups[own->second].last == last ||
                 outline.roles[outline.groups[own->second].last + 1] >= Outline::Role::Total)) {
                outline.groups[own->second].name = {};
                last = outline.groups[own->second].last;
            }
        }
        outline.groups.push_back({bareLabel(ledger.lines[heading].label), heading, last, {}, true});
    }
}
} // namespace

void markSections(const Ledger &ledger, Outline &outline)
{
    std::vector<size_t> bare;
    for (size_t line = 0; line < ledger.size(); ++line) {
        if (hasOnlyALabel(ledger.lines[line]) && outline.roles[line] <= Outline::Role::Heading)
            bare.push_back(line);
    }
    // A list where most rows have no figure has no headings to tell from them.
    if (bare.empty() || bare.size() * 3 > ledger.size() * 2)
        return;
    const bool all = isInSections(ledger, outline, bare);
    const bool someClosed = std::ranges::contains(outline.roles, Outline::Role::Heading);
    std::vector<size_t> headings;
    for (const size_t line : bare | std::views::reverse) {
        if (outline.roles[line] == Outline::Role::Heading || line + 1 == ledger.size())
            continue;
        const bool leadsRows =
            ledger.lines[line + 1].hasFigures || outline.roles[line + 1] == Outline::Role::Heading;
        const bool opens = line == 0 || outline.roles[line - 1] >= Outline::Role::Total;
        if (all || (leadsRows && (looksLikeHeading(ledger.lines[line], ledger.lines[line + 1]) ||
                                  (someClosed && opens)))) {
            outline.roles[line] = Outline::Role::Heading;
            headings.push_back(line);
        }
    }
    addOpenSections(ledger, headings, outline);
}

} // namespace rowan
