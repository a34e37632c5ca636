#include "import/report/outline.h"

#include <map>

namespace rowan {

namespace {
/// The keys that tell one total of `totals` from another. A code that only spells "Total" again is none.
std::vector<size_t> keysBeside(const Ledger &ledger, size_t index, const std::vector<size_t> &totals)
{
    std::vector<size_t> keys;
    for (size_t other = 0; other < ledger.keys.size(); ++other) {
        const std::string_view first = ledger.key(totals[0], other);
        const auto isFirst = [&](size_t line) { return ledger.key(line, other) == first; };
        const bool counts =
            ledger.keys[other].holdsNumbers && other == 0 && index > 0 && ledger.keys.size() > 2;
        if (other != index && !counts && !std::ranges::all_of(totals, isFirst))
            keys.push_back(other);
    }
    return keys;
}

void markMargin(const Ledger &ledger, size_t index, std::string_view label, const std::vector<size_t> &totals,
                Outline &outline)
{
    const std::vector<size_t> keys = keysBeside(ledger, index, totals);
    const auto keyOf = [&](size_t line) {
        std::string joined;
        for (const size_t other : keys)
            joined.append(ledger.key(line, other)).push_back('\0');
        return joined;
    };
    std::unordered_map<std::string, PartSums> parts;
    for (size_t line = 0; line < ledger.size() && !keys.empty(); ++line) {
        const bool counts =
            outline.roles[line] == Outline::Role::Detail || outline.roles[line] == Outline::Role::Total;
        if (counts && ledger.key(line, index) != label)
            parts.try_emplace(keyOf(line), ledger).first->second.add(line);
    }
    Outline tried = outline;
    std::vector<size_t> unequal;
    for (const size_t line : totals) {
        const auto own = parts.find(keyOf(line));
        const Agreement found = own == parts.end() ? Agreement() : own->second.compare(line);
        if (found.holds())
            tried.confirm(line, found);
        else if (own != parts.end() && own->second.parts() > 0)
            unequal.push_back(line);
    }
    const int confirmed = tried.confirmed - outline.confirmed;
    const double needed = readRowLabel(label).strength >= RowLabel::Strength::Strong ? 1 : 4;
    if (confirmed < 2 || confirmed < std::ssize(unequal) || tried.surprise - outline.surprise < needed)
        return;
    for (const size_t line : unequal) {
        // The last may be the total of everything, under the label of the last group.
        if (line + 1 == ledger.size())
            continue;
        tried.roles[line] = Outline::Role::Total;
        if (const Agreement found = parts.at(keyOf(line)).compare(line); found.disagreeing > 0)
            tried.noteOddity(line, found);
    }
    outline = tried;
}
} // namespace

void markMargins(const Ledger &ledger, Outline &outline)
{
    constexpr size_t mostLabels = 8;
    std::map<std::pair<size_t, std::string_view>, std::vector<size_t>> totals;
    for (size_t line = 0; line < ledger.size() && ledger.keys.size() > 1; ++line) {
        const Ledger::Line &own = ledger.lines[line];
        if (own.said.kind != RowLabel::Kind::Total || outline.roles[line] != Outline::Role::Detail ||
            !own.hasFigures)
            continue;
        for (size_t index = 0; index < ledger.keys.size(); ++index) {
            const RowLabel said = readRowLabel(ledger.key(line, index));
            if (said.kind == RowLabel::Kind::Total && said.name.empty())
                totals[{index, ledger.key(line, index)}].push_back(line);
        }
    }
    std::erase_if(totals, [](const auto &entry) { return entry.second.size() < 2; });
    for (const auto &[place, lines] : totals | std::views::take(mostLabels))
        markMargin(ledger, place.first, place.second, lines, outline);
}

} // namespace rowan
