#pragma once

#include "tables/table.h"

#include <map>

namespace rowan {

struct ColumnFilter
{
    enum class Test { Contains, Equals, NotEquals, AtLeast, AtMost, Between, Blank, NotBlank };

    Test test = Test::Contains;
    /// Of the column's type, except that Contains takes text.
    QVariant value;
    QVariant upper;
};

/// Reads what the user typed as a value of the column's type; null if it is none.
QVariant parseFilterValue(const QString &text, ColumnType type);

/// Row numbers in the order they are shown. Null stands for all rows in file order.
using RowNumbers = std::shared_ptr<const std::vector<quint32>>;

/// Which rows of a table are shown, and in what order. All the work is left to the engine.
struct RowView
{
    std::map<int, ColumnFilter> filters;
    /// Keeps the rows that hold this text in any column.
    QString search;
    /// Keeps the rows behind a figure, in ascending order.
    RowNumbers only;
    int sortColumn = -1;
    bool descending = false;

    bool isFiltered() const { return !filters.empty() || !search.isEmpty() || only; }
};

/// The SQL for the view's filters and search; empty if it has none.
QString conditionOf(const Table &table, const RowView &view);
/// The view's first `limit` rows, or all of them. A sort's first page comes far sooner than its whole order.
Result<RowNumbers> findRows(const Table &table, const RowView &view, std::optional<qint64> limit,
                            const Cancel &cancel);
/// `count` of `rows` from `first`, with the columns at the given positions.
Result<Frame> fetchRows(const Table &table, const RowNumbers &rows, qint64 first, qint64 count,
                        const QList<int> &columns, const Cancel &cancel);
/// A table of just those rows, in that order, under the same name.
Result<Table> keepRows(const Table &table, const RowNumbers &rows, const Cancel &cancel);

} // namespace rowan
