#include "agent/answer_builder.h"

#include "answer/agreement.h"
#include "chat/history/reuse.h"

namespace rowan {

AnswerBuilder::AnswerBuilder(const Request &request, Report report)
    : m_request(request), m_report(std::move(report))
{
    m_answer.question = request.question;
    m_answer.sharing =
        request.kind == Request::Kind::Run ? request.stepSharing : request.options.connection.sharing;
}

void AnswerBuilder::enterStage(const QString &stage)
{
    m_answer.stage = stage;
    report();
}

void AnswerBuilder::record(const QString &title, const QString &detail)
{
    m_answer.steps.append({title, detail});
}

void AnswerBuilder::show(const Attempt &attempt)
{
    if (!m_shown)
        m_answer.secondsToFirstAnswer = double(m_request.clock.elapsed()) / 1000;
    m_shown = attempt;
    m_answer.parts = attempt.parts;
    m_answer.assumptions = attempt.assumptions;
    m_answer.checks = attempt.checks();
    m_answer.step = attempt.step;
    // Later questions must not be taught wording that was turned down.
    for (StepPart &part : m_answer.step->parts)
        part.text = attempt.textObjection.isEmpty() ? part.text : QString();
    report();
}

void AnswerBuilder::showWords(const Step &step)
{
    const bool asks = step.action == Step::Action::Clarify;
    record(asks ? Tr::tr("The model asked back") : Tr::tr("The model explained"));
    m_answer.status = asks ? Answer::Status::Clarify : Answer::Status::Explained;
    m_answer.text = unfilled(step.parts[0].text);
    m_answer.options = asks ? step.options : QStringList();
    m_answer.step = step;
    m_answer.corrected = m_shown.has_value();
    m_answer.parts.clear();
    m_answer.checks.clear();
    m_answer.assumptions.clear();
    m_shown.reset();
}

void AnswerBuilder::noteReview(const QString &message, Check::Level level)
{
    m_review = Check{u"review"_s, level, message};
}

Answer AnswerBuilder::conclude(const Result<> &outcome, const Cancel &cancel)
{
    if (m_shown) {
        m_answer.status = Answer::Status::Answered;
        m_answer.failedCode = {};
        if (cancel.requested())
            m_review = Check{u"review"_s, Check::Level::Warning,
                             Tr::tr("Stopped before the checks and the review were finished.")};
        else if (!outcome)
            m_review = Check{u"review"_s, Check::Level::Warning,
                             Tr::tr("The model's review did not finish. %1").arg(outcome.error().message)};
        if (m_review)
            m_answer.checks.append(*m_review);
    } else if (!outcome) {
        m_answer.status = outcome.error().cancelled() ? Answer::Status::Stopped : Answer::Status::Failed;
        m_answer.error = outcome.error();
    }
    if (!m_answer.reused)
        m_answer.computed = QDateTime::currentDateTime();
    if (outcome && !cancel.requested())
        m_answer.reuseKey = history::reuseKey(m_request, m_answer);
    m_answer.earlier = m_request.earlier;
    if (m_answer.earlier)
        m_answer.earlier->same = isAsBefore(m_answer, *m_answer.earlier, cancel);
    for (const QString &difference : m_request.differences)
        m_answer.checks.append({u"replay"_s, Check::Level::Warning, difference});
    m_answer.stage.clear();
    m_answer.seconds = double(m_request.clock.elapsed()) / 1000;
    if (m_answer.secondsToFirstAnswer == 0)
        m_answer.secondsToFirstAnswer = m_answer.seconds;
    return m_answer;
}

} // namespace rowan
