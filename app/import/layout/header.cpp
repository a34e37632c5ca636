#include "import/layout/header.h"

#include "import/cells/header_meaning.h"

#include <QRegularExpression>
#include <set>

namespace rowan {

namespace {
constexpr size_t maxHeaderRows = 4;
/// After this many rows of data, a later row of names is no longer the header.
constexpr size_t dataRowsThatSettle = 3;
/// How far below the first wide row a better header is sought.
constexpr size_t searchRows = 60;

/// Only dashes or the like, as database tools underline their headers.
bool isRule(const Row &row)
{
    return !row.isBlank() && std::ranges::all_of(row.cells, [](std::string_view cell) {
        return trimmed(cell).find_first_not_of("-=") == std::string_view::npos;
    });
}

class HeaderFinder
{
public:
    HeaderFinder(std::span<const Row> head, const Shape &shape) : m_head(head), m_shape(shape) {}

    /// The header's rows, or an empty range at the first row of data.
    std::pair<size_t, size_t> find() const
    {
        size_t first = bestStart();
        const size_t end = first < m_head.size() && isHeader(first) ? endOfHeader(first) : first;
        while (first > 0 && end - first < maxHeaderRows) {
            // A row that only other sheets of the workbook use may lie empty within the header.
            const size_t above =
                first - (first > 1 && first < end && m_head[first - 1].isBlank() &&
                                 m_head[first - 2].filled() > 1 && m_head[first - 2].cell(0).empty()
                             ? 2
                             : 1);
            if (!groupsColumns(m_head[above]) || (first != end && !needsGroups(first, end)))
                break;
            first = above;
        }
        return {first, end};
    }

private:
    bool isComment(size_t index) const
    {
        const Row &row = m_head[index];
        const bool marked = row.text.starts_with('#') || row.text.starts_with("//");
        // A header may itself start with "#", so the mark alone does not make a comment.
        return marked &&
               (row.cells.size() != m_shape.width() || (m_shape.width() == 1 && row.text.starts_with("# ")) ||
                (index + 1 < m_head.size() &&
                 (isRowOfNames(index + 1) || m_head[index + 1].text.starts_with("# "))));
    }

    /// Full enough to be a header or a row of data.
    bool isWide(size_t index) const
    {
        const Row &row = m_head[index];
        const size_t filled = row.filled();
        // "Author:,Ann" describes the file.
        const bool labelled =
            trimmed(row.cell(0)).ends_with(':') && filled == 2 && !trimmed(row.cell(1)).ends_with(':');
        // A header may leave the column of row labels unnamed.
        const bool lacksCorner =
            row.cell(0).empty() && filled + 1 == m_shape.width() && row.cells.size() == m_shape.width();
        return (lacksCorner && filled > 0) ||
               (filled * 2 > m_shape.filled() && filled >= std::min<size_t>(m_shape.filled(), 2) &&
                !labelled && !isComment(index));
    }

    bool isRowOfNames(size_t index) const
    {
        size_t next = index + 1;
        while (next < m_head.size() && m_head[next].isBlank())
            ++next;
        return m_shape.namesColumns(m_head[index], next < m_head.size() ? &m_head[next] : nullptr);
    }

