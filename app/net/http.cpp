#include "net/http.h"

#include "base/format.h"
#include "base/log.h"
#include "net/network_settings.h"

#include <QEventLoop>
#include <QHostAddress>
#include <QNetworkReply>
#include <QRandomGenerator>
#include <QTimer>

namespace rowan {

namespace {
constexpr qint64 maxBodyBytes = 64'000'000;

std::unexpected<Error> cutOff(const QString &host)
{
    return fail(Tr::tr("The reply from %1 was cut off.").arg(host), Tr::tr("Try again."),
                Error::Kind::Passing);
}

std::unexpected<Error> networkFailure(const QNetworkReply &reply, bool wasSent)
{
    const QString host = reply.url().authority();
    // Whatever Qt calls it, a connection that broke after the request went out may well hold next time.
    if (wasSent && reply.error() < QNetworkReply::ProxyConnectionRefusedError &&
        reply.error() != QNetworkReply::TooManyRedirectsError &&
        reply.error() != QNetworkReply::InsecureRedirectError)
        return cutOff(host);
    switch (reply.error()) {
    case QNetworkReply::ConnectionRefusedError:
        return fail(Tr::tr("The connection to %1 was refused.").arg(host),
                    Tr::tr("Start the server, or check the address."), Error::Kind::Connection);
    case QNetworkReply::HostNotFoundError:
        return fail(Tr::tr("%1 could not be found.").arg(host),
                    Tr::tr("Check the address and your connection."), Error::Kind::Connection);
    case QNetworkReply::RemoteHostClosedError:
    case QNetworkReply::TemporaryNetworkFailureError:
        return cutOff(host);
    case QNetworkReply::ProxyNotFoundError:
    case QNetworkReply::ProxyConnectionRefusedError:
        return fail(
            Tr::tr("The proxy for %1 could not be used.").arg(host),
            Tr::tr(
                "Check HTTPS_PROXY, HTTP_PROXY and ALL_PROXY. An address there starts with http:// or socks5://."),
            Error::Kind::Connection);
    default:
        return fail(Tr::tr("%1 could not be reached: %2.").arg(host, reply.errorString()),
                    Tr::tr("Check the address, your connection and any proxy."), Error::Kind::Connection);
    }
}

/// Reading a reply that has failed would have Qt complain on standard error.
QByteArray unread(QNetworkReply &reply)
{
    return reply.isOpen() ? reply.readAll() : QByteArray();
}

QNetworkReply *send(QNetworkAccessManager &network, HttpCall &call)
{
    QNetworkRequest &request = call.request;
    request.setAttribute(QNetworkRequest::RedirectPolicyAttribute,
                         call.followsRedirects ? QNetworkRequest::NoLessSafeRedirectPolicy
                                               : QNetworkRequest::ManualRedirectPolicy);
    request.setMaximumRedirectsAllowed(10);
    prepareRequest(request);
    if (!call.body.isEmpty() && !request.hasRawHeader("Content-Type"))
        request.setHeader(QNetworkRequest::ContentTypeHeader, u"application/json"_s);
    if (!call.method.isEmpty())
        return network.sendCustomRequest(request, call.method, call.body);
    return call.body.isEmpty() ? network.get(request) : network.post(request, call.body);
}
} // namespace

Result<HttpReply> exchange(QNetworkAccessManager &network, HttpCall call, const Cancel &cancel)
{
    const std::unique_ptr<QNetworkReply> reply(send(network, call));
    QEventLoop loop;
    QTimer silence;
    HttpReply received;
    bool satisfied = false;
    bool stalled = false;
    bool wasSent = false;
    const auto read = [&] {
        silence.start(call.patience);
        if (received.status / 100 != 2) {
            received.status = reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
            received.headers = reply->headers();
        }
        if (!call.onStream || received.status / 100 != 2)
            received.body += unread(*reply);
        else if (!satisfied)
            satisfied = !call.onStream(received, unread(*reply));
        if (satisfied || received.body.size() > maxBodyBytes || reply->isFinished())
            loop.quit();
    };
    QObject::connect(reply.get(), &QNetworkReply::requestSent, &loop, [&wasSent] { wasSent = true; });
    QObject::connect(reply.get(), &QNetworkReply::metaDataChanged, &loop, read);
    QObject::connect(reply.get(), &QNetworkReply::readyRead, &loop, read);
    QObject::connect(reply.get(), &QNetworkReply::finished, &loop, read);
    QObject::connect(&silence, &QTimer::timeout, &loop, [&] {
        stalled = true;
        loop.quit();
    });
    // Not QTimer::singleShot(), whose timer would stay until it fires.
    QTimer deadline;
    deadline.callOnTimeout(&loop, &QEventLoop::quit);
    deadline.start(call.timeout);
    const Cancel::Watch stop(
        cancel, [&loop] { QMetaObject::invokeMethod(&loop, &QEventLoop::quit, Qt::QueuedConnection); });
    silence.start(call.patience);
    loop.exec();
    reply->disconnect(&loop);
    qCDebug(netLog) << reply->url().host() << "status" << received.status << reply->error();

    const QString host = reply->url().authority();
    const auto after = [](std::chrono::milliseconds time) {
        return formatSeconds(double(time.count()) / 1000);
    };
    if (cancel.requested())
        return stopped();
    if (satisfied)
        return received;
    if (stalled)
        return fail(Tr::tr("%1 sent nothing for %2.").arg(host, after(call.patience)), Tr::tr("Try again."),
                    Error::Kind::Passing);
    if (received.body.size() > maxBodyBytes)
        return fail(Tr::tr("The reply from %1 is larger than %2.").arg(host, formatBytes(maxBodyBytes)),
                    Tr::tr("Check the address."));
    if (!reply->isFinished())
        return fail(Tr::tr("%1 had not finished its reply after %2.").arg(host, after(call.timeout)),
                    Tr::tr("Try again, or allow more time."));
    if (reply->error() != QNetworkReply::NoError && received.status < (call.followsRedirects ? 400 : 300))
        return networkFailure(*reply, wasSent);
    return received;
}

std::optional<std::chrono::milliseconds> retryDelay(const QHttpHeaders &headers)
{
    bool isNumber = false;
    if (const double wait = headers.value("retry-after-ms").toDouble(&isNumber); isNumber && wait >= 0)
        return std::chrono::milliseconds(qint64(std::min(wait, 1e9)));
    if (const double wait = headers.value("retry-after").toDouble(&isNumber); isNumber && wait >= 0)
        return std::chrono::milliseconds(qint64(std::min(wait, 1e6) * 1000));
    // Qt 6.11 crashes when asked for a date from headers that were never set.
    if (const auto moment = headers.isEmpty() ? std::nullopt : headers.dateTimeValue("retry-after"))
        return std::chrono::milliseconds(
            std::max<qint64>(0, QDateTime::currentDateTimeUtc().msecsTo(*moment)));
    return std::nullopt;
}

std::chrono::milliseconds backoff(int earlierRetries)
{
    return std::chrono::milliseconds((400 + QRandomGenerator::global()->bounded(200))
                                     << std::min(earlierRetries, 4));
}

bool isLoopback(const QString &address)
{
    const QString host = QUrl(address).host();
    return host == u"localhost" || QHostAddress(host).isLoopback();
}

} // namespace rowan
