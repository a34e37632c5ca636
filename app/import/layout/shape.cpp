#include "import/layout/shape.h"

#include "import/text/dialect.h"

#include <map>

namespace rowan {

namespace {
/// A run of fewer rows may be a file's description, or only the top of a table.
constexpr size_t rowsOfATable = 8;
constexpr size_t cellsToJudgeBy = 40'000;

/// The rows of the first table. A longer one further down must not decide the shape.
std::span<const Row> firstTable(std::span<const Row> head)
{
    const size_t usual = usualWidth(head, 2);
    for (size_t start = 0, end = 0; start < std::min<size_t>(head.size(), 100);
         start = std::max(end, start + 1)) {
        const size_t width = head[start].cells.size();
        for (end = start; end < head.size() && head[end].cells.size() == width && !head[end].isBlank();)
            ++end;
        const auto run = head.subspan(start, end - start);
        // A header and two rows are the least that show a table.
        if (run.size() < 3 || !opensTable(run))
            continue;
        // A few "name,value" lines above a wider table describe it.
        const bool allNumbers = run.size() > 3 && std::ranges::all_of(run.subspan(1), [](const Row &row) {
                                    return row.read(1).kind == CellKind::Number;
                                });
        const bool description =
            run[0].filled() == 2 && run.size() < rowsOfATable && !allNumbers && usual > 2 &&
            std::ranges::any_of(head.subspan(end), [](const Row &row) { return row.filled() > 2; });
        // A short run of the usual width is only the top of a table with gaps in it.
        if (!description)
            return width != usual || run.size() >= rowsOfATable ? run : head;
    }
    return head;
}

bool isYear(double value)
{
    return value >= 1800 && value <= 2100 && value == std::floor(value);
}

std::vector<double> numbersIn(const Row &row)
{
    std::vector<double> numbers;
    for (const std::string_view text : row.cells) {
        if (const Cell cell(text); cell.kind == CellKind::Number)
            numbers.push_back(cell.number.point.real);
    }
    return numbers;
}

bool countsEvenly(const std::vector<double> &numbers)
{
    for (size_t index = 2; index < numbers.size(); ++index) {
        if (numbers[index] - numbers[index - 1] != numbers[1] - numbers[0])
            return false;
    }
    return numbers.size() >= 3 && numbers[1] > numbers[0];
}
} // namespace

bool opensTable(std::span<const Row> rows)
{
    if (rows.size() < 2 || rows[0].filled() < 2 ||
        std::ranges::any_of(rows[0].cells, [](std::string_view cell) { return Cell(cell).isValue(); }))
        return false;
    const auto body = rows.subspan(1, std::min<size_t>(rows.size() - 1, 2));
    for (size_t column = 0; column < rows[0].cells.size(); ++column) {
        const auto holdsValue = [&](const Row &row) {
            return row.isBlank() ? &row != body.data()
                                 : row.cells.size() == rows[0].cells.size() && row.read(column).isValue();
        };
        if (rows[0].read(column).kind == CellKind::Word && std::ranges::all_of(body, holdsValue))
            return true;
    }
    return false;
}

Shape::Shape(std::span<const Row> head)
{
    const auto table = firstTable(head.first(std::min<size_t>(head.size(), 1000)));
    m_width = usualWidth(table, 2);
    std::vector<const Row *> sample;
    std::vector<size_t> filled;
    for (const Row &row : table) {
        if (row.cells.size() == m_width && row.filled() >= std::min<size_t>(m_width, 2) &&
            (sample.size() < 10 || sample.size() * m_width < cellsToJudgeBy)) {
            sample.push_back(&row);
            filled.push_back(row.filled());
        }
    }
    std::ranges::sort(filled);
    m_filled = filled.empty() ? 1 : filled[filled.size() / 2];

    size_t wholes = 0;
    size_t numbers = 0;
    for (size_t column = 0; column < m_width; ++column) {
        std::map<CellKind, size_t> counts;
        size_t yearSized = 0;
        // The first row may be the header.
        for (size_t index = 1; index < sample.size(); ++index) {
            const Cell cell = sample[index]->read(column);
            ++counts[cell.kind];
            numbers += cell.kind == CellKind::Number;
            wholes += cell.kind == CellKind::Number && cell.number.point.whole;
            yearSized += cell.kind == CellKind::Number && cell.number.point.whole &&
                         cell.number.point.real >= 1000 && cell.number.point.real < 3000;
        }
        CellKind kind = CellKind::Word;
        for (const CellKind candidate :
             {CellKind::Boolean, CellKind::Time, CellKind::Date, CellKind::Number}) {
            if (counts[candidate] > 0 && counts[candidate] >= counts[kind])
                kind = candidate;
        }
        m_kinds.push_back(kind);
        m_yearSized.push_back(yearSized * 2 > counts[CellKind::Number]);
    }
    m_onlyFractions = wholes * 8 < numbers;
}

bool Shape::hasValueColumns() const
{
    return std::ranges::any_of(m_kinds, [](CellKind kind) { return kind != CellKind::Word; });
}

Shape::Fit Shape::fit(const Row &row) const
{
    Fit fit;
    for (size_t column = 0; column < m_kinds.size(); ++column) {
        if (!holdsValues(column))
            continue;
        const Cell cell = row.read(column);
        fit.words += cell.kind == CellKind::Word;
        fit.values += cell.kind == m_kinds[column];
        fit.wrongKind += cell.isValue() && cell.kind != m_kinds[column];
    }
    return fit;
}

bool Shape::namesColumns(const Row &row, const Row *next) const
{
    const Fit found = fit(row);
    if (found.words + found.wrongKind > found.values)
        return true;
    const std::vector<double> numbers = numbersIn(row);
    const std::vector<double> below = next ? numbersIn(*next) : std::vector<double>();
    if (numbers.empty() || !next)
        return false;
    // Years are names above numbers of another size, or when they count on and the next row has others.
    if (std::ranges::all_of(numbers, isYear)) {
        for (size_t column = 0; column < m_kinds.size(); ++column) {
            if (m_kinds[column] == CellKind::Number && !m_yearSized[column] &&
                row.read(column).kind == CellKind::Number)
                return true;
        }
        if (numbers.size() >= 2 && std::abs(numbers[1] - numbers[0]) == 1 &&
            !std::ranges::all_of(below, isYear))
            return true;
    }
    // A word where a value belongs, then rising numbers: the headings of a cross table.
    if (found.words > 0 && numbers.size() >= 2 && std::ranges::is_sorted(numbers) && holdsValues(0) &&
        row.read(0).kind == CellKind::Word)
        return true;
    const auto isWhole = [](double value) { return value == std::floor(value); };
    // Hours or doses, rising above measurements that all have fractions.
    if (numbers.size() >= 3 && numbers.size() == below.size() && row.read(0).kind == CellKind::Word &&
        m_onlyFractions && std::ranges::all_of(numbers, isWhole) &&
        std::ranges::adjacent_find(numbers, std::greater_equal()) == numbers.end() &&
        !row.cells.back().contains('.') && std::ranges::none_of(below, isWhole))
        return true;
    const bool unlikeBelow = !countsEvenly(below) ||
                             (std::ranges::all_of(numbers, isWhole) && std::ranges::none_of(below, isWhole));
    // A few even steps can be chance, unless they start at 0 or stand beside a column of labels.
    return countsEvenly(numbers) && unlikeBelow &&
           (numbers.size() >= 5 || numbers[0] == 0 || !holdsValues(0));
}

} // namespace rowan
