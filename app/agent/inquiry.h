#pragma once

#include "agent/answer_builder.h"
#include "agent/model_line.h"

namespace rowan {

/// One question's way through write, execute and verify. Runs on the worker thread, and blocks it.
class Inquiry
{
public:
    using Report = AnswerBuilder::Report;

    Inquiry(Workbench &bench, Request request, Report report, Cancel cancel);
    Answer run();

private:
    /// What Rowan says back to the model; nothing once the question is settled.
    using Response = std::optional<QString>;

    Result<> runGivenStep();
    Result<> converse();
    Result<> useNextModel(ModelLine &line);
    Result<> startConversation(bool goesOn);
    bool shouldChangeLanguage() const;
    Result<bool> reuseSavedAnswer();
    Result<> useTables(bool mayBeEarly);
    Result<Response> respondTo(const ModelReply &reply);
    Result<Response> answer(Step step);
    Response acceptShown();
    Result<Response> inspect(const StepPart &part);
    Result<Response> say(const Step &step);
    Result<Response> sendBack(const QString &objection, const Error &ifRepeated);
    Response reviewRequest(const Attempt &attempt);

    Attempt verifyAndShow(Attempt attempt);

    Workbench &m_bench;
    Request m_request;
    AnswerBuilder m_card;
    Answer &m_answer = m_card.answer();
    Cancel m_cancel;
    StepOptions m_stepOptions;
    std::unique_ptr<Disclosure> m_disclosure;
    std::unique_ptr<Examiner> m_examiner;
    std::unique_ptr<Conversation> m_conversation;

    /// A result whose text was turned down. It is shown under Rowan's caption if nothing better comes.
    std::optional<Attempt> m_uncaptioned;
    std::optional<Error> m_lastError;
    QHash<QString, int> m_failures;
    QSet<QString> m_raised;
    int m_failedRuns = 0;
    bool m_changedLanguage = false;
    bool m_reviewAsked = false;
};

} // namespace rowan
