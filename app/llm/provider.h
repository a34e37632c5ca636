#pragma once

#include "base/cancel.h"
#include "llm/connection.h"
#include "llm/usage.h"

#include <QNetworkRequest>

class QNetworkAccessManager;

namespace rowan {

class Protocol;
struct ListedModel;

struct Message
{
    enum class Role { System, User, Assistant };

    Role role = Role::User;
    QString text;
};
ROWAN_JSON(Message, role, text)

qint64 estimatedTokens(const QList<Message> &messages);

struct ModelRequest
{
    QList<Message> messages;
    /// The JSON Schema of the reply.
    Json schema;
    /// Reasoning included.
    int maxTokens = 4000;
    std::chrono::milliseconds timeout = std::chrono::minutes(10);
    /// Gets the reply so far, each time it grows.
    std::function<void(const QString &)> onText;
};

/// What came of one call. A failed one has used tokens too.
struct ModelReply
{
    QString text;
    Usage usage;
    /// What makes up the cost, if it comes from the catalogue's prices.
    std::optional<Cost> costParts;
    /// The model ran out of tokens.
    bool cutOff = false;
    /// The size of its context, if the service named it in refusing a request as too long.
    int contextTokens = 0;
    std::optional<Error> error;
};

Error noModelError();

/// One model at one service. Its calls block, on the thread that owns `network`.
class Provider
{
public:
    /// A connection that names no model gets the first that the service lists and runs itself.
    static Result<Provider> open(Connection connection, QNetworkAccessManager &network, const Cancel &cancel);

    const Connection &connection() const { return m_connection; }
    const ServiceFacts &facts() const { return m_facts; }
    /// Never empty: a service that was given no key gets one empty one.
    const QStringList &keys() const { return m_keys; }

    /// When the service rejects an optional field, the request goes again without it, as do all later ones.
    ModelReply complete(const ModelRequest &request, const QString &key, const Cancel &cancel) const;
    /// Those that the service only passes on come last.
    Result<QStringList> models(const Cancel &cancel) const;

private:
    Provider() = default;
    Result<QList<ListedModel>> listedModels(const Cancel &cancel) const;
    Result<QNetworkRequest> requestFor(const QString &path, const QString &key, const Cancel &cancel) const;

    Connection m_connection;
    ServiceFacts m_facts;
    QStringList m_keys;
    const Protocol *m_protocol = nullptr;
    QNetworkAccessManager *m_network = nullptr;
};

} // namespace rowan
