#include "agent/recorder.h"

#include "answer/agreement.h"
#include "base/invariant.h"
#include "base/log.h"

namespace rowan {

Recorder::Recorder(const Request &request, Report report) : m_request(request), m_report(std::move(report))
{
    m_basis.question = request.question.text;
    m_basis.subset = request.question.subset;
    m_basis.sharing = request.question.kind == Question::Kind::Run ? request.question.stepSharing
                                                                   : request.options.connection.sharing;
}

void Recorder::enterStage(const QString &stage, const QString &draft)
{
    m_stage = stage;
    Revision soFar = latest();
    if (m_pendingCall)
        soFar.transcript.add(*m_pendingCall);
    m_report({stage, draft, soFar});
}

void Recorder::setAuthor(const Connection &model)
{
    m_basis.model = model.label();
    m_basis.sharing = model.sharing;
}

void Recorder::setFailure(const StepPart &code, const std::optional<Check> &warning)
{
    m_basis.failedCode = code;
    if (warning)
        m_basis.checks = {*warning};
}

void Recorder::show(const Attempt &attempt)
{
    m_secondsToFirstAnswer = m_secondsToFirstAnswer.value_or(secondsSoFar());
    m_shown = attempt;
    Outcome outcome = m_basis;
    outcome.failedCode = {};
    outcome.parts = attempt.parts;
    outcome.assumptions = attempt.assumptions;
    outcome.checks = attempt.checks();
    outcome.step = attempt.step;
    outcome.computed = QDateTime::currentDateTime();
    // Later questions must not be taught wording that was turned down.
    if (!attempt.textObjection.isEmpty()) {
        for (StepPart &part : outcome.step->parts)
            part.text.clear();
    }
    m_transcript.add(event::Shown{attempt.run, outcome});
    enterStage(m_stage);
}

void Recorder::showWords(const Step &step)
{
    ROWAN_ASSERT(!m_shown);
    const bool asks = step.action == Step::Action::Clarify;
    note(asks ? Tr::tr("The model asked back") : Tr::tr("The model explained"));
    Outcome outcome = m_basis;
    outcome.status = asks ? Outcome::Status::Clarify : Outcome::Status::Explained;
    outcome.text = unfilled(step.parts[0].text);
    outcome.options = asks ? step.options : QStringList();
    outcome.step = step;
    outcome.checks.clear();
    m_transcript.add(event::Shown{{}, outcome});
}

void Recorder::setReview(const QString &message, Check::Level level)
{
    m_review = Check{Check::review, level, message};
}

Revision Recorder::latest() const
{
    const QList<event::Shown> shown = m_transcript.all<event::Shown>();
    return {.outcome = shown.isEmpty() ? m_basis : shown.last().outcome,
            .transcript = m_transcript.without<event::Shown>(),
            .provenance = {.corrected = !shown.isEmpty() && shown.first().run != shown.last().run,
                           .secondsToFirstAnswer = m_secondsToFirstAnswer.value_or(secondsSoFar()),
                           .seconds = secondsSoFar()}};
}

Outcome Recorder::ended(Outcome outcome, const Result<> &ending, const Cancel &cancel) const
{
    if (m_shown) {
        outcome.status = Outcome::Status::Answered;
        if (cancel.requested())
            outcome.checks.append({Check::review, Check::Level::Warning,
                                   Tr::tr("Stopped before the checks and the review were finished.")});
        else if (!ending)
            outcome.checks.append(
                {Check::review, Check::Level::Warning,
                 Tr::tr("The model's review did not finish. %1").arg(ending.error().message)});
        else if (m_review)
            outcome.checks << *m_review;
    } else if (!ending) {
        logError(ending.error(), "answering");
        outcome.status = ending.error().cancelled() ? Outcome::Status::Stopped : Outcome::Status::Failed;
        outcome.error = ending.error();
    }
    ROWAN_ASSERT(outcome.status != Outcome::Status::Working);
    outcome.computed = QDateTime::currentDateTime();
    outcome.earlier = m_request.question.earlier;
    if (outcome.earlier)
        outcome.earlier->same = isAsBefore(outcome, *outcome.earlier, cancel);
    for (const QString &difference : m_request.question.differences)
        outcome.checks.append({u"replay"_s, Check::Level::Warning, difference});
    return outcome;
}

Revisions Recorder::conclude(const Result<> &ending, const Cancel &cancel)
{
    Revision last = latest();
    Revisions revisions;
    const QList<event::Shown> shown = m_transcript.all<event::Shown>();
    for (qsizetype index = 0; index + 1 < shown.size(); ++index) {
        if (shown[index].run == shown[index + 1].run)
            continue;
        Revision &replaced = revisions.emplace_back(last);
        replaced.provenance.corrected = false;
        replaced.outcome = shown[index].outcome;
        replaced.outcome.status = Outcome::Status::Answered;
        replaced.outcome.checks.append(
            {Check::review, Check::Level::Warning, Tr::tr("The model replaced this version in its review.")});
    }
    last.outcome = ended(last.outcome, ending, cancel);
    last.provenance.seconds = secondsSoFar();
    revisions << last;
    for (Revision &revision : revisions | std::views::drop(1))
        revision.cause = Revision::Cause::Reviewed;
    qCDebug(agentLog) << "status" << int(last.outcome.status) << "runs"
                      << m_transcript.all<event::Ran>().size() << "seconds" << last.provenance.seconds;
    return revisions;
}

} // namespace rowan
