#pragma once

#include "engine/query_engine.h"
#include "net/http.h"
#include "servers/trino/address.h"

namespace rowan::trino {

/// Trino's HTTP protocol. Its calls block, on the thread that made it.
class Client
{
public:
    /// Gets each reply of the server, with its "columns", "data" and "stats" where it has them.
    using PageReader = std::function<Result<>(const Json &)>;

    explicit Client(Address address) : m_address(std::move(address)) {}

    /// Follows a statement to its end. If it is stopped, takes too long or `read` fails, the server cancels
    /// it.
    Result<> execute(const QString &sql, std::chrono::milliseconds limit, const PageReader &read,
                     const Cancel &cancel);
    /// The same in a read-only transaction, if the server has those.
    Result<> executeReadOnly(const QString &sql, std::chrono::milliseconds limit, const PageReader &read,
                             const Cancel &cancel);
    /// The rows of one of Rowan's own small statements.
    Result<Json> rows(const QString &sql, const Cancel &cancel);
    /// The catalogs; or those schemas or tables that stand under `path`.
    Result<QStringList> namesUnder(const QStringList &path, const Cancel &cancel);

private:
    Result<QNetworkRequest> requestFor(const QUrl &named) const;
    Result<Json> send(const QUrl &named, const QByteArray &body, const Cancel &cancel);
    void abandon(const QUrl &named);

    Address m_address;
    QNetworkAccessManager m_network;
    /// Looked up once the server has asked for it.
    std::optional<Secret> m_secret;
    QByteArray m_transaction = "NONE";
};

QString qualifiedName(const QStringList &path);

} // namespace rowan::trino
