#include "agent/inquiry.h"

#include "base/invariant.h"

namespace rowan {

Inquiry::Inquiry(Workbench &bench, Request request, Recorder::Report report, Cancel cancel)
    : m_bench(bench), m_request(std::move(request)), m_recorder(m_request, std::move(report)),
      m_cancel(std::move(cancel))
{
    if (!m_request.clock.isValid())
        m_request.clock.start();
}

void Inquiry::setModel(const Connection &model)
{
    m_request.options.connection = model;
    m_recorder.setAuthor(model);
}

Result<> Inquiry::takeTables(bool mayBeEarly, bool warmPython)
{
    const QuestionTables taken = TRY(awaitTables(
        m_request, mayBeEarly, [this] { m_recorder.enterStage(Tr::tr("Reading the file")); }, m_cancel));
    m_tables = taken.tables;
    m_recorder.setTables(m_tables);
    if (!taken.early) {
        m_bench.prepare(m_tables, m_request.options.limits, warmPython);
        m_examiner.emplace(m_bench, m_request, m_cancel);
    }
    return {};
}

QueryEngine::Progress Inquiry::stageReporter()
{
    return [this](const QString &stage) { m_recorder.enterStage(stage); };
}

std::expected<Attempt, RunFailure> Inquiry::run(const Step &step, event::Ran::Purpose purpose)
{
    ROWAN_ASSERT(hasWholeTables());
    const QString name = m_recorder.transcript().addRun(purpose, codeOf(step));
    m_recorder.enterStage(Tr::tr("Running the code"));
    auto attempt = m_examiner->run(step, stageReporter());
    if (attempt) {
        attempt->run = name;
        return attempt;
    }
    const RunFailure &failure = attempt.error();
    if (failure.finding) {
        m_recorder.transcript().add(
            event::Found{name, event::Found::Kind::NotFromData, failure.error.message});
        m_recorder.setFailure(failure.part,
                              Check{failure.finding->name, Check::Level::Warning, failure.finding->message});
    } else if (!failure.error.cancelled()) {
        m_recorder.transcript().add(event::Found{name, event::Found::Kind::Error, failure.error.message});
        m_recorder.setFailure(failure.part);
    }
    return attempt;
}

Result<AnswerPart> Inquiry::inspect(const StepPart &part)
{
    ROWAN_ASSERT(hasWholeTables());
    const QString name = m_recorder.transcript().addRun(event::Ran::Purpose::Inspection, part.code);
    m_recorder.enterStage(Tr::tr("Looking at the data"));
    Result<AnswerPart> seen = m_bench.execute(part, m_cancel, stageReporter());
    if (!seen && !seen.error().cancelled()) {
        m_recorder.transcript().add(event::Found{name, event::Found::Kind::Error, seen.error().message});
        m_recorder.setFailure(part);
    }
    return seen;
}

Attempt Inquiry::verifyAndShow(Attempt attempt)
{
    m_recorder.enterStage(Tr::tr("Checking the result"));
    m_recorder.show(attempt);
    if (m_request.options.verify && m_examiner->verify(attempt))
        m_recorder.note(Tr::tr("Rowan matched a filter value to its spelling in the data"));
    m_recorder.note(Tr::tr("Rowan ran %n check(s)", nullptr, int(attempt.checks().size())));
    m_recorder.show(attempt);
    return attempt;
}

const Presenter &Inquiry::presenter() const
{
    ROWAN_ASSERT(hasWholeTables());
    return m_examiner->presenter();
}

Result<> Inquiry::runGivenStep()
{
    m_recorder.setFailure(m_request.question.step.parts.value(0));
    TRY(takeTables(false, false));
    const auto attempt = run(m_request.question.step, event::Ran::Purpose::Given);
    if (!attempt)
        return std::unexpected(attempt.error().error);
    verifyAndShow(*attempt);
    return {};
}

} // namespace rowan
