#include "import/report/outline.h"

#include "base/vocabulary.h"

#include <set>

namespace rowan {

namespace {
bool hasSameOuterKeys(const Ledger &ledger, size_t line, size_t other, size_t index)
{
    return std::ranges::all_of(std::views::iota(size_t(0), index), [&](size_t outer) {
        return ledger.key(line, outer) == ledger.key(other, outer);
    });
}

bool isCalledATotal(const Ledger::Line &line)
{
    const bool standsAlone = line.depth / Ledger::depthOfAColumn == int(line.saidAt) + 1;
    return line.said.strength >= RowLabel::Strength::Strong ||
           (line.said.strength == RowLabel::Strength::Fair && standsAlone);
}

/// A column that merely has gaps repeats its values, or starts a group with one.
bool isWrittenOnce(const Ledger &ledger, size_t index, const std::vector<size_t> &lines)
{
    std::set<std::string_view> seen;
    size_t starts = 0;
    size_t gaps = 0;
    size_t gapsBesideLabels = 0;
    for (size_t at = 0; at < lines.size(); ++at) {
        const size_t line = lines[at];
        if (at == 0 || !hasSameOuterKeys(ledger, line, lines[at - 1], index))
            seen.clear();
        if (const std::string_view label = ledger.key(line, index); !label.empty()) {
            ++starts;
            if (!seen.insert(label).second)
                return false;
            continue;
        }
        const bool labelled = ledger.lines[line].depth >= int(index + 2) * Ledger::depthOfAColumn;
        if (seen.empty() && labelled)
            return false;
        ++gaps;
        gapsBesideLabels += labelled;
    }
    const auto namesAGroup = [&](const Ledger::Line &line) {
        return isCalledATotal(line) && (line.saidAt > index || seen.contains(line.said.name) ||
                                        (line.saidAt == index && &line != &ledger.lines.back()));
    };
    return gapsBesideLabels > 0 && gapsBesideLabels * 2 >= gaps &&
           ((starts >= 2 && gaps * 5 >= lines.size() * 2) ||
            (gaps * 5 >= lines.size() && std::ranges::any_of(ledger.lines, namesAGroup)));
}
} // namespace

void markContinuations(const Ledger &ledger, Outline &outline)
{
    if (ledger.keys.size() < 2 || !ledger.keys[0].holdsDates)
        return;
    for (size_t line = 1; line < ledger.size(); ++line) {
        const Ledger::Line &own = ledger.lines[line];
        if (own.hasFigures || own.afterGap || !ledger.key(line, 0).empty() || own.row->filled() != 1)
            continue;
        const size_t column = own.row->extent() - 1;
        const Ledger::Line &above = ledger.lines[line - 1];
        if ((above.hasFigures || outline.roles[line - 1] == Outline::Role::Continuation) &&
            above.row->read(column).kind == CellKind::Word)
            outline.roles[line] = Outline::Role::Continuation;
    }
}

void fillLabelsDown(Ledger &ledger, const QStringList &names, const Outline &outline)
{
    static const Vocabulary optional(
        u"note notes comment comments remark remarks flag email phone middle suffix title nickname coupon bemerkung observação 备注");
    for (size_t index = 0; index + 1 < ledger.leadingKeys; ++index) {
        std::vector<size_t> judged;
        for (size_t line = 0; line < ledger.size(); ++line) {
            // A group's label may be written beside its total.
            const bool opensGroup = ledger.lines[line].saidAt > index && !ledger.key(line, index).empty() &&
                                    line + 1 < ledger.size() && ledger.key(line + 1, index).empty();
            if ((!isCalledATotal(ledger.lines[line]) || opensGroup) &&
                outline.roles[line] == Outline::Role::Detail)
                judged.push_back(line);
        }
        // A total may itself have a line for each year.
        const auto firstLabel =
            std::ranges::find_if(judged, [&](size_t line) { return !ledger.key(line, index).empty(); });
        if (isCalledATotal(ledger.lines[0]) && ledger.lines[0].saidAt == index &&
            !ledger.key(0, index + 1).empty())
            judged.erase(judged.begin(), firstLabel);
        if (!isWrittenOnce(ledger, index, judged) ||
            optional.foundIn(names[qsizetype(ledger.keys[index].column)]))
            continue;
        for (size_t line = 1; line < ledger.size(); ++line) {
            Ledger::Line &own = ledger.lines[line];
            const Ledger::Line &above = ledger.lines[line - 1];
            const bool hasInnerLabel = own.depth >= int(index + 2) * Ledger::depthOfAColumn;
            if (!ledger.key(line, index).empty() || !hasInnerLabel ||
                !hasSameOuterKeys(ledger, line, line - 1, index))
                continue;
            ledger.setKey(line, index, ledger.key(line - 1, index));
            if (own.said.kind == RowLabel::Kind::None && above.saidAt == index && above.depth >= own.depth) {
                own.said = above.said;
                own.saidAt = index;
            }
        }
    }
}

} // namespace rowan
