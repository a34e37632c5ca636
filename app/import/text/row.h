#pragma once

#include "import/cells/cell.h"

#include <span>

namespace rowan {

/// How a workbook lays a row out.
struct RowStyle
{
    quint8 indent = 0;
    quint8 outline = 0;
    bool bold = false;
    /// A formula in it adds up rows.
    bool sums = false;
};

/// One record. Its views last until its source moves on.
struct Row
{
    std::span<const std::string_view> cells;
    /// As written in a text. In a typed source, only its first cell.
    std::string_view text;
    qint64 line = 0;
    /// A Declared for each cell, in a typed source.
    std::string_view declared;
    RowStyle style;

    std::string_view cell(size_t column) const
    {
        return column < cells.size() ? cells[column] : std::string_view();
    }
    Cell read(size_t column, CellKind expected = CellKind::Number) const
    {
        return Cell(cell(column), expected,
                    column < declared.size() ? Declared(declared[column]) : Declared::Written);
    }
    bool isBlank() const;
    size_t filled() const;
    /// The position after the last filled cell.
    size_t extent() const;
    /// In spaces, or a workbook's steps.
    int indentOf(size_t column) const;
    /// The whole row, for people.
    std::string shown() const;
};

} // namespace rowan
