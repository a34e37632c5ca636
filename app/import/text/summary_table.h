#pragma once

#include "import/text/converter.h"
#include "tables/table.h"

namespace rowan {

/// The companion of `table`, from its summary rows. `plan` and `readings` are those that the table was read
/// with. With `mixedUnits`, some of the rows are percentages, so no column has a unit.
Result<Table> writeSummary(const Table &table, std::span<const Row *const> rows, ColumnPlan plan,
                           const QList<Reading> &readings, bool mixedUnits, const Cancel &cancel);

} // namespace rowan
