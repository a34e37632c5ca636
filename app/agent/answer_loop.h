#pragma once

#include "agent/model_fallback.h"
#include "agent/model_policy.h"

namespace rowan {

/// Write, execute and verify: the dialogue with a model about one question.
class AnswerLoop
{
public:
    explicit AnswerLoop(Inquiry &inquiry);

    /// Picks the first model that can be reached, and briefs it. Nothing is sent yet.
    Result<> begin();
    /// Goes on until the question is settled, or fails.
    Result<> run();

private:
    /// What Rowan says back to the model; nothing once the question is settled.
    using Response = std::optional<QString>;

    Result<> useNextModel();
    Result<> brief(bool afresh);
    bool briefMoreBriefly();
    /// False if the whole file differs from the first rows that the model wrote from.
    Result<bool> takeWholeTables();
    Result<> converse();
    bool hasResult() const { return m_recorder.shown() || m_uncaptioned; }

    Result<Response> respondTo(const ModelReply &reply);
    Result<Response> respondToAnswer(Step step);
    Result<Response> respondToInspection(const StepPart &part);
    Result<Response> respondToWords(const Step &step);
    Response respondToWording(const Attempt &attempt);
    Response acceptShown();
    Response askForReview(const Attempt &attempt);
    Result<Response> sendBack(const QString &objection, const Error &ifRepeated);

    Inquiry &m_inquiry;
    const Request &m_request;
    Recorder &m_recorder;
    ModelFallback m_models;
    std::unique_ptr<ModelPolicy> m_policy;
    std::optional<Disclosure> m_disclosure;
    qsizetype m_budget = Disclosure::usualBudget;
    bool m_briefedEarly = false;

    /// A result whose text was turned down. It is shown under Rowan's caption if nothing better comes.
    std::optional<Attempt> m_uncaptioned;
    std::optional<Error> m_lastError;
    /// How often the model has had each objection since it last started afresh.
    QHash<QString, int> m_timesSentBack;
    QSet<QString> m_objectionsRaised;
    int m_failedRuns = 0;
    bool m_reviewAsked = false;
};

/// The whole way from a request to its answer, by a model.
Revisions answerWithModel(Workbench &bench, const Request &request, const Cancel &cancel);

} // namespace rowan
