#include "tests/servers/trino/cluster.h"

#include "platform/process.h"
#include "tests/support/basics/basics.h"

#include <QTcpServer>

namespace rowan::testing {

namespace {
quint16 freePort()
{
    QTcpServer probe;
    probe.listen(QHostAddress::LocalHost);
    return probe.serverPort();
}
} // namespace

Cluster::~Cluster()
{
    for (QProcess &node : m_nodes) {
        node.kill();
        node.waitForFinished();
    }
}

void Cluster::startNode(quint16 port, bool coordinator, bool works)
{
    const QString environment = qEnvironmentVariable("ROWAN_TRINO");
    const QString server = environment + u"/opt/trino-server"_s;
    const QDir plugins(scratchPath(u"plugins"_s));
    const QDir catalogs(scratchPath(u"catalogs"_s));
    for (const QString &name : {u"tpch"_s, u"memory"_s}) {
        plugins.mkpath(u"."_s);
        catalogs.mkpath(u"."_s);
        QFile::link(server + u"/plugin/"_s + name, plugins.filePath(name));
        QFile::rename(writeFile(name, QByteArray("connector.name=" + name.toUtf8())),
                      catalogs.filePath(name + u".properties"_s));
    }
    const QString properties =
        u"coordinator=%1\nhttp-server.http.port=%2\ndiscovery.uri=http://127.0.0.1:%3\nplugin.dir=%4\ncatalog.config-dir=%5\n"
        "node.environment=test\nnode.id=node%2\nnode.bind-ip=127.0.0.1\nnode.internal-address=127.0.0.1\nhttp-server.log.enabled=false\n"_s
            .arg(QVariant(coordinator).toString(), QString::number(port), QString::number(m_port),
                 plugins.path(), catalogs.path()) +
        (coordinator ? u"node-scheduler.include-coordinator=%1\n"_s.arg(QVariant(works).toString())
                     : QString());
    QProcess &node = m_nodes.emplace_back();
    node.setProcessChannelMode(QProcess::MergedChannels);
    node.setWorkingDirectory(QFileInfo(plugins.path()).path());
    tieToThisThread(node);
    node.start(environment + u"/bin/java"_s,
               {u"-Xmx2G"_s, u"-XX:TieredStopAtLevel=1"_s, u"-Djava.net.preferIPv4Stack=true"_s,
                u"-Djdk.attach.allowAttachSelf=true"_s, u"-cp"_s, server + u"/lib/*"_s,
                u"-Dconfig="_s + writeFile(u"config.properties"_s, properties.toUtf8()),
                u"io.trino.server.TrinoServer"_s});
}

Result<> Cluster::start(int workers)
{
    if (qEnvironmentVariableIsEmpty("ROWAN_TRINO"))
        return fail(u"Run this as ./run test-trino."_s);
    startNode(m_port = freePort(), true, workers == 0);
    for (int worker = 0; worker < workers; ++worker)
        startNode(freePort(), false, true);
    const QByteArray all = "[[" + QByteArray::number(workers + 1) + "]]";
    for (const QDeadlineTimer deadline(std::chrono::minutes(2)); !deadline.hasExpired(); QTest::qWait(500)) {
        if (m_nodes.front().state() == QProcess::NotRunning)
            break;
        if (run(u"SELECT count(*) FROM system.runtime.nodes WHERE state = 'active'"_s) == all &&
            run(u"SELECT count(*) FROM tpch.tiny.region"_s) == "[[5]]")
            return {};
    }
    return fail(QString::fromUtf8(m_nodes.front().readAll().right(3000)));
}

QByteArray Cluster::run(const QString &sql) const
{
    const Result<Json> rows = trino::Client(*trino::Address::parse(address())).rows(sql, {});
    return rows ? toBytes(*rows) : rows.error().message.toUtf8();
}

} // namespace rowan::testing
