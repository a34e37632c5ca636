#pragma once

#include "base/cancel.h"
#include "base/json.h"
#include "llm/connection.h"

class QNetworkAccessManager;

namespace rowan {

struct Message
{
    enum class Role { System, User, Assistant };

    Role role;
    QString text;
};

struct Usage
{
    qint64 promptTokens = 0;
    qint64 completionTokens = 0;
    /// In US dollars, where the service reports it.
    std::optional<double> cost;

    Usage &operator+=(const Usage &other)
    {
        promptTokens += other.promptTokens;
        completionTokens += other.completionTokens;
        if (other.cost)
            cost = cost.value_or(0) + *other.cost;
        return *this;
    }
};

struct ModelRequest
{
    QString model;
    QList<Message> messages;
    /// The JSON Schema of the reply.
    Json schema;
    int maxTokens = 4000;
    std::chrono::milliseconds timeout = std::chrono::minutes(10);
    /// Gets the reply so far, each time it grows.
    std::function<void(const QString &)> onText;
};

struct ModelReply
{
    QString text;
    Usage usage;
    /// The model ran out of tokens.
    bool cutOff = false;
};

/// One service's wire protocol. Its calls block, on the thread that owns its QNetworkAccessManager.
class Provider
{
public:
    virtual ~Provider() = default;

    /// One HTTP request. When a service rejects an option, this fails as Passing and the next call goes
    /// without it.
    virtual Result<ModelReply> complete(const ModelRequest &request, const Cancel &cancel) = 0;
    virtual Result<QStringList> models(const Cancel &cancel) = 0;
};

std::unique_ptr<Provider> makeProvider(const Connection &connection, QNetworkAccessManager &network);

} // namespace rowan
