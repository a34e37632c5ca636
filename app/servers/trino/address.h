#pragma once

#include "base/result.h"
#include "servers/connector.h"

#include <QUrl>

namespace rowan::trino {

/// trino://[USER@]HOST[:PORT][/CATALOG/SCHEMA[/TABLE]][?table=NAME&ssl=true|false&ca=FILE]
struct Address
{
    static bool isOne(const QString &location);
    static Result<Address> parse(const QString &location);

    QString toString() const;
    /// The same server and user, and no tables.
    Address server() const { return {origin, user, authorities}; }
    bool isSecure() const { return origin.scheme() == u"https"; }

    /// HTTPS, unless it is on this computer or the address says otherwise.
    QUrl origin;
    QString user;
    /// A file of certificates to trust besides the system's.
    QString authorities;
    QString catalog;
    QString schema;
    /// With none, all of the schema's.
    QStringList tables;
};

/// What was given for this server and user: typed, in TRINO_PASSWORD or TRINO_TOKEN with TRINO_HOST naming
/// the server, or in the keyring. May wait for the keyring.
Secret secretFor(const Address &address);
/// It holds until Rowan closes, even if the keyring fails.
Result<> saveSecret(const Address &address, const Secret &secret);

} // namespace rowan::trino
