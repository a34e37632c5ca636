#pragma once

#include "llm/provider.h"

namespace rowan {

/// A reply as far as its chunks have come.
struct Assembly
{
    ModelReply reply;
    /// In US dollars, from a service that says what it charged.
    std::optional<double> reportedCost;
    /// Some chunk was in this protocol's shape.
    bool recognised = false;
    bool blocked = false;
    /// An ending that the protocol has its own words for. The text is then not used.
    std::optional<Error> failure;
    /// What came as reasoning rather than as the reply.
    QString reasoning;
    /// The text is whole.
    bool finished = false;
    /// Nothing more will come, not even the usage.
    bool ended = false;
};

struct ListedModel
{
    QString name;
    /// The service only passes it on to its maker's computers.
    bool forwarded = false;
};

/// How one family of services words its requests and replies. It holds no state.
class Protocol
{
public:
    virtual ~Protocol() = default;

    /// Paths follow the service's address, and may end in a query.
    virtual QString completionPath(const QString &model) const = 0;
    virtual QString modelsPath() const { return u"/models"_s; }
    /// Whether only its list of models tells which of them run elsewhere.
    virtual bool mayForward() const { return false; }
    /// `key` may be empty.
    virtual void authorize(QNetworkRequest &request, const QByteArray &key) const;

    virtual Json body(const QString &model, const ModelRequest &request, const ServiceFacts &facts) const = 0;
    /// Takes one chunk of a stream, or a whole reply.
    virtual void read(const Json &chunk, Assembly &assembly) const = 0;
    /// Adds the models on one page of the list, and returns the next page's path if there is one.
    virtual QString readModels(const Json &page, QList<ListedModel> &models) const = 0;
};

Result<const Protocol *> protocolNamed(const QString &name);
const Protocol &openAiProtocol();
const Protocol &anthropicProtocol();
const Protocol &geminiProtocol();
const Protocol &ollamaProtocol();

/// A count from a service. One that is negative or absurd would undo the spending caps.
qint64 tokensAt(const Json &counts, const char *name);
/// The messages as objects with "role" and "content".
Json plainMessages(const QList<Message> &messages);
/// Removes the instructions from `messages`, for services that take them apart.
QString takeInstructions(QList<Message> &messages);

} // namespace rowan
