#include "agent/answer_loop.h"

#include "agent/briefing.h"
#include "base/log.h"

namespace rowan {

namespace {
bool haveSameColumns(const Tables &one, const Tables &other)
{
    return std::ranges::equal(one, other, [](const Table &a, const Table &b) {
        return a.name == b.name && a.columns == b.columns;
    });
}

bool isBeyondRepair(const Error &error)
{
    return error.cancelled() || error.kind == Error::Kind::Server;
}

Error beyondTheModel(const QString &message)
{
    return {message, Tr::tr("Try again, or choose a more capable model.")};
}

/// The code of `original`, with the words of `told`.
Step retold(Step original, const Step &told)
{
    for (qsizetype index = 0; index < std::min(original.parts.size(), told.parts.size()); ++index)
        original.parts[index].text = told.parts[index].text;
    return original;
}
} // namespace

AnswerLoop::AnswerLoop(Inquiry &inquiry)
    : m_inquiry(inquiry), m_request(inquiry.request()), m_recorder(inquiry.recorder()), m_models(inquiry)
{
}

Result<> AnswerLoop::begin()
{
    m_recorder.enterStage(Tr::tr("Writing the code"));
    return useNextModel();
}

Result<> AnswerLoop::run()
{
    // The whole tables may have come since begin().
    if (m_inquiry.hasWholeTables() && m_briefedEarly)
        TRY(brief(true));
    const Result<> ending = converse();
    const std::optional<Attempt> &shown = m_recorder.shown();
    const bool isObjectedTo =
        shown && !std::ranges::all_of(shown->findings, &QString::isEmpty, &Finding::objection);
    if (!m_uncaptioned || (shown && !isObjectedTo))
        return ending;
    if (m_inquiry.cancel().requested())
        return stopped();
    m_inquiry.verifyAndShow(*m_uncaptioned);
    return ending;
}

Result<> AnswerLoop::useNextModel()
{
    // A step may hold whatever its author saw, so only a model that may see as much can go on from one.
    const Sharing before = m_request.options.connection.sharing;
    Sharing least =
        m_request.question.kind == Question::Kind::Retell ? m_request.question.stepSharing : Sharing::Schema;
    if (hasResult())
        least = before;
    const Connection model = TRY(m_models.nextModel(least));
    const bool goesOn = m_policy && model.sharing >= before;
    m_inquiry.setModel(model);
    m_policy = ModelPolicy::of(m_request);
    m_budget = Disclosure::usualBudget;
    return brief(!goesOn);
}

Result<> AnswerLoop::brief(bool afresh)
{
    if (afresh) {
        m_recorder.setFailure({});
        m_lastError.reset();
        m_timesSentBack.clear();
    }
    // The questions of a list run side by side, and a waiting Python for each would cost more than it saves.
    if (!m_inquiry.hasWholeTables())
        TRY(m_inquiry.takeTables(true, m_policy->stepOptions().python && !m_request.question.standsAlone));
    m_briefedEarly = !m_inquiry.hasWholeTables();
    m_disclosure = m_policy->disclosure(m_inquiry.tables());
    const QList<Message> briefing =
        TRY(briefingFor(m_request, *m_policy, *m_disclosure, m_budget, m_inquiry.cancel()));
    m_recorder.transcript().add(event::Briefed{briefing, afresh});
    return {};
}

bool AnswerLoop::briefMoreBriefly()
{
    // Less than this cannot describe even a narrow table.
    constexpr qsizetype leastBudget = 800;
    m_budget /= 2;
    return m_budget >= leastBudget && succeeded(brief(false), "shortening a prompt");
}

Result<bool> AnswerLoop::takeWholeTables()
{
    if (m_inquiry.hasWholeTables())
        return true;
    const Tables guessed = m_inquiry.tables();
    TRY(m_inquiry.takeTables(false, m_policy->stepOptions().python && !m_request.question.standsAlone));
    m_disclosure = m_policy->disclosure(m_inquiry.tables());
    return haveSameColumns(guessed, m_inquiry.tables());
}

Result<> AnswerLoop::converse()
{
    while (!m_models.exhausted()) {
        StepOptions options = m_policy->stepOptions();
        options.reviewing = m_recorder.shown().has_value();
        if (options.reviewing)
            m_recorder.enterStage(Tr::tr("The model is reviewing"));
        else
            m_recorder.enterStage(m_lastError ? Tr::tr("Repairing the code") : Tr::tr("Writing the code"));
        const Result<ModelReply> reply = m_models.call(stepSchema(options), m_policy->replyTokens(),
                                                       [this] { return briefMoreBriefly(); });
        if (!reply) {
            TRY(useNextModel());
            continue;
        }
        if (!TRY(takeWholeTables())) {
            m_recorder.note(Tr::tr("Asked again, because the whole file changed what a column holds"));
            TRY(brief(false));
            continue;
        }
        const Response response = TRY(respondTo(*reply));
        if (!response)
            return {};
        m_recorder.transcript().add(event::Told{*response});
        if (!hasResult() && m_request.question.kind == Question::Kind::Ask &&
            m_policy->changesTack(m_failedRuns))
            TRY(brief(true));
    }
    return std::unexpected(m_lastError.value_or(Error{
        Tr::tr("The model used all its calls without answering."), Tr::tr("Put the question more simply.")}));
}

Result<AnswerLoop::Response> AnswerLoop::respondTo(const ModelReply &reply)
{
    const Error nonsense = beyondTheModel(Tr::tr("The model's replies could not be understood."));
    const Result<Step> step = parseStep(reply.text);
    if (!step) {
        m_recorder.note(Tr::tr("The model's reply was not a step"));
        return sendBack(reply.cutOff ? u"The reply was too long and was cut off. Be brief."_s
                                     : step.error().message,
                        nonsense);
    }
    switch (step->action) {
    case Step::Action::Answer:
        return respondToAnswer(*step);
    case Step::Action::Inspect:
        return respondToInspection(step->parts[0]);
    case Step::Action::Clarify:
    case Step::Action::Explain:
        return respondToWords(*step);
    case Step::Action::Accept:
        break;
    }
    if (!hasResult())
        return sendBack(u"There is no answer to accept. Send one."_s, m_lastError.value_or(nonsense));
    return m_recorder.shown() ? acceptShown() : std::nullopt;
}

Result<AnswerLoop::Response> AnswerLoop::respondToAnswer(Step step)
{
    if (m_request.question.kind == Question::Kind::Retell)
        step = retold(m_request.question.step, step);
    m_policy->mend(step, m_inquiry.tables());
    // An example in SQL can be the very answer. One in Python shows a test that was not asked for.
    const auto isCopied = [&step](const Turn &example) { return example.step.parts == step.parts; };
    if (step.parts[0].language == Language::Python && std::ranges::any_of(m_disclosure->examples(), isCopied))
        return sendBack(u"That answers an earlier question. Answer this one: "_s + m_request.question.text,
                        beyondTheModel(Tr::tr("The model only repeated an example.")));
    const bool corrects = m_recorder.shown().has_value();
    if (corrects && step.parts == m_recorder.shown()->step.parts)
        return acceptShown();

    const auto ran = m_inquiry.run(step, corrects || m_lastError ? event::Ran::Purpose::Rewritten
                                                                 : event::Ran::Purpose::Written);
    if (!ran) {
        const RunFailure &failure = ran.error();
        if (isBeyondRepair(failure.error))
            return std::unexpected(failure.error);
        ++m_failedRuns;
        return sendBack(failure.finding ? failure.finding->objection
                                        : m_disclosure->error(failure.error, failure.part),
                        failure.error);
    }
    if (!ran->textObjection.isEmpty())
        return respondToWording(*ran);

    m_lastError.reset();
    m_uncaptioned.reset();
    const Attempt attempt = m_inquiry.verifyAndShow(*ran);
    if (corrects)
        m_recorder.setReview(Tr::tr("The model revised its first answer."));
    if (m_inquiry.cancel().requested())
        return stopped();
    return askForReview(attempt);
}

/// The model gets one more try at its words. After that, Rowan's caption stands in.
AnswerLoop::Response AnswerLoop::respondToWording(const Attempt &attempt)
{
    // The objection quotes the figures that were made up, so it stays off the card.
    m_recorder.transcript().add(event::Found{attempt.run, event::Found::Kind::Wording});
    if (std::exchange(m_uncaptioned, attempt))
        return std::nullopt;
    QString objection = attempt.textObjection;
    if (attempt.misquoted.isValid())
        objection += u" The result's columns are: "_s + m_disclosure->columns(attempt.misquoted);
    return objection + u"\nSend the corrected step."_s;
}

Result<AnswerLoop::Response> AnswerLoop::respondToInspection(const StepPart &part)
{
    const Result<AnswerPart> seen = m_inquiry.inspect(part);
    if (seen)
        return m_disclosure->result(*seen, m_inquiry.bench(), m_inquiry.cancel());
    if (isBeyondRepair(seen.error()))
        return std::unexpected(seen.error());
    return sendBack(m_disclosure->error(seen.error(), part), seen.error());
}

Result<AnswerLoop::Response> AnswerLoop::respondToWords(const Step &step)
{
    const QString &text = step.parts[0].text;
    if (const auto objection = m_inquiry.presenter().objectionTo(text)) {
        const Error invented = beyondTheModel(
            Tr::tr("The model stated figures without computing them, so its reply is not shown."));
        m_recorder.transcript().add(event::Found{{}, event::Found::Kind::Wording});
        m_recorder.setFailure({}, Check{Check::figures, Check::Level::Warning, invented.message});
        return sendBack(*objection, invented);
    }
    if (m_recorder.shown()) {
        // Words are no reason to drop what was computed, but the user should read them.
        m_recorder.note(Tr::tr("The model commented on the result"));
        m_recorder.setReview(Tr::tr("In its review the model said: %1").arg(unfilled(text).plain()),
                             Check::Level::Warning);
    } else {
        m_recorder.showWords(step);
        m_uncaptioned.reset();
    }
    return std::nullopt;
}

AnswerLoop::Response AnswerLoop::acceptShown()
{
    m_recorder.note(Tr::tr("The model accepted the result"));
    m_recorder.setReview(Tr::tr("The model looked over the outcome and let it stand."));
    return std::nullopt;
}

AnswerLoop::Response AnswerLoop::askForReview(const Attempt &attempt)
{
    if (m_request.question.kind != Question::Kind::Ask)
        return std::nullopt;
    // Each objection is raised once, so that a model which meant it can have its way.
    bool objects = false;
    for (const Finding &finding : attempt.findings) {
        if (finding.objection.isEmpty() || m_objectionsRaised.contains(finding.objection))
            continue;
        m_objectionsRaised << finding.objection;
        m_recorder.transcript().add(
            event::Found{attempt.run, event::Found::Kind::Objection, finding.message});
        objects = true;
    }
    if (!objects && (!m_request.options.review || m_reviewAsked || !m_policy->gainsFromReview(attempt)))
        return std::nullopt;
    m_reviewAsked = true;

    QStringList lines;
    for (const AnswerPart &part : attempt.parts)
        lines << m_disclosure->result(part, m_inquiry.bench(), m_inquiry.cancel());
    for (const Finding &finding : attempt.findings) {
        if (const QString text = m_disclosure->finding(finding); !text.isEmpty())
            lines << (finding.objection.isEmpty() ? u"Note: "_s : u"Problem: "_s) + text;
    }
    lines
        << (objects
                ? uR"(Send a corrected answer, or {"action":"accept"} if this was intended.)"_s
                : uR"(If the code and text answer the question, reply {"action":"accept"}. Otherwise send a corrected answer.)"_s);
    return lines.join(u'\n');
}

Result<AnswerLoop::Response> AnswerLoop::sendBack(const QString &objection, const Error &ifRepeated)
{
    m_lastError = ifRepeated;
    const int times = ++m_timesSentBack[objection];
    // A good answer is not worth a long struggle over its correction.
    if (times > 2 || (m_recorder.shown() && times > 1))
        return std::unexpected(ifRepeated);
    return objection + (times == 2
                            ? u"\nThat is the same failure again. Take a different, simpler approach."_s
                            : u"\nSend the corrected step."_s);
}

Revisions answerWithModel(Workbench &bench, const Request &request, const Cancel &cancel)
{
    Inquiry inquiry(bench, request, [](const Progress &) {}, cancel);
    AnswerLoop loop(inquiry);
    return inquiry.conclude(loop.begin().and_then([&loop] { return loop.run(); }));
}

} // namespace rowan
