#include "agent/execution/attempt.h"

#include "agent/execution/changes.h"
#include "base/log.h"

namespace rowan {

QList<Check> Attempt::checks() const
{
    QList<Check> all;
    if (!textObjection.isEmpty())
        all.append(
            {Check::figures, Check::Level::Warning,
             Tr::tr(
                 "The wording that came with this result was left out, because it did not keep to what was computed.")});
    for (const Finding &finding : findings)
        all.append({finding.name, Check::Level::Warning, finding.message});
    for (const Check &check : passed) {
        const auto covers = [&check](const Check &other) {
            return other.name == check.name &&
                   (other.level == Check::Level::Warning || other.message == check.message);
        };
        if (std::ranges::none_of(all, covers))
            all.append(check);
    }
    return all;
}

Examiner::Examiner(Workbench &bench, const Request &request, Cancel cancel)
    : m_bench(bench), m_request(request), m_presenter(request.question, request.history, bench.tables()),
      m_cancel(std::move(cancel))
{
}

std::expected<Attempt, RunFailure> Examiner::run(const Step &step,
                                                 const QueryEngine::Progress &progress) const
{
    Attempt attempt{step};
    bool fromData = true;
    for (const StepPart &written : step.parts) {
        Result<AnswerPart> part = m_bench.execute(written, m_cancel, progress);
        if (!part)
            return std::unexpected(RunFailure{part.error(), written});
        if (const auto fault = m_presenter.present(*part); fault && attempt.textObjection.isEmpty()) {
            attempt.textObjection = fault->objection;
            if (fault->aboutSlots)
                attempt.misquoted = part->result;
        }
        const auto finding = checks::readsData(
            *part, m_bench.tables(),
            written.language == Language::Sql ? m_presenter.ruleFor({*part}) : m_presenter.ruleFor({}));
        // The user may run SELECT 1 + 1 if they like.
        if (finding && m_request.question.kind != Question::Kind::Run)
            return std::unexpected(RunFailure{{finding->message}, written, finding});
        fromData = fromData && !finding;
        attempt.parts.append(std::move(*part));
    }
    attempt.assumptions = m_presenter.allowedAssumptions(step.assumptions, attempt.parts);
    attempt.passed.append(
        {Check::figures, Check::Level::Ok,
         Tr::tr("Every figure in the text comes from the result, the question or the code.")});
    if (fromData)
        attempt.passed.append(
            {Check::readsData, Check::Level::Ok, Tr::tr("The code computes its result from your tables.")});
    return attempt;
}

std::optional<AnswerPart> Examiner::runMended(const AnswerPart &part, const QString &code) const
{
    StepPart repaired = part.written;
    repaired.code = code;
    Result<AnswerPart> again = m_bench.execute(repaired, m_cancel);
    if (!succeeded(again, "running mended code"))
        return std::nullopt;
    // The mended code holds cell values, and so may the names of unnamed columns. The model keeps seeing its
    // own code.
    for (const Column &column : std::as_const(again->result.columns)) {
        if (indexOf(part.result.columns, column.name) < 0)
            again->result.columnsNamedByData << column.name;
    }
    again->written = part.written;
    m_presenter.present(*again);
    return *again;
}

Verdict Examiner::checkAndMend(AnswerPart &part, bool &mended) const
{
    constexpr int mostRepairs = 8;
    // The user's own code runs as written.
    const bool mayMend = m_request.question.kind != Question::Kind::Run;
    QList<Check> repairs;
    while (true) {
        Verdict verdict =
            runChecks({part, m_request.question, m_request.history, sql::Scope(part.tree, m_bench.tables()),
                       sql::Prober(m_bench.sql(), m_cancel)});
        const auto mendable =
            std::ranges::find_if_not(verdict.findings, &QString::isEmpty, &Finding::mendedCode);
        std::optional<AnswerPart> again;
        if (mayMend && mendable != verdict.findings.end() && repairs.size() < mostRepairs)
            again = runMended(part, mendable->mendedCode);
        if (!again) {
            verdict.passed = repairs + verdict.passed;
            return verdict;
        }
        repairs.append({mendable->name, Check::Level::Ok,
                        Tr::tr("%1 The filter uses that spelling.").arg(mendable->message), true});
        part = std::move(*again);
        mended = true;
    }
}

bool Examiner::verify(Attempt &attempt) const
{
    bool mended = false;
    for (AnswerPart &part : attempt.parts) {
        const Verdict verdict = checkAndMend(part, mended);
        attempt.passed += verdict.passed;
        for (const Finding &finding : verdict.findings) {
            if (!std::ranges::contains(attempt.findings, finding.message, &Finding::message))
                attempt.findings.append(finding);
        }
        if (part.probeable)
            describeChanges(m_bench, part, m_request.question.text, m_cancel);
    }
    return mended;
}

} // namespace rowan
