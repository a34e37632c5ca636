#pragma once

#include "agent/conversation.h"
#include "llm/key_rotation.h"

namespace rowan {

/// The calls for one question, down the user's list of models: counted, capped, retried where that can help,
/// and logged in the answer and the ledger.
class ModelLine
{
public:
    static constexpr int maxReplies = 8;

    /// `changed` is called whenever `answer` has something new to show.
    ModelLine(QNetworkAccessManager &network, const Request &request, Answer &answer,
              std::function<void()> changed, Cancel cancel);

    /// Moves to the next model that may see data at `least`. Fails, with what went wrong, if there is none.
    Result<Connection> nextModel(Sharing least);
    /// Tries the current model with each of its keys. `shorten` is asked to make the conversation smaller
    /// when it does not fit, and says whether it could.
    Result<ModelReply> call(const Conversation &conversation, const StepOptions &options,
                            const std::function<bool()> &shorten);
    bool exhausted() const { return m_replies >= maxReplies; }

private:
    struct Candidate
    {
        Connection connection;
        /// The keys at rest come last, after every other model.
        bool resting = false;
    };

    ModelReply send(ModelRequest request, const QString &key);
    void showStage(const QString &stage);

    QNetworkAccessManager &m_network;
    const Request &m_request;
    Answer &m_answer;
    std::function<void()> m_changed;
    Cancel m_cancel;
    QList<Candidate> m_candidates;
    std::optional<Provider> m_provider;
    std::optional<KeyRotation> m_keys;
    /// The last failure of each model that was tried.
    QList<std::pair<QString, Error>> m_failures;
    int m_replies = 0;
};

} // namespace rowan
