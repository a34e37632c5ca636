#pragma once

#include "tables/table.h"

namespace rowan {

/// The sample that comes with Rowan, read afresh as the table "sales".
Result<Table> sampleTable(const Cancel &cancel);

} // namespace rowan
