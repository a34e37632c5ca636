#include "import/text/row_store.h"

namespace rowan {

const Row *RowStore::changed(const Row &row, const Changes &changes)
{
    std::vector<std::string_view> &cells = m_cells.emplace_back(row.cells.begin(), row.cells.end());
    std::string declared(row.declared);
    for (const auto &[column, text] : changes) {
        cells.resize(std::max(cells.size(), column + 1));
        cells[column] = text;
        if (column < declared.size())
            declared[column] = char(Declared::Written);
    }
    return &m_rows.emplace_back(cells, row.text, row.line, declared.empty() ? row.declared : keep(declared),
                                row.style);
}

const Row *RowStore::copied(const Row &row, const Changes &changes)
{
    changed(row, changes);
    for (std::string_view &cell : m_cells.back())
        cell = keep(cell);
    m_rows.back().text = keep(row.text);
    return &m_rows.back();
}

} // namespace rowan
