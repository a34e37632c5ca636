#pragma once

#include "engine/query_engine.h"
#include "sandbox/standby.h"

namespace rowan {

/// Runs untrusted SQL in a confined child. For one thread.
class SqlRunner : public QueryEngine
{
public:
    SqlRunner();

    void prepare(const QList<TableFile> &tables, const RunLimits &limits)
    {
        m_standby.prepare(tables, limits);
    }

    Result<QueryRun> run(const QString &sql, const QString &destination, const Progress &,
                         const Cancel &cancel) override;
    bool holdsRows() const override { return true; }
    /// The rows of a small query, as JSON arrays.
    Result<Json> probe(const QString &sql, const Cancel &cancel);
    Result<Json> parse(const QString &sql, const Cancel &cancel);
    /// The SQL for a query node of a syntax tree.
    Result<QString> render(const Json &tree, const Cancel &cancel);

private:
    Result<Json> ask(const Json &request, const Cancel &cancel);

    Standby m_standby;
};

} // namespace rowan
