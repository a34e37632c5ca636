#pragma once

#include "import/text/splitter.h"

#include <optional>

namespace rowan {

/// The separator and quoting under which the first lines of a file make the most regular table.
/// `head` must be followed by a NUL.
Dialect sniffDialect(std::string_view head, bool wholeFile, std::optional<char> separator);

/// The number of cells that most of the rows have; wider wins a tie. Blank rows do not count.
size_t usualWidth(std::span<const Row> rows, size_t atLeast = 1);

} // namespace rowan
