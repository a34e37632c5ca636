#pragma once

#include "sandbox/child.h"

namespace rowan {

/// A table as confined code sees it.
struct TableFile
{
    QString name;
    QString file;

    bool operator==(const TableFile &) const = default;
};
ROWAN_JSON(TableFile, name, file)

/// Runs untrusted SQL in a confined child, which it replaces whenever that dies. For one thread.
class SqlRunner
{
public:
    /// Starts the child ahead of need. Landlock rules bind to files, so other tables mean another child.
    void prepare(const QList<TableFile> &tables, const RunLimits &limits);

    /// Stores the query's result as Parquet at `destination`, and returns its syntax tree.
    Result<Json> run(const QString &sql, const QString &destination, const Cancel &cancel);
    /// The rows of a small query, as JSON arrays.
    Result<Json> probe(const QString &sql, const Cancel &cancel);
    Result<Json> parse(const QString &sql, const Cancel &cancel);
    /// The SQL for a query node of a syntax tree.
    Result<QString> render(const Json &tree, const Cancel &cancel);

private:
    Result<> ensureChild();
    Result<Json> ask(const Json &request, const Cancel &cancel);

    QList<TableFile> m_tables;
    RunLimits m_limits;
    std::unique_ptr<Child> m_child;
};

} // namespace rowan
