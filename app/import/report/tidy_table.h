#pragma once

#include "import/cells/choices.h"
#include "import/text/row_store.h"
#include "tables/receipt.h"

namespace rowan {

/// A table that was laid out for reading, as its finest rows and, apart from them, its summary rows.
/// It borrows the rows that it was made from.
struct TidyTable
{
    std::vector<const Row *> details;
    /// These have one more cell at the end, which says what kind of summary each is.
    std::vector<const Row *> summaries;
    std::vector<std::pair<SetAside::Reason, const Row *>> setAside;
    /// The names of the cells that both kinds of row have after the table's own.
    QStringList sectionNames;
    QList<int> filledColumns;
    QList<StatedTotal> oddTotals;
    /// By column, where only the totals tell whether "1.234" is a fraction.
    std::map<int, DecimalMark> marks;
    /// Some summary rows are percentages, whatever their column's unit.
    bool hasChanges = false;
    RowStore store;

    bool differsFromItsRows() const
    {
        return !setAside.empty() || !filledColumns.isEmpty() || !oddTotals.isEmpty();
    }
};

/// With `asWritten`, rows are only sorted into the two kinds, and no cell changes.
TidyTable tidyTable(std::span<const Row *const> rows, const QStringList &names, bool asWritten);

/// The last cell of a summary row that is a total.
constexpr std::string_view totalKind = "total";

} // namespace rowan
