#pragma once

#include "base/cancel.h"
#include "base/json.h"
#include "base/result.h"

namespace rowan {

/// What running a query showed, besides its rows.
struct QueryRun
{
    /// Its syntax tree, if it has one.
    Json tree;
    /// For a PIVOT, which has none: that of the same query with made-up columns.
    Json likeTree;
    /// The positions of intervals, which are stored as seconds.
    QList<int> durations;
};
ROWAN_JSON(QueryRun, tree, likeTree, durations)

/// A place where a step's SQL runs. For one thread.
class QueryEngine
{
public:
    using Progress = std::function<void(const QString &)>;

    virtual ~QueryEngine() = default;

    /// Stores the query's result as Parquet at `destination`.
    virtual Result<QueryRun> run(const QString &sql, const QString &destination, const Progress &progress,
                                 const Cancel &cancel) = 0;
    /// Whether the tables' rows are at hand, for checks to probe and figures to be traced to.
    virtual bool holdsRows() const = 0;
};

/// A table whose rows stay on a server.
struct RemoteTable
{
    /// An address that names no catalog. Empty for a table on this computer.
    QString server;
    /// Catalog, schema and table.
    QStringList path;
    /// Each column's type, as the server names it.
    QStringList types;
    /// From the server's statistics; negative if it has none.
    qint64 rows = -1;

    bool operator==(const RemoteTable &) const = default;
};
ROWAN_JSON(RemoteTable, server, path, types, rows)

} // namespace rowan
