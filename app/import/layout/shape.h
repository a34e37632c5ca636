#pragma once

#include "import/cells/cell.h"
#include "import/text/splitter.h"

namespace rowan {

/// What the rows of a table usually look like, learnt from the top of the file.
class Shape
{
public:
    Shape() = default;
    explicit Shape(std::span<const Row> head);

    /// Cells in a usual row, and how many of them are filled.
    size_t width() const { return m_width; }
    size_t filled() const { return m_filled; }
    bool hasValueColumns() const;
    bool holdsValues(size_t column) const
    {
        return column < m_kinds.size() && m_kinds[column] != CellKind::Word;
    }

    /// How a row's cells compare with the columns of numbers and dates.
    struct Fit
    {
        /// Cells of their column's kind, and words in such columns.
        size_t values = 0;
        size_t words = 0;
        /// Values of another kind, such as a date above numbers.
        size_t wrongKind = 0;
    };
    Fit fit(const Row &row) const;
    /// Whether the row names the value columns rather than fills them. Years and dates can be names.
    bool namesColumns(const Row &row, const Row *next) const;

private:
    size_t m_width = 1;
    size_t m_filled = 1;
    std::vector<CellKind> m_kinds;
    /// Columns whose numbers lie where a year would not stand out.
    std::vector<bool> m_yearSized;
    /// Hardly any number below the first row is whole.
    bool m_onlyFractions = false;
};

/// Whether `rows` opens with a row of words above a column of values.
bool opensTable(std::span<const Row> rows);

} // namespace rowan
