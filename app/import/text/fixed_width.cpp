#include "import/text/fixed_width.h"

#include "import/cells/cell.h"

#include <ranges>

namespace rowan {

namespace {
struct PlacedWord
{
    std::string_view text;
    Stretch place;
};
using PlacedWords = std::vector<PlacedWord>;

PlacedWords placedWords(std::string_view line)
{
    PlacedWords words;
    size_t place = 0;
    // A header that is commented out still stands over its columns.
    const size_t first = line.starts_with("# ") ? 1 : 0;
    for (size_t at = 0; at < line.size(); ++at) {
        place += (line[at] & 0xc0) != 0x80;
        if (line[at] == ' ' || at < first)
            continue;
        if (at == 0 || line[at - 1] == ' ')
            words.push_back({line.substr(at, 0), {place - 1}});
        words.back().text = {words.back().text.data(), words.back().text.size() + 1};
        words.back().place.end = place;
    }
    return words;
}

bool isValueWord(const PlacedWord &word)
{
    return Cell(word.text).isValue();
}

/// Words one space apart belong together, unless both are numbers.
FixedColumns phrasesOf(const PlacedWords &words)
{
    const auto isNumber = [](const PlacedWord &word) { return Cell(word.text).kind == CellKind::Number; };
    FixedColumns phrases;
    for (size_t at = 0; at < words.size(); ++at) {
        if (at > 0 && words[at].place.start == phrases.back().end + 1 &&
            !(isNumber(words[at]) && isNumber(words[at - 1])))
            phrases.back().end = words[at].place.end;
        else
            phrases.push_back(words[at].place);
    }
    return phrases;
}

bool crosses(const Stretch &stretch, const FixedColumns &columns)
{
    return std::ranges::count_if(columns,
                                 [&stretch](const Stretch &column) { return column.overlaps(stretch); }) > 1;
}

/// Widens the columns to take in a line. False, and no change, if it does not keep to them.
bool widen(FixedColumns &columns, const PlacedWords &words)
{
    if (std::ranges::any_of(words,
                            [&columns](const PlacedWord &word) { return crosses(word.place, columns); }))
        return false;
    for (const Stretch &phrase : phrasesOf(words)) {
        // A cell that fills its column is only one space from the next.
        if (crosses(phrase, columns))
            continue;
        const auto next = std::ranges::find_if(
            columns, [&phrase](const Stretch &column) { return column.end > phrase.start; });
        if (next != columns.end() && next->overlaps(phrase))
            *next = {std::min(next->start, phrase.start), std::max(next->end, phrase.end)};
        else
            columns.insert(next, phrase);
    }
    return true;
}

/// The column that a word overlaps, or else the nearest.
size_t columnOf(const Stretch &word, const FixedColumns &columns)
{
    const auto distance = [&word](const Stretch &column) {
        return column.overlaps(word)
                   ? 0
                   : 1 + (column.start >= word.end ? column.start - word.end : word.start - column.end);
    };
    return size_t(std::ranges::min_element(columns, {}, distance) - columns.begin());
}
} // namespace

FixedColumns findFixedColumns(std::string_view head)
{
    constexpr size_t longestLine = 4000;
    std::vector<PlacedWords> lines;
    size_t others = 0;
    for (size_t start = 0, end = 0; start < head.size(); start = end + 1) {
        end = std::min(head.find_first_of("\r\n", start), head.size());
        const std::string_view line = head.substr(start, end - start);
        if (line.size() > longestLine || line.contains('\t'))
            return {};
        if (PlacedWords words = placedWords(line);
            !line.starts_with('#') && std::ranges::any_of(words, isValueWord))
            lines.push_back(std::move(words));
        else
            others += !words.empty();
    }
    if (lines.size() < 2)
        return {};
    // The middle line is least likely to be a title or a note, so the columns grow from there.
    const size_t middle = lines.size() / 2;
    FixedColumns columns = phrasesOf(lines[middle]);
    const size_t usual = columns.size();
    size_t fitting = 0;
    const auto take = [&](const PlacedWords &words) {
        fitting += phrasesOf(words).size() * 2 > usual && widen(columns, words);
    };
    std::ranges::for_each(lines | std::views::drop(middle), take);
    std::ranges::for_each(lines | std::views::take(middle) | std::views::reverse, take);
    const bool padded =
        std::ranges::adjacent_find(lines[middle], [](const PlacedWord &one, const PlacedWord &next) {
            return next.place.start > one.place.end + 1;
        }) != lines[middle].end();
    // Cells that are merely separated by spaces wander, and leave a column wherever they land.
    const bool aligned = usual >= 2 && columns.size() <= usual * 2 && fitting >= 2 &&
                         (lines.size() - fitting) <= 3 + lines.size() / 20;
    return padded && aligned && fitting * 2 >= others ? columns : FixedColumns();
}

void splitFixedWidth(std::string_view line, const FixedColumns &columns, std::vector<std::string_view> &cells)
{
    const PlacedWords words = placedWords(line);
    const FixedColumns phrases = phrasesOf(words);
    const bool isProse = phrases.size() == 1 && crosses(phrases[0], columns);
    if (words.empty() || isProse || std::ranges::any_of(words, [&columns](const PlacedWord &word) {
            return crosses(word.place, columns);
        })) {
        cells.push_back(trimmed(line));
        return;
    }
    const size_t first = cells.size();
    cells.resize(first + columns.size());
    auto phrase = phrases.begin();
    for (const PlacedWord &word : words) {
        phrase += word.place.start >= phrase->end;
        std::string_view &cell =
            cells[first + columnOf(crosses(*phrase, columns) ? word.place : *phrase, columns)];
        cell = cell.empty()
                   ? word.text
                   : std::string_view(std::to_address(cell.begin()), std::to_address(word.text.end()));
    }
}

} // namespace rowan
