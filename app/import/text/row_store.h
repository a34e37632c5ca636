#pragma once

#include "import/text/row.h"

#include <deque>
#include <vector>

namespace rowan {

/// Holds rows that Rowan made, for as long as it lasts. Moving it moves none of them.
class RowStore
{
public:
    using Changes = std::vector<std::pair<size_t, std::string_view>>;

    /// `row` with these cells replaced or added. It borrows all of their text.
    const Row *changed(const Row &row, const Changes &changes);
    /// The same, for a row whose source is about to move on.
    const Row *copied(const Row &row, const Changes &changes);
    std::string_view keep(std::string_view text) { return m_texts.emplace_back(text); }

private:
    std::deque<Row> m_rows;
    std::deque<std::vector<std::string_view>> m_cells;
    std::deque<std::string> m_texts;
};

} // namespace rowan
