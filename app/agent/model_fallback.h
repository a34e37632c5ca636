#pragma once

#include "agent/inquiry.h"
#include "llm/key_rotation.h"

namespace rowan {

/// The calls for one question, down the user's list of models: counted, capped, retried where that can help,
/// and logged in the transcript and the ledger.
class ModelFallback
{
public:
    static constexpr int maxReplies = 8;

    explicit ModelFallback(Inquiry &inquiry);

    /// Moves to the next model that may see data at `least`. Fails, with what went wrong, if there is none.
    Result<Connection> nextModel(Sharing least);
    /// Sends the transcript's prompt to the current model, with each of its keys in turn. When that does not
    /// fit,
    /// `shorten` is asked to brief the model more briefly, and says whether it could.
    Result<ModelReply> call(const Json &schema, int replyTokens, const std::function<bool()> &shorten);
    bool exhausted() const { return m_replies >= maxReplies; }

private:
    struct Candidate
    {
        Connection connection;
        /// The keys at rest come last, after every other model.
        bool resting = false;
    };

    Result<> sitOut(std::chrono::milliseconds wait);
    ModelReply send(ModelRequest request, qsizetype exchanges, const QString &key, const QString &stage);
    void noteFailedCall(const QString &key, const Error &error);

    Inquiry &m_inquiry;
    Recorder &m_recorder;
    const AnalystOptions m_options;
    QList<Candidate> m_candidates;
    std::optional<Provider> m_provider;
    std::optional<KeyRotation> m_keys;
    /// The last failure of each model that was tried.
    QList<std::pair<QString, Error>> m_failures;
    int m_replies = 0;
    /// All of them, until a prompt proves too long.
    qsizetype m_mostExchanges = maxReplies;
};

} // namespace rowan
