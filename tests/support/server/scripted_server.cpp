#include "tests/support/server/scripted_server.h"

#include "tests/support/basics/basics.h"

#include <QSslConfiguration>
#include <QSslSocket>
#include <QTimer>
#include <sys/socket.h>

namespace rowan::testing {

namespace {
QByteArray protocolOf(const QTcpSocket &socket)
{
    const auto *secure = qobject_cast<const QSslSocket *>(&socket);
    return secure ? secure->sslConfiguration().nextNegotiatedProtocol() : QByteArray();
}

void reset(QTcpSocket &socket)
{
    socket.flush();
    const linger atOnce{1, 0};
    ::setsockopt(int(socket.socketDescriptor()), SOL_SOCKET, SO_LINGER, &atOnce, sizeof atOnce);
    socket.abort();
}
} // namespace

ScriptedServer::ScriptedServer()
{
    listen(QHostAddress::LocalHost);
    connect(this, &QTcpServer::pendingConnectionAvailable, this, [this] {
        QTcpSocket *socket = nextPendingConnection();
        connect(socket, &QTcpSocket::disconnected, socket, &QObject::deleteLater);
        connect(socket, &QTcpSocket::readyRead, socket, [this, socket, bytes = QByteArray()]() mutable {
            static const QRegularExpression length(u"content-length: (\\d+)"_s,
                                                   QRegularExpression::CaseInsensitiveOption);
            bytes += socket->readAll();
            const qsizetype end = bytes.indexOf("\r\n\r\n");
            if (end >= 0 &&
                bytes.size() >=
                    end + 4 + length.match(QString::fromLatin1(bytes.left(end))).captured(1).toInt())
                serve(*socket, {bytes.left(end), bytes.mid(end + 4), protocolOf(*socket)});
        });
    });
}

QString ScriptedServer::useTls()
{
    m_tlsFolder = QFileInfo(scratchPath(u"key.pem"_s)).path();
    QProcess openssl;
    openssl.setWorkingDirectory(m_tlsFolder);
    openssl.startCommand(u"openssl req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out certificate.pem "
                         "-subj /CN=test -addext subjectAltName=IP:127.0.0.1"_s);
    openssl.waitForFinished();
    return m_tlsFolder + u"/certificate.pem"_s;
}

void ScriptedServer::incomingConnection(qintptr descriptor)
{
    if (m_tlsFolder.isEmpty()) {
        QTcpServer::incomingConnection(descriptor);
        return;
    }
    auto *socket = new QSslSocket(this);
    QSslConfiguration configuration = socket->sslConfiguration();
    configuration.setAllowedNextProtocols({"h2", "http/1.1"});
    socket->setSslConfiguration(configuration);
    socket->setSocketDescriptor(descriptor);
    socket->setLocalCertificate(m_tlsFolder + u"/certificate.pem"_s);
    socket->setPrivateKey(m_tlsFolder + u"/key.pem"_s);
    socket->setPeerVerifyMode(QSslSocket::VerifyNone);
    socket->startServerEncryption();
    addPendingConnection(socket);
}

ScriptedServer::Reply ScriptedServer::replyTo(const Received &request)
{
    for (const auto &[question, fixed] : byQuestion.asKeyValueRange()) {
        if (request.body.contains(question.toUtf8()))
            return fixed;
    }
    if (!script.isEmpty())
        return script.takeFirst();
    QTest::qFail(qPrintable(u"The script has no reply to request %1: %2"_s.arg(requests.size())
                                .arg(told(requests.size() - 1).right(200))),
                 __FILE__, __LINE__);
    return {.status = 404};
}

void ScriptedServer::serve(QTcpSocket &socket, const Received &request)
{
    Reply reply{R"({"data": [{"id": "scripted"}]})"};
    if (QString::fromUtf8(request.head).contains(QRegularExpression(u"^GET \\S*/(models|tags)[ ?]"_s))) {
        listed << request.head;
        reply = listings.isEmpty() ? reply : listings.takeFirst();
    } else {
        requests << request;
        reply = replyTo(request);
    }
    QTimer::singleShot(reply.delayMilliseconds, &socket, [&socket, reply] {
        // Qt may send a request again if only the closing connection ends its reply.
        const bool open = reply.hangs || reply.headers.toLower().contains("content-length");
        const QByteArray length =
            open ? QByteArray() : "Content-Length: " + QByteArray::number(reply.body.size()) + "\r\n";
        socket.write("HTTP/1.1 " + QByteArray::number(reply.status) + " Scripted\r\nConnection: close\r\n" +
                     length + reply.headers + "\r\n" + reply.body);
        if (reply.resets)
            QTimer::singleShot(50, &socket, [&socket] { reset(socket); });
        else if (!reply.hangs)
            socket.disconnectFromHost();
    });
}

ScriptedServer::Reply ScriptedServer::streamed(const QString &text)
{
    const auto event = [](const Json &chunk) { return QByteArray("data: " + toBytes(chunk) + "\r\n\r\n"); };
    QByteArray body = ": keep-alive\n\n";
    for (qsizetype at = 0; at < text.size(); at += 12)
        body += event({{"choices", Json::array({Json{{"delta", {{"content", text.mid(at, 12)}}}}})}});
    body += event({{"choices", Json::array({Json{{"delta", Json::object()}, {"finish_reason", "stop"}}})}});
    body +=
        event({{"choices", Json::array()}, {"usage", {{"prompt_tokens", 100}, {"completion_tokens", 10}}}});
    return {body + "data: [DONE]\n\n", 200, "Content-Type: text/event-stream\r\n"};
}

ScriptedServer::Reply ScriptedServer::answer(const QString &code, const QString &text, const Json &more)
{
    Json step{{"action", "answer"}, {"language", "sql"}, {"code", code}, {"text", text}};
    step.update(more);
    return streamed(QString::fromUtf8(toBytes(step)));
}

QString ScriptedServer::told(qsizetype request) const
{
    const Json body = parseJson(requests.value(request).body);
    const Json &messages = member(body, "messages");
    return textAt(element(messages, messages.size() - 1), "content");
}

QString ScriptedServer::everything() const
{
    QString text;
    for (const Received &request : requests)
        text += QString::fromUtf8(request.body);
    return text;
}

} // namespace rowan::testing
