#include "net/network_settings.h"

#include "base/text.h"
#include "net/http.h"

#include <QDir>
#include <QHostAddress>
#include <QNetworkProxyFactory>
#include <QSslConfiguration>

namespace rowan {

namespace {
QString proxyVariable(const QString &name)
{
    const QString lower = qEnvironmentVariable(qPrintable(name)).trimmed();
    return lower.isEmpty() ? qEnvironmentVariable(qPrintable(name.toUpper())).trimmed() : lower;
}

/// As curl reads no_proxy: a host, a domain above it, a subnet, or "*".
bool bypassesProxy(const QString &host, int port)
{
    return std::ranges::any_of(
        proxyVariable(u"no_proxy"_s).toLower().split(u',', Qt::SkipEmptyParts), [&](QString entry) {
            static const QRegularExpression decoration(u"^\\s*\\*?\\.?|\\s*$"_s);
            if (entry.trimmed() == u"*")
                return true;
            entry.remove(decoration);
            if (entry.contains(u'/'))
                return QHostAddress(host).isInSubnet(QHostAddress::parseSubnet(entry));
            return entry == host || entry == u"%1:%2"_s.arg(host).arg(port) || host.endsWith(u'.' + entry);
        });
}

QNetworkProxy proxyAt(const QString &address)
{
    const QUrl url(address.contains(u"://") ? address : u"http://"_s + address);
    const bool socks = url.scheme().startsWith(u"socks5");
    // Qt speaks to no other kind. One that can do nothing fails the request, where none would send it direct.
    if (url.host().isEmpty() || (!socks && url.scheme() != u"http")) {
        QNetworkProxy unusable(QNetworkProxy::HttpProxy);
        unusable.setCapabilities({});
        return unusable;
    }
    return {socks ? QNetworkProxy::Socks5Proxy : QNetworkProxy::HttpProxy, url.host(),
            quint16(url.port(socks ? 1080 : 80)), url.userName(), url.password()};
}

/// Qt's own reads only the lower-case variables, and not all of those.
class ProxyFromVariables : public QNetworkProxyFactory
{
    QList<QNetworkProxy> queryProxy(const QNetworkProxyQuery &query) override
    {
        if (isLoopback(query.url().toString()) || bypassesProxy(query.peerHostName(), query.peerPort()))
            return {QNetworkProxy::NoProxy};
        for (const QString &name : {QString(query.protocolTag() + u"_proxy"_s), u"all_proxy"_s}) {
            if (const QString address = proxyVariable(name); !address.isEmpty())
                return {proxyAt(address)};
        }
        return systemProxyForQuery(query);
    }
};

QList<QSslCertificate> namedAuthorities()
{
    QStringList files{qEnvironmentVariable("SSL_CERT_FILE")};
    for (const QString &folder :
         qEnvironmentVariable("SSL_CERT_DIR").split(QDir::listSeparator(), Qt::SkipEmptyParts)) {
        for (const QFileInfo &file : QDir(folder).entryInfoList(QDir::Files))
            files << file.canonicalFilePath();
    }
    files.removeAll(QString());
    files.removeDuplicates();
    QList<QSslCertificate> authorities;
    for (const QString &file : std::as_const(files))
        authorities += QSslCertificate::fromFile(file);
    return authorities;
}
} // namespace

void useProxySettings()
{
    QNetworkProxyFactory::setApplicationProxyFactory(new ProxyFromVariables);
}

void prepareRequest(QNetworkRequest &request)
{
    if (!request.hasRawHeader("User-Agent"))
        request.setHeader(QNetworkRequest::UserAgentHeader, u"Rowan/" ROWAN_VERSION ""_s);
    // Rowan has one exchange at a time on a connection, so HTTP/2 would bring only more ways to break off.
    request.setAttribute(QNetworkRequest::Http2AllowedAttribute, false);
    // Loading OpenSSL takes time that a call to this computer seldom needs.
    if (request.url().scheme() == u"http" && isLoopback(request.url().toString()))
        return;
    static const QList<QSslCertificate> authorities = namedAuthorities();
    if (authorities.isEmpty())
        return;
    QSslConfiguration configuration = request.sslConfiguration();
    // Adding any turns off Qt's own look-up of the system's.
    configuration.addCaCertificates(QSslConfiguration::systemCaCertificates() + authorities);
    request.setSslConfiguration(configuration);
}

} // namespace rowan
