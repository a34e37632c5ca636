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
};

Header findHeader(std::span<const Row> head, const Shape &shape, const TableChoices &choices);

} // namespace rowan
