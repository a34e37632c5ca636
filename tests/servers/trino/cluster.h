#pragma once

#include "servers/trino/client.h"

#include <QProcess>

#include <list>

namespace rowan::testing {

/// A real Trino on loopback with the tpch and memory catalogs, from the environment that ROWAN_TRINO names.
class Cluster
{
public:
    /// With no workers, the coordinator does the work. Blocks until all are up.
    Result<> start(int workers);
    ~Cluster();

    QString address() const { return u"trino://tester@127.0.0.1:%1"_s.arg(m_port); }
    /// Any statement, around Rowan's guard.
    QByteArray run(const QString &sql) const;

private:
    void startNode(quint16 port, bool coordinator, bool works);

    quint16 m_port = 0;
    std::list<QProcess> m_nodes;
};

} // namespace rowan::testing
