#include "llm/http.h"

#include "base/format.h"

#include <QEventLoop>
#include <QNetworkReply>
#include <QTimer>

namespace rowan {

namespace {
constexpr qint64 maxReplyBytes = 32'000'000;
constexpr std::chrono::minutes longestSilence(3);

std::unexpected<Error> networkFailure(const QNetworkReply &reply)
{
    const QString host = reply.url().authority();
    switch (reply.error()) {
    case QNetworkReply::ConnectionRefusedError:
        return fail(Tr::tr("The connection to %1 was refused.").arg(host),
                    Tr::tr("Start the model server, or check the address."), Error::Kind::Connection);
    case QNetworkReply::HostNotFoundError:
        return fail(Tr::tr("%1 could not be found.").arg(host),
                    Tr::tr("Check the address and your connection."), Error::Kind::Connection);
    case QNetworkReply::RemoteHostClosedError:
        return fail(Tr::tr("The reply from %1 was cut off.").arg(host), Tr::tr("Try again."),
                    Error::Kind::Passing);
    default:
        return fail(Tr::tr("%1 could not be reached: %2.").arg(host, reply.errorString()),
                    Tr::tr("Check the address and your connection."), Error::Kind::Connection);
    }
}
} // namespace

Result<HttpReply> exchange(QNetworkAccessManager &network, HttpCall call, const Cancel &cancel)
{
    call.request.setAttribute(QNetworkRequest::RedirectPolicyAttribute,
                              QNetworkRequest::ManualRedirectPolicy);
    call.request.setHeader(QNetworkRequest::UserAgentHeader, u"Rowan/" ROWAN_VERSION ""_s);
    if (!call.body.isEmpty())
        call.request.setHeader(QNetworkRequest::ContentTypeHeader, u"application/json"_s);
    const std::unique_ptr<QNetworkReply> reply(call.body.isEmpty() ? network.get(call.request)
                                                                   : network.post(call.request, call.body));

    QEventLoop loop;
    QTimer silence;
    HttpReply received;
    qint64 size = 0;
    bool satisfied = false;
    const auto read = [&] {
        silence.start(longestSilence);
        received.status = reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
        const QByteArray bytes = reply->readAll();
        size += bytes.size();
        // A service may ignore the request to stream, and answer with one JSON object.
        if (!received.streamed) {
            received.body += bytes;
            const QByteArrayView start = QByteArrayView(received.body).trimmed();
            received.streamed = call.onStream && received.status == 200 && !start.isEmpty() &&
                                !QByteArrayView("{[<").contains(start[0]);
        }
        if (received.streamed && !satisfied)
            satisfied = !call.onStream(received.body.isEmpty() ? bytes : std::exchange(received.body, {}));
        if (satisfied || size > maxReplyBytes || reply->isFinished())
            loop.quit();
    };
    QObject::connect(reply.get(), &QNetworkReply::readyRead, &loop, read);
    QObject::connect(reply.get(), &QNetworkReply::finished, &loop, read);
    QObject::connect(&silence, &QTimer::timeout, &loop, &QEventLoop::quit);
    QTimer::singleShot(call.timeout, &loop, &QEventLoop::quit);
    const Cancel::Watch stop(
        cancel, [&loop] { QMetaObject::invokeMethod(&loop, &QEventLoop::quit, Qt::QueuedConnection); });
    QElapsedTimer clock;
    clock.start();
    silence.start(longestSilence);
    loop.exec();
    reply->disconnect(&loop);

    received.headers = reply->headers();
    if (cancel.requested())
        return stopped();
    if (satisfied)
        return received;
    if (!reply->isFinished())
        return fail(Tr::tr("The model had not finished its reply after %1.")
                        .arg(formatSeconds(double(clock.elapsed()) / 1000)),
                    Tr::tr("Try again, or choose a faster model."));
    if (reply->error() != QNetworkReply::NoError && received.status < 300)
        return networkFailure(*reply);
    return received;
}

} // namespace rowan
