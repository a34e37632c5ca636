#pragma once

#include "import/text/row_source.h"

#include <memory>

namespace rowan {

/// The empty column between the first table and another that stands beside it, if there is one.
std::optional<size_t> findGapBetweenTables(std::span<const Row> head);

/// Only the columns from `first` up to `end`.
std::unique_ptr<RowSource> someColumnsOf(std::unique_ptr<RowSource> source, size_t first, size_t end);

} // namespace rowan
