#pragma once

#include "engine/column_buffer.h"
#include "import/cells/cell.h"
#include "import/cells/reading.h"

namespace rowan {

/// Appends the value that `cell` has under a reading other than text. False, and nothing appended, if it has
/// none.
bool appendValue(const Cell &cell, const Reading &reading, ColumnBuffer &column);

} // namespace rowan
