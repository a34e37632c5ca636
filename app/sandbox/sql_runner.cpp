#include "sandbox/sql_runner.h"

#include "sandbox/sql_service.h"

namespace rowan {

namespace {
Result<std::unique_ptr<Child>> startEngine(const Child::Launch &launch, const QList<TableFile> &tables)
{
    auto child = TRY(Child::start(launch));
    child->tell({{"tables", tables}});
    return child;
}
} // namespace

SqlRunner::SqlRunner() : m_standby(startEngine) {}

Result<Json> SqlRunner::ask(const Json &request, const Cancel &cancel)
{
    TRY(m_standby.ensure());
    Result<Json> reply = m_standby.child().ask(request, cancel);
    // After an internal error DuckDB refuses every further query.
    if (!reply &&
        (reply.error().message.startsWith(u"INTERNAL") || reply.error().message.startsWith(u"FATAL")))
        m_standby.release().reset();
    return reply;
}

Result<QueryRun> SqlRunner::run(const QString &sql, const QString &destination, const Progress &,
                                const Cancel &cancel)
{
    const Json reply = TRY(ask({{"do", sqlRequest::run}, {"sql", sql}}, cancel));
    TRY(m_standby.child().take(u"result.parquet"_s, destination));
    return fromJson<QueryRun>(reply).value_or(QueryRun());
}

Result<Json> SqlRunner::probe(const QString &sql, const Cancel &cancel)
{
    const Json reply = TRY(ask({{"do", sqlRequest::probe}, {"sql", sql}}, cancel));
    return member(reply, "rows");
}

Result<Json> SqlRunner::parse(const QString &sql, const Cancel &cancel)
{
    const Json reply = TRY(ask({{"do", sqlRequest::parse}, {"sql", sql}}, cancel));
    return member(reply, "tree");
}

Result<QString> SqlRunner::render(const Json &tree, const Cancel &cancel)
{
    return textAt(TRY(ask({{"do", sqlRequest::render}, {"tree", tree}}, cancel)), "sql");
}

} // namespace rowan
