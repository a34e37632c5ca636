#pragma once

#include "agent/execution/attempt.h"

namespace rowan {

/// Keeps the Answer that a card shows in step with what an inquiry has found.
class AnswerBuilder
{
public:
    using Report = std::function<void(const Answer &)>;

    /// `report` gets the answer so far at each stage.
    AnswerBuilder(const Request &request, Report report);

    Answer &answer() { return m_answer; }
    /// The attempt on the card.
    const std::optional<Attempt> &shown() const { return m_shown; }

    void report() const { m_report(m_answer); }
    void enterStage(const QString &stage);
    void record(const QString &title, const QString &detail = {});
    void show(const Attempt &attempt);
    /// Replaces whatever is shown with a question back or an explanation.
    void showWords(const Step &step);
    void noteReview(const QString &message, Check::Level level = Check::Level::Ok);
    Answer conclude(const Result<> &outcome, const Cancel &cancel);

private:
    const Request &m_request;
    Report m_report;
    Answer m_answer;
    std::optional<Attempt> m_shown;
    std::optional<Check> m_review;
};

} // namespace rowan
