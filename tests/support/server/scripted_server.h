#pragma once

#include "base/json.h"

#include <QMap>
#include <QTcpServer>

namespace rowan::testing {

/// An HTTP server on a free loopback port that gives its scripted replies in order. A request that has no
/// reply fails the test. It needs its thread's event loop to run.
class ScriptedServer : public QTcpServer
{
public:
    struct Reply
    {
        QByteArray body;
        int status = 200;
        QByteArray headers;
        /// Sends the body and then nothing, for ever.
        bool hangs = false;
        int delayMilliseconds = 0;
        /// Breaks the connection after the body, with no goodbye.
        bool resets = false;
    };
    struct Received
    {
        QByteArray head;
        QByteArray body;
        /// What TLS agreed on, of HTTP/2 and HTTP/1.1.
        QByteArray protocol;
    };

    ScriptedServer();

    /// From now on it speaks TLS. Returns the file of its self-signed certificate.
    QString useTls();

    QString origin() const { return u"http://127.0.0.1:%1"_s.arg(serverPort()); }
    QString baseUrl() const { return origin() + u"/v1"_s; }

    /// A model's reply as an event stream, in small pieces, with usage.
    static Reply streamed(const QString &text);
    static Reply answer(const QString &code, const QString &text = {}, const Json &more = Json::object());
    /// Queues a model's reply.
    void says(const QString &text) { script << streamed(text); }
    void accepts() { says(u"{\"action\": \"accept\"}"_s); }
    void answers(const QString &code, const QString &text = {}, const Json &more = Json::object())
    {
        script << answer(code, text, more);
    }

    /// The last message of a request.
    QString told(qsizetype request) const;
    QString everything() const;

    QList<Reply> script;
    /// For requests that come in no set order: the reply to any whose body holds this text.
    QMap<QString, Reply> byQuestion;
    /// For requests for the list of models; after them it lists one, "scripted".
    QList<Reply> listings;
    QByteArrayList listed;
    /// All but those for the list of models.
    QList<Received> requests;

protected:
    void incomingConnection(qintptr descriptor) override;

private:
    QString m_tlsFolder;
    Reply replyTo(const Received &request);
    void serve(QTcpSocket &socket, const Received &request);
};

} // namespace rowan::testing