    /// The first wide row, unless a later one is plainly the header and the earlier ones only describe the
    /// file.
    size_t bestStart() const
    {
        size_t start = 0;
        while (start < m_head.size() && !isWide(start))
            ++start;
        if (start == m_head.size())
            return size_t(std::ranges::find_if_not(m_head, &Row::isBlank) - m_head.begin());
        bool gap = false;
        size_t dataRows = 0;
        for (size_t index = start;
             index < std::min(m_head.size(), start + searchRows) && dataRows < dataRowsThatSettle; ++index) {
            const Row &row = m_head[index];
            const Shape::Fit fit = m_shape.fit(row);
            if (!isWide(index)) {
                gap = gap || row.isBlank();
            } else if (!isRowOfNames(index)) {
                dataRows += fit.values > 0 && row.filled() >= m_shape.filled();
            } else if (index > start) {
                const Row &earlier = m_head[start];
                // A later row wins if it is fuller, follows "name,value" lines, or stands after a gap.
                const bool fuller = row.filled() > earlier.filled() &&
                                    (earlier.cells.size() == m_shape.width()
                                         ? dataRows == 0 && row.cells.size() == m_shape.width()
                                         : row.cells.size() >= m_shape.width() - 1);
                const bool describes =
                    m_shape.fit(earlier).wrongKind > 0 && fit.words > 0 && earlier.filled() == 2;
                const bool apart =
                    gap && m_head[index - 1].isBlank() && row.cells.size() <= m_shape.width() &&
                    row.filled() >= earlier.filled() &&
                    (dataRows == 0 || !isRowOfNames(start) || (row.filled() == 2 && dataRows == 1));
                const bool framed =
                    isRule(m_head[index - 1]) && index + 1 < m_head.size() && isRule(m_head[index + 1]);
                if (fuller || describes || framed || (apart && !blankLinesThroughout())) {
                    start = index;
                    gap = false;
                    dataRows = 0;
                }
            }
        }
        return start;
    }

    /// In a double-spaced file, nearly half of the lines are blank and a gap means nothing.
    bool blankLinesThroughout() const
    {
        return size_t(std::ranges::count_if(m_head, &Row::isBlank)) * 5 >= m_head.size() * 2;
    }

    bool isHeader(size_t index) const
    {
        const Row &row = m_head[index];
        if (m_shape.hasValueColumns())
            return isRowOfNames(index) || (m_shape.fit(row).values == 0 && row.cell(0).empty());
        // Among words, only a row whose cells come again below is data.
        size_t recurring = 0;
        size_t values = 0;
        for (size_t column = 0; column < row.cells.size(); ++column) {
            values += row.read(column).isValue();
            recurring += !row.cell(column).empty() &&
                         std::ranges::any_of(m_head.subspan(index + 1), [&](const Row &other) {
                             return other.cell(column) == row.cell(column) &&
                                    (row.cells.size() == 1 || !std::ranges::equal(other.cells, row.cells));
                         });
        }
        return recurring * 2 < row.filled() && values * 2 <= row.filled();
    }

    size_t endOfHeader(size_t first) const
    {
        for (size_t index = first + 1; index < m_head.size(); ++index) {
            if (underlines(index))
                return index + 1;
            if (index - first == maxHeaderRows || !continuesHeader(index))
                return index;
        }
        return m_head.size();
    }

    /// Single dashes may also be a record of missing values: in one column, or where such rows recur.
    bool underlines(size_t index) const
    {
        const Row &row = m_head[index];
        return isRule(row) && (row.text.contains("---") || row.text.contains("===") ||
                               (row.cells.size() > 1 && std::ranges::count_if(m_head, isRule) == 1));
    }

    /// A second row of names, or a row of units.
    bool continuesHeader(size_t index) const
    {
        const Row &row = m_head[index];
        const Row &above = m_head[index - 1];
        if (row.cells.size() > std::max(m_shape.width(), above.cells.size()))
            return false;
        // A survey's second row names the options of a question that spans several columns.
        if (!isRowOfNames(index))
            return m_shape.holdsValues(0) && row.cell(0).empty() && m_shape.fit(row).values == 0 &&
                   row.extent() > above.extent();
        if (m_shape.fit(row).values > 0)
            return m_shape.fit(above).values == 0 && needsGroups(index - 1, index);
        std::set<std::string_view> words;
        bool bracketed = false;
        for (size_t column = 0; column < row.cells.size(); ++column) {
            if (m_shape.holdsValues(column) && row.read(column).kind == CellKind::Word) {
                words.insert(row.cell(column));
                bracketed =
                    bracketed || row.cell(column).starts_with('(') || row.cell(column).starts_with('[');
            }
        }
        const bool dashBesideUnit = row.cell(0) == "-" && words.size() == 1 && isUnit(*words.begin(), false);
        // One word among values may be a bad cell, so it needs another sign of being a name.
        return words.size() >= 2 || bracketed || row.cell(0).empty() || dashBesideUnit ||
               row.cell(0) == above.cell(0) || needsGroups(index - 1, index);
    }

