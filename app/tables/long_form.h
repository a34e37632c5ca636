#pragma once

#include "tables/table.h"

namespace rowan {

/// The columns of figures that are named after years, months or the like, if they are enough to be worth
/// turning into rows.
QList<int> periodColumns(const Table &table);

/// The table with a row for each figure in those columns, stored beside it. Unchanged if it has none.
Result<Table> toLongForm(const Table &table, const TableChoices &choices, const Cancel &cancel);

} // namespace rowan
