#pragma once

#include "tables/table.h"

/// What helps a model read a schema, without telling it any value.
namespace rowan {

/// A shape such as "99-99" or "AAA-9999" that most of a text column's cells have; empty if there is none
/// worth telling.
QString commonPattern(const Frame &rows, int column);

/// Pairs such as "orders.customer_id = customers.id", from foreign keys and names.
QStringList likelyJoins(const Tables &tables);

struct ColumnSelection
{
    /// For each table: the columns to list, and whether there is room to describe them.
    QList<QList<int>> columns;
    QList<bool> detailed;
    /// Whether this is the same for every question.
    bool complete = true;
};
/// The columns to show in about `budget` characters: all if they fit, else those nearest to `focus`.
ColumnSelection selectColumns(const Tables &tables, const QString &focus, qsizetype budget);

/// Whether `code` is no more than a search of a table's column names, whose result holds no data.
bool listsOnlyColumns(const QString &code, const Tables &tables);

/// What a model must know of a column's meaning to compute with it. None of it comes from a cell.
QStringList meaningFacts(const Table &table, int column);

} // namespace rowan
