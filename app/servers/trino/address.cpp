#include "servers/trino/address.h"

#include "net/http.h"
#include "platform/keyring.h"

#include <QFileInfo>
#include <QUrlQuery>

#include <mutex>

namespace rowan::trino {

namespace {
std::mutex mutex;
QHash<QString, Secret> typedSecrets;

QString encoded(const QString &text)
{
    return QString::fromLatin1(QUrl::toPercentEncoding(text));
}

QString accountOf(const Address &address)
{
    return u"trino://%1@%2"_s.arg(encoded(address.user), address.origin.authority());
}
} // namespace

bool Address::isOne(const QString &location)
{
    return location.startsWith(u"trino://", Qt::CaseInsensitive);
}

Result<Address> Address::parse(const QString &location)
{
    const QUrl url(location.trimmed());
    const QUrlQuery query(url);
    const auto option = [&query](const QString &name) {
        return query.queryItemValue(query.hasQueryItem(name) ? name : name.toUpper(), QUrl::FullyDecoded);
    };
    QStringList path;
    for (const QString &part : url.path(QUrl::FullyEncoded).split(u'/', Qt::SkipEmptyParts))
        path << QUrl::fromPercentEncoding(part.toUtf8());
    const qsizetype ssl = QStringList{{}, u"true"_s, u"false"_s}.indexOf(option(u"ssl"_s).toLower());
    if (!isOne(location.trimmed()) || !url.isValid() || url.host().isEmpty() || path.size() > 3 || ssl < 0)
        return fail(Tr::tr("That is not a Trino address."),
                    Tr::tr("It looks like %1.").arg(u"trino://host:port/catalog/schema"_s));
    if (!url.password().isEmpty() || query.hasQueryItem(u"password"_s) ||
        query.hasQueryItem(u"accessToken"_s))
        return fail(
            Tr::tr("A password or token does not belong in an address."),
            Tr::tr(
                "Enter it in File > Connect to Trino, or set TRINO_HOST with TRINO_PASSWORD or TRINO_TOKEN."));

    Address address{.user = url.userName(),
                    .catalog = path.value(0),
                    .schema = path.value(1),
                    .tables = path.mid(2) + query.allQueryItemValues(u"table"_s, QUrl::FullyDecoded)};
    const bool secure = ssl == 0 ? !isLoopback(location.trimmed()) : ssl == 1;
    address.origin.setScheme(secure ? u"https"_s : u"http"_s);
    address.origin.setHost(url.host());
    address.origin.setPort(url.port(secure ? 443 : 8080));
    if (address.user.isEmpty())
        address.user = qEnvironmentVariable("USER", u"rowan"_s);
    if (!option(u"ca"_s).isEmpty())
        address.authorities = QFileInfo(option(u"ca"_s)).absoluteFilePath();
    return address;
}

QString Address::toString() const
{
    QString text = accountOf(*this);
    for (const QString &part : {catalog, schema})
        text += part.isEmpty() ? QString() : u'/' + encoded(part);
    text += isSecure() ? u"?ssl=true"_s : u"?ssl=false"_s;
    if (!authorities.isEmpty())
        text += u"&ca="_s + encoded(authorities);
    for (const QString &table : tables)
        text += u"&table="_s + encoded(table);
    return text;
}

Secret secretFor(const Address &address)
{
    if (const std::scoped_lock lock(mutex); typedSecrets.contains(accountOf(address)))
        return typedSecrets[accountOf(address)];
    const QString host = qEnvironmentVariable("TRINO_HOST").trimmed().toLower();
    const Secret token{qEnvironmentVariable("TRINO_TOKEN").trimmed(), true};
    const Secret password{qEnvironmentVariable("TRINO_PASSWORD")};
    const bool named =
        host == address.origin.authority() || (host == address.origin.host() && address.origin.port() == 443);
    if (named && !(token.text + password.text).isEmpty())
        return token.text.isEmpty() ? password : token;
    const QString stored = keyring::find(accountOf(address));
    return {stored.section(u':', 1), stored.startsWith(u"token:")};
}

Result<> saveSecret(const Address &address, const Secret &secret)
{
    {
        const std::scoped_lock lock(mutex);
        typedSecrets[accountOf(address)] = secret;
    }
    return keyring::save(accountOf(address), (secret.isToken ? u"token:"_s : u"password:"_s) + secret.text);
}

} // namespace rowan::trino
