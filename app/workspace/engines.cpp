#include "workspace/engines.h"

#include "base/invariant.h"
#include "base/log.h"
#include "sql/lineage/tables_read.h"

#include <QRegularExpression>

namespace rowan {

namespace {
Error keepFirst(const QString &message)
{
    return {message, Tr::tr("Ask the server first, and choose Keep as a Table on that answer."),
            Error::Kind::Rejected};
}
} // namespace

void Engines::prepare(const Tables &tables, const RunLimits &limits)
{
    m_tables = tables;
    m_limits = limits;
    m_local.prepare(files(), limits);
}

Result<QueryEngine *> Engines::forQuery(const QString &sql)
{
    Tables read = tablesReadBy(sql, Language::Sql, m_tables);
    // A statement that names no table is still turned down in the words of the only place there is.
    if (read.isEmpty() && std::ranges::all_of(m_tables, &Table::isSample))
        read = m_tables.mid(0, 1);
    const auto first = std::ranges::find_if(read, &Table::isSample);
    if (first == read.end())
        return &m_local;

    const QString server = first->remote.server;
    QMap<QString, RemoteTable> tables;
    for (const Table &table : std::as_const(read)) {
        if (table.remote.server != server)
            return std::unexpected(
                keepFirst(Tr::tr("%1 and %2 are in different places, so one query cannot read both.")
                              .arg(first->name, table.name)));
        tables[table.name] = table.remote;
    }
    std::unique_ptr<ServerEngine> &engine = m_servers[server];
    if (!engine) {
        const Connector *connector = connectorFor(server);
        ROWAN_ASSERT(connector);
        engine = TRY(connector->engineFor(server, [this](const QString &text, const Cancel &cancel) {
            return orEmpty(m_local.parse(text, cancel), "parsing a server's SQL");
        }));
    }
    engine->prepare(tables, std::chrono::milliseconds(qint64(m_limits.serverSeconds * 1000)));
    return engine.get();
}

QList<TableFile> Engines::files() const
{
    QList<TableFile> files;
    for (const Table &table : m_tables) {
        if (!table.isSample())
            files.append({table.name, table.file()});
    }
    return files;
}

Result<> Engines::admitPython(const QString &code) const
{
    for (const Table &table : tablesReadBy(code, Language::Python, m_tables)) {
        if (table.isSample())
            return std::unexpected(
                keepFirst(Tr::tr("%1 is on a server, where only SQL can read it.").arg(table.name)));
    }
    return {};
}

QString dialectNote(const Tables &tables)
{
    QStringList notes;
    for (const Connector *connector : connectors()) {
        QStringList names;
        for (const Table &table : tables) {
            if (connectorFor(table.remote.server) == connector)
                names << table.name;
        }
        if (!names.isEmpty())
            notes << connector->dialectNote(names);
    }
    return notes.join(u'\n');
}

} // namespace rowan
