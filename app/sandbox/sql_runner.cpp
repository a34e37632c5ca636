#include "sandbox/sql_runner.h"

namespace rowan {

void SqlRunner::prepare(const QList<TableFile> &tables, const RunLimits &limits)
{
    if (tables != m_tables || limits != m_limits)
        m_child.reset();
    m_tables = tables;
    m_limits = limits;
    // A failure here comes up again, and is reported, at the first request.
    (void)ensureChild();
}

Result<> SqlRunner::ensureChild()
{
    if (m_child && m_child->alive())
        return {};
    Child::Launch launch{.limits = m_limits};
    for (const TableFile &table : m_tables)
        launch.readable.append(table.file);
    m_child = TRY(Child::start(launch));
    m_child->tell({{"tables", m_tables}});
    return {};
}

Result<Json> SqlRunner::ask(const Json &request, const Cancel &cancel)
{
    TRY(ensureChild());
    Result<Json> reply = m_child->ask(request, cancel);
    // After an internal error DuckDB refuses every further query.
    if (!reply &&
        (reply.error().message.startsWith(u"INTERNAL") || reply.error().message.startsWith(u"FATAL")))
        m_child.reset();
    return reply;
}

Result<Json> SqlRunner::run(const QString &sql, const QString &destination, const Cancel &cancel)
{
    const Json reply = TRY(ask({{"do", "run"}, {"sql", sql}}, cancel));
    TRY(m_child->take(u"result.parquet"_s, destination));
    return member(reply, "tree");
}

Result<Json> SqlRunner::probe(const QString &sql, const Cancel &cancel)
{
    const Json reply = TRY(ask({{"do", "probe"}, {"sql", sql}}, cancel));
    return member(reply, "rows");
}

Result<Json> SqlRunner::parse(const QString &sql, const Cancel &cancel)
{
    const Json reply = TRY(ask({{"do", "parse"}, {"sql", sql}}, cancel));
    return member(reply, "tree");
}

Result<QString> SqlRunner::render(const Json &tree, const Cancel &cancel)
{
    return textAt(TRY(ask({{"do", "render"}, {"tree", tree}}, cancel)), "sql");
}

} // namespace rowan
