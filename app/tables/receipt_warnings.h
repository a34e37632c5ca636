#pragma once

#include "tables/table.h"

namespace rowan {

/// What the user should know before trusting figures from this table. `forCommandLine` adds the flag that
/// settles a doubt.
QStringList receiptWarnings(const Table &table, bool forCommandLine);

/// With both figures.
QString describeOddTotal(const Table &table, const StatedTotal &total);

} // namespace rowan