    /// Whether rows [first, end) leave a column unnamed, or two with the same name.
    bool needsGroups(size_t first, size_t end) const
    {
        std::set<std::string> seen;
        size_t extent = 0;
        for (size_t index = first; index < end; ++index)
            extent = std::max(extent, m_head[index].extent());
        for (size_t column = 0; column < std::max(extent, m_shape.filled()); ++column) {
            std::string name;
            for (size_t index = first; index < end; ++index)
                name += m_head[index].cell(column);
            if ((name.empty() && m_shape.holdsValues(column) && column > 0) ||
                (!name.empty() && !seen.insert(name).second))
                return true;
        }
        return m_head[first].cell(0).empty() && first > 0 && !m_head[first - 1].cell(0).empty() &&
               m_head[first - 1].filled() >= 2;
    }

    /// Labels that stand over columns, as opposed to a title at the left margin.
    bool groupsColumns(const Row &row) const
    {
        return row.cells.size() >= m_shape.width() && row.extent() > 1 && !row.text.starts_with('#') &&
               !trimmed(row.cell(0)).ends_with(':');
    }

    std::span<const Row> m_head;
    const Shape &m_shape;
};

/// Joins each column's cells from top to bottom. In upper rows a label also covers the blanks to its right,
/// if its own column is named below it or it is to `reachFar`.
QStringList joinNames(std::span<const Row> rows, size_t width, bool reachFar = false)
{
    QList<QStringList> parts(qsizetype(width), QStringList{});
    for (size_t index = 0; index < rows.size(); ++index) {
        QString covering;
        for (size_t column = 0; column < width; ++column) {
            QString label = fromUtf8(trimmed(rows[index].cell(column))).remove(QChar(0)).simplified();
            const bool namedBelow = std::ranges::any_of(
                rows.subspan(index + 1), [column](const Row &row) { return !row.cell(column).empty(); });
            if (label.isEmpty() && namedBelow)
                label = covering;
            covering = namedBelow || reachFar ? label : QString();
            if (QStringList &own = parts[qsizetype(column)]; !label.isEmpty() && !own.contains(label))
                own.append(label);
        }
    }
    QStringList names;
    for (const QStringList &own : parts)
        names.append(own.join(u' ').left(500));
    // Scientific files comment out their header.
    if (!rows.empty() &&
        (names[0].startsWith(u"##") || (names[0].startsWith(u"# ") && !names[0].startsWith(u"# of"))))
        names[0] = names[0].mid(2).trimmed();
    if (reachFar || rows.size() < 2)
        return names;
    // "Robbery" over an unnamed count and its "Rate".
    QStringList far = joinNames(rows, width, true);
    return QStringList(far).removeDuplicates() < QStringList(names).removeDuplicates() ? far : names;
}

/// Only where that leaves the names as distinct as they were.
void dropFootnoteMarks(QStringList &names)
{
    static const QRegularExpression mark(
        uR"((?<=\pL{3}|\)|\d{4}) ?(?:\[(?:[1-9]\d?|[a-e])\]|\*{1,3}|[†‡]|(?<=\pL{4}|\)|\d{4})[¹²³⁴-⁹]+)$)"_s);
    QHash<QString, int> uses;
    QStringList bare = names;
    for (QString &name : bare)
        ++uses[name.isEmpty() || name.back().isLetter() ? name : name.remove(mark)];
    for (qsizetype column = 0; column < names.size(); ++column) {
        if (uses[bare[column]] == 1)
            names[column] = bare[column];
    }
}

/// The cells of `row` without their brackets, if it only gives the units of columns that `names` tell apart
/// already.
QStringList unitsIn(const Row &row, QStringList names)
{
    QStringList units;
    static const WordSet words("unit units einheit unidade unidad 单位");
    const bool isCalledUnits = words.contains(asciiLower(row.cell(0)));
    qsizetype recognised = 0;
    for (size_t column = 0; column < size_t(names.size()); ++column) {
        std::string_view cell = trimmed(row.cell(column));
        const bool bracketed = (takePrefix(cell, "(") && takeSuffix(cell, ")")) ||
                               (takePrefix(cell, "[") && takeSuffix(cell, "]"));
        units << (isMissingMarker(cell) ? QString() : fromUtf8(cell));
        recognised += !units.last().isEmpty() && (bracketed || meaningOfUnitText(units.last()));
        // A word under no name is that column's name.
        if (!units.last().isEmpty() && names[qsizetype(column)].isEmpty() && !isCalledUnits)
            return {};
    }
    names.removeAll(QString());
    const bool distinct = names.removeDuplicates() == 0;
    recognised = isCalledUnits ? units.size() : recognised;
    // Not every unit is known, so half of them are enough.
    return distinct && recognised > 0 && recognised * 2 >= units.size() - units.count(QString())
               ? units
               : QStringList();
}
} // namespace

Header findHeader(std::span<const Row> head, const Shape &shape, const TableChoices &choices)
{
    const bool chosen = choices.firstLine > 0 || choices.headerRows >= 0 || choices.keepAllRows;
    if (std::optional<Header> header = chosen ? std::nullopt : findHeaderOverMetadata(head, shape)) {
        const auto row = head.subspan(header->firstRow, 1);
        header->names = joinNames(row, row[0].cells.size());
        return *header;
    }
    auto [first, end] = HeaderFinder(head, shape).find();
    if (choices.firstLine > 0) {
        first = size_t(std::ranges::lower_bound(head, choices.firstLine, {}, &Row::line) - head.begin());
        end = first + 1;
    }
    if (choices.headerRows >= 0)
        end = first + size_t(choices.headerRows);
    const auto rows = head.subspan(first, std::min(end, head.size()) - first);
    const auto body = head.subspan(first + rows.size());

    size_t named = 0;
    size_t cells = 0;
    for (const Row &row : rows) {
        named = std::max(named, row.extent());
        cells = std::max(cells, row.cells.size());
    }
    // With few rows, a ragged one can be the commonest: then the header is believed.
    const auto withWidth = [body](size_t width) {
        return std::ranges::count_if(body, [width](const Row &row) { return row.cells.size() == width; });
    };
    const size_t width =
        cells > 0 && withWidth(cells) >= withWidth(shape.width()) ? cells : std::max(named, shape.width());
    const auto labels = rows.size() > 1 && isRule(rows.back()) ? rows.first(rows.size() - 1) : rows;
    Header header{first, rows.size(), joinNames(labels, width)};
    if (labels.size() > 1) {
        const QStringList above = joinNames(labels.first(labels.size() - 1), width);
        header.units = unitsIn(labels.back(), above);
        header.names = header.units.isEmpty() ? header.names : above;
    }
    dropFootnoteMarks(header.names);
    // Eurostat's "geo\time" names its own column and those to its right.
    for (QString &name : header.names) {
        if (name.endsWith(u"\\time", Qt::CaseInsensitive) || name.endsWith(u"\\TIME_PERIOD"))
            name = name.section(u'\\', 0, 0);
    }
    header.tooShort =
        !rows.empty() && cells < width &&
        std::ranges::any_of(
            body, [&](const Row &row) { return row.cells.size() == width && row.extent() > cells; });
    // R writes no name for its first column, the row names, and quotes all the others.
    if (header.tooShort && cells + 1 == width && rows[0].text.starts_with('"') &&
        body[0].text.starts_with('"')) {
        header.names.move(header.names.size() - 1, 0);
        header.tooShort = false;
    }
    return header;
}

} // namespace rowan
