#pragma once

#include "tables/table.h"

namespace rowan {

/// Whether the tables have the same column names, in any order or case. Those that Rowan added do not count.
bool haveMatchingHeaders(const Table &one, const Table &other);

/// The rows of all `tables` in one, with a first column that names the table each came from.
Result<Table> stackTables(const Tables &tables, const Cancel &cancel);

} // namespace rowan
