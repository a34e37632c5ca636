#include "chat/work.h"

#include "agent/answer_loop.h"
#include "answer/agreement.h"
#include "chat/history/reuse.h"

namespace rowan {

namespace {
Result<std::optional<Revision>> findSavedAnswer(Inquiry &inquiry)
{
    // Waiting for the whole file pays only if the question is known.
    if (!inquiry.request().options.reuse || !history::wasAsked(inquiry.request()))
        return std::nullopt;
    if (!inquiry.hasWholeTables())
        TRY(inquiry.takeTables(false, false));
    return history::savedAnswer(inquiry.request(), inquiry.tables());
}

/// `earlier` and then `later`, whose runs keep names of their own.
Transcript continued(Transcript earlier, const Transcript &later)
{
    QString run;
    for (Transcript::Event event : later.events()) {
        if (auto *found = std::get_if<event::Found>(&event))
            found->run = run;
        if (const auto *ran = std::get_if<event::Ran>(&event))
            run = earlier.addRun(ran->purpose, ran->code);
        else
            earlier.add(event);
    }
    return earlier;
}
} // namespace

Revisions answerRequest(Workbench &bench, const Request &request, const Recorder::Report &report,
                        const Cancel &cancel)
{
    Inquiry inquiry(bench, request, report, cancel);
    if (request.question.kind == Question::Kind::Run)
        return inquiry.conclude(inquiry.runGivenStep());

    // An answer is saved under its model, which is known only once the loop has picked it.
    AnswerLoop loop(inquiry);
    const Result<std::optional<Revision>> saved =
        loop.begin().and_then([&inquiry] { return findSavedAnswer(inquiry); });
    if (!saved)
        return inquiry.conclude(std::unexpected(saved.error()));
    if (*saved)
        return {**saved};
    const Result<> ending = loop.run();
    Revisions revisions = inquiry.conclude(ending);
    if (ending && !cancel.requested())
        revisions.last().provenance.reuseKey = history::reuseKey(inquiry.request(), revisions.last().outcome);
    return revisions;
}

Work rerunOf(const Revision &before)
{
    return [before](Workbench &bench, const Request &request, const Recorder::Report &report,
                    const Cancel &cancel) {
        const auto following = [&before](Revision revision) {
            const bool changed = !std::ranges::equal(before.outcome.parts, revision.outcome.parts, {},
                                                     &AnswerPart::code, &AnswerPart::code);
            revision.cause = changed ? Revision::Cause::Edited : Revision::Cause::Recomputed;
            revision.provenance.edited = changed || before.provenance.edited;
            revision.outcome.model = before.outcome.model;
            revision.transcript = continued(before.transcript, revision.transcript);
            return revision;
        };
        const auto relay = [&](const Progress &progress) {
            report({progress.stage, {}, following(progress.soFar)});
        };
        return Revisions{following(answerRequest(bench, request, relay, cancel).last())};
    };
}

Work doubleCheckOf(const Revision &first)
{
    return [first](Workbench &bench, const Request &request, const Recorder::Report &report,
                   const Cancel &cancel) {
        report({Tr::tr("Solving it again"), {}, first});
        const Revision second = answerWithModel(bench, request, cancel).last();
        if (cancel.requested())
            return Revisions{{.outcome = {.status = Outcome::Status::Stopped, .error = stopped().error()}}};
        Check agreement = compareAnswers(first.outcome, second.outcome, cancel);
        agreement.notable = true;
        Revision checked = first;
        checked.cause = Revision::Cause::DoubleChecked;
        checked.outcome.checks.removeIf(
            [&agreement](const Check &check) { return check.name == agreement.name; });
        checked.outcome.checks << agreement;
        checked.transcript =
            continued(first.transcript, second.transcript.without<event::Ran, event::Found, event::Noted>());
        checked.transcript.addRun(event::Ran::Purpose::SecondSolution, second.outcome.parts.value(0).code);
        return Revisions{checked};
    };
}

} // namespace rowan
