#include "import/layout/body.h"

#include "import/report/labels.h"

namespace rowan {

namespace {
using Reason = SetAside::Reason;

/// The rows at a block's end that wait for the next block, in case they are closing notes.
constexpr size_t footerRows = 48;

std::string_view firstFilled(const Row &row)
{
    const auto found =
        std::ranges::find_if(row.cells, [](std::string_view cell) { return !trimmed(cell).empty(); });
    return found == row.cells.end() ? std::string_view() : trimmed(*found);
}

bool opensLikeNote(std::string_view text)
{
    static const WordSet openers(
        "source sources note notes footnote footnotes quelle fonte fuente nota hinweis stand "
        "generated exported printed created updated downloaded copyright");
    const size_t end = text.find_first_of(": ");
    if (end != std::string_view::npos && openers.contains(asciiLower(text.substr(0, end))))
        // "Source: x" and "Printed on 3 May" are notes, while "Source Ltd" may be a name.
        return text[end] == ':' || std::ranges::count(text, ' ') >= 2;
    const bool footnoteMark =
        text.size() > 4 && (text[0] == '(' || text[0] == '[') && (text[2] == ')' || text[2] == ']');
    return footnoteMark || text.starts_with('*') || text.starts_with("©") || text.starts_with("# ") ||
           text.starts_with("___");
}

bool isSummaryLabel(std::string_view text)
{
    const RowLabel::Kind kind = readRowLabel(text).kind;
    return kind != RowLabel::Kind::None && kind != RowLabel::Kind::Result;
}

/// A line across a printed table.
bool isDrawnLine(const Row &row)
{
    return row.text.size() >= 8 && row.text[2] == row.text[3] && (row.text[2] == '-' || row.text[2] == '=') &&
           row.text[4] == row.text[3] && row.text.find_first_not_of("-=+| ") == std::string_view::npos &&
           row.declared.empty();
}

/// The start of the last `footerRows` rows that are not blank.
size_t startOfFooter(std::span<const Row> block)
{
    size_t start = block.size();
    for (size_t held = 0; start > 0 && held < footerRows;)
        held += !block[--start].isBlank();
    return start;
}
} // namespace

Body::Body(std::span<const Row> head, Shape shape, const Header &header, const TableChoices &choices)
    : m_tidy(true), m_shape(std::move(shape)), m_width(size_t(header.names.size())),
      m_keepAllRows(choices.keepAllRows)
{
    if (header.rowCount > 0)
        m_header.assign(head[header.firstRow].cells.begin(), head[header.firstRow].cells.end());
    const auto below = head.subspan(header.endRow());
    m_doubleSpaced =
        below.size() > 3 && std::ranges::adjacent_find(below, [](const Row &one, const Row &next) {
                                return !one.isBlank() && !next.isBlank();
                            }) == below.end();
    // Some programs leave out the empty cells at a row's end. Then short rows are a habit, not an accident.
    const auto rows = below.first(endOfTable(below));
    const auto shortRows = size_t(std::ranges::count_if(rows, [this](const Row &row) {
        return row.cells.size() < m_width && row.filled() >= 2 && m_shape.fit(row).words == 0 &&
               !readsLikeNote(row);
    }));
    // It takes two rows and an eighth of all, or a header that is wider than the usual row.
    m_padShortRows = choices.padShortRows || (shortRows >= 2 && shortRows * 8 >= rows.size()) ||
                     (shortRows > 0 && m_shape.width() < m_width);
}

bool Body::fits(const Row &row) const
{
    if (row.cells.size() == m_width)
        return true;
    if (row.cells.size() < m_width) {
        const bool lacksOnlyUnnamed =
            m_header.size() == m_width &&
            std::ranges::all_of(std::span(m_header).subspan(row.cells.size()), &std::string::empty);
        return (m_padShortRows || lacksOnlyUnnamed) && !row.text.starts_with('#');
    }
    // Empty cells beyond the last column are harmless, unless an extra separator has pushed the values along.
    return row.extent() <= m_width && m_shape.fit(row).words == 0;
}

bool Body::repeatsHeader(const Row &row) const
{
    return m_header.size() > 1 && row.cells.size() == m_header.size() && row.cells[1] == m_header[1] &&
           std::ranges::equal(row.cells, m_header);
}

bool Body::couldBeNote(const Row &row) const
{
    if (row.isBlank() || opensLikeNote(firstFilled(row)))
        return m_shape.fit(row).values == 0 || !fits(row);
    // A closing balance, with a word where the date belongs.
    if (m_shape.holdsValues(0) && row.filled() < m_shape.filled() && row.read(0).kind == CellKind::Word &&
        !isSummaryLabel(row.cell(0)))
        return true;
    // A note fills few of the cells that a row does, and none with a value.
    return m_width > 1 && (row.filled() == 1 || row.filled() * 3 <= m_shape.filled()) &&
           m_shape.fit(row).values == 0;
}

bool Body::readsLikeNote(const Row &row) const
{
    const std::string_view text = firstFilled(row);
    // Seven words, or a colon, are more than a label has.
    const bool sentence = row.filled() == 1 && m_shape.hasValueColumns() &&
                          (std::ranges::count(text, ' ') >= 6 || text.contains(": ") || text.contains("："));
    return sentence || (opensLikeNote(text) && m_shape.hasValueColumns()) ||
           (row.filled() == 1 && m_width > 1 && m_shape.fit(row).words > 0 && m_shape.holdsValues(0));
}

/// The row that heads another table, or the block's size.
size_t Body::endOfTable(std::span<const Row> block) const
{
    if (m_keepAllRows || m_width == 1)
        return block.size();
    bool afterGap = false;
    bool afterTitle = false;
    size_t rows = size_t(m_taken);
    for (size_t index = 0; index < block.size(); ++index) {
        const Row &row = block[index];
        const bool ordinary = row.cells.size() == m_width && !row.cells[0].empty() && !row.cells[1].empty();
        if (ordinary && !afterGap) {
            ++rows;
            continue;
        }
        if (row.filled() <= 1) {
            afterTitle = afterGap && (afterTitle || !row.isBlank());
            afterGap = afterGap || (row.isBlank() && !m_doubleSpaced);
            continue;
        }
        // The same header again, with no title, is a page break or two exports joined.
        if (rows > 0 && (afterGap || row.cells.size() != m_width) && (afterTitle || !repeatsHeader(row)) &&
            opensTable(block.subspan(index))) {
            const Shape::Fit fit = m_shape.fit(row);
            const bool otherWidth = row.cells.size() != m_width && !m_padShortRows;
            // One word among values may be a bad cell, so it opens a table only after a gap.
            if (otherWidth || fit.words >= 2 || (fit.words == 1 && afterGap) ||
                (afterGap && m_shape.fit(block[index + 1]).words > 0))
                return index;
        }
        ++rows;
        afterGap = afterTitle = false;
    }
    return block.size();
}

/// A last row with only its label filled is data, unless it stands apart or reads like a sentence.
size_t Body::startOfNotes(std::span<const Row> rows) const
{
    size_t start = rows.size();
    while (!m_keepAllRows && start > 0 && couldBeNote(rows[start - 1]))
        --start;
    while (start < rows.size() &&
           (rows[start].isBlank() ? m_doubleSpaced
                                  : !readsLikeNote(rows[start]) && !rows[start].text.starts_with("__")))
        ++start;
    return start;
}

Body::Selection Body::select(std::span<const Row> block, bool atEnd, AsideLog &aside)
{
    Selection selection{.used = block.size(), .last = atEnd};
    selection.rows.reserve(block.size());
    if (!m_tidy) {
        for (const Row &row : block)
            selection.rows.push_back(&row);
        return selection;
    }
    size_t end = endOfTable(block);
    // A header at the very end of a block is judged again with the rows that follow it.
    const bool another = end < block.size() && (atEnd || end + 3 <= block.size());
    if (another) {
        if (end > 0 && block[end - 1].filled() == 1 && couldBeNote(block[end - 1]))
            --end;
        m_nextTableLine = block[end].line;
    }
    selection.last = atEnd || another;
    selection.used = selection.last ? end : startOfFooter(block);
    const size_t notes = selection.last ? startOfNotes(block.first(end)) : selection.used;
    for (size_t index = 0; index < selection.used; ++index) {
        const Row &row = block[index];
        if (row.isBlank() &&
            (m_width > 1 || m_doubleSpaced || index >= notes || m_taken + std::ssize(selection.rows) == 0))
            continue;
        if (index >= notes || (!m_keepAllRows && m_width > 1 && isDrawnLine(row))) {
            aside.addRow(Reason::Note, row);
        } else if (m_admitsLabels && !fits(row) && row.cells.size() < m_width && row.filled() == 1) {
            selection.rows.push_back(&row);
            selection.loneLabels.push_back(row.line);
        } else if (!fits(row)) {
            aside.addRow(Reason::Ragged, row);
            ++m_ragged;
        } else if (!m_keepAllRows && repeatsHeader(row)) {
            aside.addRow(Reason::RepeatedHeader, row);
        } else {
            selection.rows.push_back(&row);
        }
    }
    m_taken += std::ssize(selection.rows);
    return selection;
}

} // namespace rowan
