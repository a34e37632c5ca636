#pragma once

#include <string_view>
#include <vector>

namespace rowan {

/// A stretch of a line, in characters.
struct Stretch
{
    size_t start = 0;
    size_t end = 0;

    bool overlaps(const Stretch &other) const { return start < other.end && other.start < end; }
};
using FixedColumns = std::vector<Stretch>;

/// The columns in which the words of most lines stand; none if they do not line up.
FixedColumns findFixedColumns(std::string_view head);

/// Appends a cell for each column. A line that runs across them, as a title does, is one cell.
void splitFixedWidth(std::string_view line, const FixedColumns &columns,
                     std::vector<std::string_view> &cells);

} // namespace rowan
