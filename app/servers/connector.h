#pragma once

#include "tables/table.h"

#include <chrono>

namespace rowan {

/// Runs queries on the open tables of one server.
class ServerEngine : public QueryEngine
{
public:
    /// Gives a query's syntax tree, as far as DuckDB's grammar covers it.
    using Parser = std::function<Json(const QString &, const Cancel &)>;

    /// The next query may read only these, under the names that they are keyed by.
    virtual void prepare(const QMap<QString, RemoteTable> &tables, std::chrono::milliseconds limit) = 0;
    bool holdsRows() const final { return false; }
};

struct ServerLogin
{
    /// With its port.
    QString host;
    bool secure = true;
    QString user;
};

struct Secret
{
    QString text;
    bool isToken = false;
};

/// One kind of server. A `server` is an address that names no table, as in RemoteTable. It holds no state,
/// and whatever takes a Cancel blocks.
class Connector
{
public:
    virtual ~Connector() = default;

    /// As people know it.
    virtual QString name() const = 0;
    /// Such as "scheme://HOST/DATABASE", for the help. Its scheme marks the addresses that are this
    /// connector's.
    virtual QString addressForm() const = 0;
    /// What a model must know to query these tables.
    virtual QString dialectNote(const QStringList &tableNames) const = 0;

    /// The tables that an address names, each with its first rows as a sample. None is scanned.
    virtual Result<Tables> openTables(const QString &address, const std::function<void(double)> &progress,
                                      const Cancel &cancel) const = 0;
    virtual Result<std::unique_ptr<ServerEngine>> engineFor(const QString &server,
                                                            const ServerEngine::Parser &parser) const = 0;

    // For browsing a server.
    virtual Result<ServerLogin> loginOf(const QString &server) const = 0;
    /// What a login cannot say is kept from the `previous` server, if that is the same one.
    virtual Result<QString> serverFor(const ServerLogin &login, const QString &previous) const = 0;
    /// It holds until Rowan closes, even if the keyring fails.
    virtual Result<> saveSecret(const QString &server, const Secret &secret) const = 0;
    /// How many names lead to a table, its own included.
    virtual int depth() const = 0;
    virtual Result<QStringList> namesUnder(const QString &server, const QStringList &path,
                                           const Cancel &cancel) const = 0;
    virtual Result<QString> addressOf(const QString &server, const QStringList &path,
                                      const QStringList &tables) const = 0;
};

/// One for each folder in servers/. The build makes the list.
QList<const Connector *> connectors();
/// Null if the location is no server's.
const Connector *connectorFor(const QString &location);

} // namespace rowan
