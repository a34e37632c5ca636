#pragma once

#include "import/cells/choices.h"
#include "import/layout/shape.h"

namespace rowan {

/// Where a table starts among the first rows of a file, and what its columns are called.
struct Header
{
    /// Indexes into those rows. What lies above `firstRow` is not part of the table.
    size_t firstRow = 0;
    size_t rowCount = 0;
    /// One for each column; empty where the header has no name.
    QStringList names;
    bool tooShort = false;
    /// From a row of units under the names; else empty.
    QStringList units;
    /// Rows between the names and the data that describe the columns.
    size_t metadataRows = 0;
    /// From such a row; else empty.
    QStringList labels;

    size_t endRow() const { return firstRow + rowCount + metadataRows; }
};

/// The header, if rows of metadata stand between it and the data. Its names are left to the caller.
std::optional<Header> findHeaderOverMetadata(std::span<const Row> head, const Shape &shape);

Header findHeader(std::span<const Row> head, const Shape &shape, const TableChoices &choices);

} // namespace rowan
