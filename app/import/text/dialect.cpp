#include "import/text/dialect.h"

#include "base/text.h"
#include "import/cells/cell.h"

#include <QByteArrayView>

#include <QRegularExpression>
#include <map>

namespace rowan {

namespace {
constexpr size_t sampleRows = 400;
constexpr size_t sampleCells = 4000;

struct Trial
{
    Dialect dialect;
    /// The share of rows with the usual width; 0 if this is no table at all.
    double regular = 0;
    /// The share of cells that are numbers or dates.
    double values = 0;
    /// Quoted cells and stray quotes for each row.
    double quoted = 0;
    double faults = 0;
    bool firstRowFits = false;
    /// The first row splits, or a row of names does.
    bool headerSplits = false;
    bool onlySpacedCommas = false;

    /// Regular rows decide. Values and quoting only settle close cases.
    double score() const
    {
        return regular == 0
                   ? 0
                   : regular + 0.1 * values + 0.1 * std::min(quoted, 1.0) - 0.2 * std::min(faults, 1.0);
    }
};

Trial attempt(const Dialect &dialect, std::string_view head, bool wholeFile)
{
    Splitter splitter(dialect);
    splitter.split(head, wholeFile, 1, sampleRows);
    std::vector<Row> rows;
    std::ranges::copy_if(splitter.rows(), std::back_inserter(rows),
                         [](const Row &row) { return !row.isBlank() && !row.text.starts_with("# "); });
    Trial trial{dialect};
    if (rows.empty())
        return trial;
    const auto count = double(rows.size());
    trial.quoted = double(splitter.quotedCells()) / count;
    trial.faults = double(splitter.quoteFaults()) / count;

    const size_t width = usualWidth(rows, dialect.separator == Dialect::noSeparator ? 1 : 2);
    size_t split = 0, fitting = 0, first = 0, last = 0, cells = 0, values = 0;
    for (size_t index = 0; index < rows.size(); ++index) {
        const Row &row = rows[index];
        if (row.cells.size() < 2 && dialect.separator != Dialect::noSeparator)
            continue;
        first = split++ == 0 ? index : first;
        last = index;
        fitting += row.cells.size() == width;
        for (size_t column = 0; column < row.cells.size() && cells < sampleCells; ++column, ++cells)
            values += Cell(row.cells[column]).isValue();
    }
    trial.firstRowFits = rows[0].cells.size() == width;
    trial.onlySpacedCommas = rows[0].cells.size() == 1 && rows.size() > 1 &&
                             rows[1].line == rows[0].line + 1 &&
                             std::ranges::all_of(rows, [](const Row &row) {
                                 return std::ssize(row.cells) == 1 + QByteArrayView(row.text).count(", ");
                             });
    const auto isWord = [](std::string_view cell) { return Cell(cell).kind == CellKind::Word; };
    trial.headerSplits =
        rows[0].cells.size() > 1 || std::ranges::any_of(rows | std::views::take(20), [&](const Row &row) {
            return row.cells.size() == width && std::ranges::all_of(row.cells, isWord);
        });
    // Titles and notes lie around a table; separators sprinkled through a list of sentences do not make one.
    const bool dense = split * 10 >= (last - first + 1) * 7 && split * 10 >= rows.size();
    // Few rows show no pattern, so a first row that fits vouches for them.
    if (split > 0 && ((dense && split >= 2) || (trial.firstRowFits && split * 2 >= rows.size()))) {
        trial.regular = double(fitting) / count;
        trial.values = double(values) / double(cells);
    }
    return trial;
}

Trial bestQuoting(char separator, std::string_view head, bool wholeFile)
{
    // Quoted cells for each row, from which quoting is the file's habit.
    constexpr double quotedThroughout = 0.5;
    Trial best = attempt({separator}, head, wholeFile);
    if (best.faults > 0 && head.contains("\\\"")) {
        if (const Trial escaped = attempt({separator, '"', true}, head, wholeFile);
            escaped.faults < best.faults)
            best = escaped;
    }
    if (best.quoted < quotedThroughout && head.contains('\'')) {
        // Apostrophes are common in text, so they count as quotes only when used all through.
        const Trial single = attempt({separator, '\'', head.contains("\\'")}, head, wholeFile);
        const bool mends = single.quoted > single.faults && single.regular > best.regular;
        if (mends || (single.quoted >= quotedThroughout && single.faults < single.quoted &&
                      single.regular >= best.regular))
            best = single;
    }
    return best;
}
bool commasOnlyInNumbers(std::string_view head)
{
    static const QRegularExpression other(uR"(\D,|,\D)"_s);
    return !fromUtf8(head.substr(head.size() / 4, std::min<size_t>(head.size() / 2, 4000))).contains(other);
}
} // namespace

size_t usualWidth(std::span<const Row> rows, size_t atLeast)
{
    std::map<size_t, size_t> counts;
    for (const Row &row : rows) {
        if (row.cells.size() >= atLeast && !row.isBlank())
            ++counts[row.cells.size()];
    }
    std::pair<size_t, size_t> best{0, 1};
    for (const auto &[width, count] : counts)
        best = std::max(best, {count, width});
    return best.second;
}

Dialect sniffDialect(std::string_view head, bool wholeFile, std::optional<char> separator)
{
    static const QRegularExpression eurostat(uR"(\A\w+(,\w+)+\\\w+ ?\t)"_s);
    if (separator.value_or('\t') == '\t' && head.substr(0, 200).contains('\\') &&
        fromUtf8(head.substr(0, 200)).contains(eurostat))
        return {.separator = '\t', .commasToo = true};
    if (separator)
        return bestQuoting(*separator, head, wholeFile).dialect;
    Trial best;
    // Commas come last: they also occur inside numbers and sentences, so they must win outright.
    for (const char candidate : {'\t', ';', '|', '\x1f', '\x01', ','}) {
        if (!head.contains(candidate))
            continue;
        if (const Trial trial = bestQuoting(candidate, head, wholeFile); trial.score() > best.score())
            best = trial;
    }
    // Commas in a few numbers or names do not make a table of lined-up columns a CSV file.
    if ((best.regular < 0.9 || !best.firstRowFits) && (best.score() == 0 || best.dialect.separator == ',') &&
        best.quoted == 0) {
        FixedColumns columns =
            findFixedColumns(head.substr(0, wholeFile ? head.size() : head.find_last_of("\r\n")));
        if (!columns.empty() && (best.regular < 0.5 || !best.headerSplits || commasOnlyInNumbers(head)))
            return {.separator = ' ', .fixedColumns = std::move(columns)};
    }
    // "Lee, Ann" under a one-word header: a comma with a space after it is punctuation.
    const bool punctuation =
        best.dialect.separator == ',' && !best.firstRowFits && best.values == 0 && best.onlySpacedCommas;
    if (punctuation)
        return bestQuoting(Dialect::noSeparator, head, wholeFile).dialect;
    if (best.score() > 0 && best.headerSplits)
        return best.dialect;

    // One column of "1,5" or "5 Jan 2024" under a one-word header.
    constexpr double mostlyValues = 0.6;
    const Trial single = bestQuoting(Dialect::noSeparator, head, wholeFile);
    if (single.values >= mostlyValues)
        return single.dialect;
    if (best.score() > 0)
        return best.dialect;
    // These also occur in ordinary text, so nearly every row must fit, and some cells be values.
    for (const char candidate : {'~', '^', ':', ' '}) {
        const Trial trial = bestQuoting(candidate, head, wholeFile);
        if (trial.firstRowFits && trial.regular >= 0.9 && trial.values > 0)
            return trial.dialect;
    }
    return single.dialect;
}

} // namespace rowan
