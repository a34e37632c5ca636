#pragma once

#include "sandbox/sql_runner.h"
#include "servers/connector.h"
#include "tables/table.h"

#include <map>

namespace rowan {

/// Knows where each of the open tables can be queried. For one thread.
class Engines
{
public:
    void prepare(const Tables &tables, const RunLimits &limits);
    /// The one that has the tables which the query names. It fails if they are in different places.
    Result<QueryEngine *> forQuery(const QString &sql);
    /// It never sees the sample of a table that is on a server.
    SqlRunner &local() { return m_local; }
    /// The tables that are on this computer.
    QList<TableFile> files() const;
    /// Fails if the code names a table that is on a server.
    Result<> admitPython(const QString &code) const;

private:
    Tables m_tables;
    RunLimits m_limits;
    SqlRunner m_local;
    std::map<QString, std::unique_ptr<ServerEngine>> m_servers;
};

/// What a model must know about where these tables are, and the SQL that is spoken there; empty if nothing.
QString dialectNote(const Tables &tables);

} // namespace rowan
