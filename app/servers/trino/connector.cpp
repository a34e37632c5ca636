#include "servers/connector.h"

#include "servers/trino/server_tables.h"
#include "servers/trino/trino_engine.h"

namespace rowan::trino {

namespace {
class TrinoConnector : public Connector
{
    QString name() const override { return u"Trino"_s; }
    QString addressForm() const override { return u"trino://HOST:PORT/CATALOG/SCHEMA[/TABLE]"_s; }
    int depth() const override { return 3; }

    QString dialectNote(const QStringList &tableNames) const override
    {
        return u"These tables are on a Trino server: %1. Query them in Trino SQL, not DuckDB's, by these bare names. "
               "Start with SELECT or WITH. There is no ::, ILIKE, GROUP BY ALL, QUALIFY or PIVOT. Write dates as "
               "DATE '2024-01-31', and a median as approx_percentile(x, 0.5). Dividing integers or decimals rounds: "
               "CAST to DOUBLE first. Aggregate on the server, since a result may have at most a million rows. Python "
               "cannot read these tables, and no query can join them with tables elsewhere."_s.arg(
                   tableNames.join(u", "));
    }

    Result<Tables> openTables(const QString &address, const std::function<void(double)> &progress,
                              const Cancel &cancel) const override
    {
        return serverTables(TRY(Address::parse(address)), progress, cancel);
    }

    Result<std::unique_ptr<ServerEngine>> engineFor(const QString &server,
                                                    const ServerEngine::Parser &parser) const override
    {
        const Address address = TRY(Address::parse(server));
        return std::make_unique<Engine>(address, parser);
    }

    Result<ServerLogin> loginOf(const QString &server) const override
    {
        const Address address = TRY(Address::parse(server));
        return ServerLogin{address.origin.authority(), address.isSecure(), address.user};
    }

    Result<QString> serverFor(const ServerLogin &login, const QString &previous) const override
    {
        QUrl url(u"trino://"_s + login.host.section(u"://"_s, -1));
        url.setQuery((login.secure ? u"ssl=true&"_s : u"ssl=false&"_s) + url.query(QUrl::FullyEncoded));
        Address address = TRY(Address::parse(url.toString(QUrl::FullyEncoded))).server();
        if (!login.user.isEmpty())
            address.user = login.user;
        if (const auto before = Address::parse(previous);
            before && address.authorities.isEmpty() && before->origin == address.origin)
            address.authorities = before->authorities;
        return address.toString();
    }

    Result<> saveSecret(const QString &server, const Secret &secret) const override
    {
        return trino::saveSecret(TRY(Address::parse(server)), secret);
    }

    Result<QStringList> namesUnder(const QString &server, const QStringList &path,
                                   const Cancel &cancel) const override
    {
        return Client(TRY(Address::parse(server))).namesUnder(path, cancel);
    }

    Result<QString> addressOf(const QString &server, const QStringList &path,
                              const QStringList &tables) const override
    {
        Address address = TRY(Address::parse(server));
        address.catalog = path.value(0);
        address.schema = path.value(1);
        address.tables = tables;
        return address.toString();
    }
};
} // namespace

const Connector &connector()
{
    static const TrinoConnector trino;
    return trino;
}

} // namespace rowan::trino
