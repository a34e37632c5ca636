#pragma once

#include "engine/database.h"

namespace rowan {

struct PlainColumns
{
    /// A select list over the described query.
    QString selectList;
    bool changed = false;
    /// The positions of intervals, which are now seconds.
    QList<int> durations;
};

/// How to give `query` only the types and names that every part of Rowan, and Parquet, can carry:
/// huge integers become decimals, intervals seconds, zoned times UTC, and nested values JSON text.
Result<PlainColumns> plainColumns(const Database &database, const QString &query);

/// Column names that differ in any case, and leave DuckDB's row-number column free.
QStringList distinctColumnNames(const QStringList &names);

} // namespace rowan
