#pragma once

#include "agent/execution/attempt.h"

namespace rowan {

/// Writes one question's transcript, and reports what the card should show as it grows.
class Recorder
{
public:
    using Report = std::function<void(const Progress &)>;

    Recorder(const Request &request, Report report);

    Transcript &transcript() { return m_transcript; }
    const QString &stage() const { return m_stage; }
    void enterStage(const QString &stage, const QString &draft = {});
    void note(const QString &title) { m_transcript.add(event::Noted{title}); }
    /// The request under way. It stands in the transcript once it ends, and is shown as sent meanwhile.
    void setPendingCall(std::optional<event::Called> call) { m_pendingCall = std::move(call); }

    // What the outcomes from here on rest on.
    void setTables(const Tables &tables) { m_basis.tables = tables; }
    void setAuthor(const Connection &model);
    /// What the card offers, and warns of, if nothing better comes.
    void setFailure(const StepPart &code, const std::optional<Check> &warning = {});

    /// The attempt on the card.
    const std::optional<Attempt> &shown() const { return m_shown; }
    void show(const Attempt &attempt);
    /// A question back or an explanation, where nothing was computed.
    void showWords(const Step &step);
    void setReview(const QString &message, Check::Level level = Check::Level::Ok);

    /// One revision for each result that the card showed and the model then replaced, and one for the end.
    Revisions conclude(const Result<> &ending, const Cancel &cancel);

private:
    Revision latest() const;
    Outcome ended(Outcome outcome, const Result<> &ending, const Cancel &cancel) const;
    double secondsSoFar() const { return double(m_request.clock.elapsed()) / 1000; }

    const Request &m_request;
    Report m_report;
    Transcript m_transcript;
    Outcome m_basis;
    QString m_stage;
    std::optional<event::Called> m_pendingCall;
    std::optional<Attempt> m_shown;
    std::optional<Check> m_review;
    std::optional<double> m_secondsToFirstAnswer;
};

} // namespace rowan
