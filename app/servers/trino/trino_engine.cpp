#include "servers/trino/trino_engine.h"

#include "base/format.h"
#include "servers/trino/guard.h"
#include "servers/trino/result_spool.h"

namespace rowan::trino {

namespace {
QString progressIn(const Json &stats)
{
    if (member(stats, "queued") == true)
        return Tr::tr("Queued on the server");
    const Json &percent = member(stats, "progressPercentage");
    const QString rows = formatCount(integerAt(stats, "processedRows"));
    return percent.is_number() ? Tr::tr("Running on the server: %1%, %2 rows read")
                                     .arg(QString::number(percent.get<double>(), 'f', 0), rows)
                               : Tr::tr("Running on the server: %1 rows read").arg(rows);
}
} // namespace

void Engine::prepare(const QMap<QString, RemoteTable> &tables, std::chrono::milliseconds limit)
{
    m_tables = tables;
    m_limit = limit;
}

Result<QueryRun> Engine::run(const QString &sql, const QString &destination, const Progress &progress,
                             const Cancel &cancel)
{
    ResultSpool spool;
    const auto read = [&](const Json &page) {
        if (progress)
            progress(progressIn(member(page, "stats")));
        return spool.add(page);
    };
    TRY(m_client.executeReadOnly(TRY(vetted(sql, m_tables)), m_limit, read, cancel));
    TRY(spool.save(destination, cancel));
    return QueryRun{.tree = m_parser(sql, cancel)};
}

} // namespace rowan::trino
