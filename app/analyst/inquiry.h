#pragma once

#include "analyst/attempt.h"
#include "analyst/model_line.h"

namespace rowan {

/// One question's way through write, execute and verify. Runs on the worker thread, and blocks it.
class Inquiry
{
public:
    using Report = std::function<void(const Answer &)>;

    /// `report` gets the answer so far at each stage.
    Inquiry(Workbench &bench, Request request, Report report, Cancel cancel);
    Answer run();
    /// Has the model read all that comes before the question, so that it need not once the question is put.
    Result<> warmUp();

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
    void show(const Attempt &attempt);
    void enterStage(const QString &stage);
    void record(const QString &title, const QString &detail = {});
    void conclude(const Result<> &outcome);

    Workbench &m_bench;
    Request m_request;
    Report m_report;
    Cancel m_cancel;
    Answer m_answer;
    StepOptions m_stepOptions;
    std::unique_ptr<Disclosure> m_disclosure;
    std::unique_ptr<Examiner> m_examiner;
    std::unique_ptr<Conversation> m_conversation;

    /// The attempt on the card.
    std::optional<Attempt> m_shown;
    /// A result whose text was turned down. It is shown under Rowan's caption if nothing better comes.
    std::optional<Attempt> m_uncaptioned;
    std::optional<Error> m_lastError;
    QHash<QString, int> m_failures;
    QSet<QString> m_raised;
    int m_failedRuns = 0;
    bool m_changedLanguage = false;
    bool m_reviewAsked = false;
    std::optional<Check> m_review;
};

} // namespace rowan
