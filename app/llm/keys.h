#pragma once

#include "llm/connection.h"

#include <QMap>

namespace rowan {

/// The variables of the environment, or of one .env file. A key belongs to the address that stands in the
/// same place, so that one set elsewhere can never draw it away.
class Variables
{
public:
    static Variables ofEnvironment();
    static Result<Variables> ofFile(const QString &path);
    /// The environment, then the .env file in the settings folder if there is one.
    static Result<QList<Variables>> usual();
    static QString usualFile();

    QString value(const QString &name) const { return m_values.value(name).trimmed(); }
    /// The service's address as these variables have it.
    Result<QString> addressOf(const ServiceFacts &service) const;
    /// The keys that they give for this very address.
    QStringList keysFor(const Catalogue &catalogue, const QString &baseUrl) const;

private:
    QStringList keysIn(const QString &variable) const;

    QMap<QString, QString> m_values;
};

/// Several keys in one text, parted by commas or white space.
QStringList splitKeys(const QString &text);
/// Every key that was given for the connection's address, in the order to try them. May wait for the keyring.
Result<QStringList> keysFor(const Catalogue &catalogue, const Connection &connection);

} // namespace rowan
