#pragma once

#include "analyst/conversation.h"
#include "analyst/workbench.h"

namespace rowan {

/// The calls to the model for one question: counted, retried where that can help, and logged in its answer.
class ModelLine
{
public:
    static constexpr int maxCalls = 8;

    /// `changed` is called whenever `answer` has something new to show.
    ModelLine(Provider &provider, const Request &request, Answer &answer, std::function<void()> changed,
              Cancel cancel);

    /// `shorten` is asked to make the conversation smaller when it does not fit, and says whether it could.
    Result<ModelReply> call(const Conversation &conversation, const StepOptions &options,
                            const std::function<bool()> &shorten);
    bool exhausted() const { return m_calls >= maxCalls; }

private:
    Provider &m_provider;
    const Request &m_request;
    Answer &m_answer;
    std::function<void()> m_changed;
    Cancel m_cancel;
    int m_calls = 0;
};

/// Whether a model's name gives it at most four billion parameters.
bool isSmallModel(const QString &name);

} // namespace rowan
