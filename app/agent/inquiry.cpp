#include "agent/inquiry.h"

#include "agent/briefing.h"
#include "agent/small_model.h"
#include "chat/history/reuse.h"
#include "sandbox/python_environment.h"

namespace rowan {

using namespace std::chrono_literals;

namespace {
bool sameColumns(const Tables &one, const Tables &other)
{
    return std::ranges::equal(one, other, [](const Table &a, const Table &b) {
        return a.name == b.name && a.columns == b.columns;
    });
}

Result<Table> rowsIn(const Subset &subset, const Tables &tables, const Cancel &cancel)
{
    // The file may have been read again since the filter was set.
    const Table *table = findTable(tables, subset.table);
    if (!table || table->columns != subset.columns)
        return fail(Tr::tr("The filtered table has changed or was closed."),
                    Tr::tr("Set the filter and ask again."));
    return withRowsOf(*table, u"FROM %1 WHERE %2"_s.arg(table->scan(), subset.condition), cancel);
}

bool isBeyondRepair(const Error &error)
{
    return error.cancelled() || error.kind == Error::Kind::Server;
}

QString codeOf(const Step &step)
{
    QStringList code;
    for (const StepPart &part : step.parts)
        code << part.code;
    return code.join(u"\n\n");
}
} // namespace

Inquiry::Inquiry(Workbench &bench, Request request, Report report, Cancel cancel)
    : m_bench(bench), m_request(std::move(request)), m_card(m_request, std::move(report)),
      m_cancel(std::move(cancel))
{
    if (!m_request.clock.isValid())
        m_request.clock.start();
}

Answer Inquiry::run()
{
    const Result<> outcome = m_request.kind == Request::Kind::Run ? runGivenStep() : converse();
    const bool objectedTo = m_card.shown() && !std::ranges::all_of(m_card.shown()->findings,
                                                                   &QString::isEmpty, &Finding::objection);
    if (m_uncaptioned && (!m_card.shown() || objectedTo) && !m_cancel.requested())
        verifyAndShow(*m_uncaptioned);
    return m_card.conclude(outcome, m_cancel);
}

Result<> Inquiry::useTables(bool mayBeEarly)
{
    const auto ready = [this](std::chrono::milliseconds wait) {
        return m_request.tables.wait_for(wait) == std::future_status::ready;
    };
    const bool early = mayBeEarly && !m_request.early.isEmpty() && !m_request.subset && !ready(100ms);
    if (!early && !ready(0ms))
        m_card.enterStage(Tr::tr("Reading the file"));
    while (!early && !ready(5ms)) {
        if (m_cancel.requested())
            return stopped();
    }
    Tables tables = early ? m_request.early : TRY(m_request.tables.get());
    const bool anyOpen = !tables.isEmpty();
    if (m_request.kind != Request::Kind::Run)
        tables = withoutHidden(tables);
    if (tables.isEmpty() && anyOpen)
        return fail(Tr::tr("Every open table is a hidden sheet, which is kept from the model."),
                    Tr::tr("Choose “Use it in questions” above the table, or add --hidden-sheets."));
    if (tables.isEmpty())
        return fail(Tr::tr("No table is open."), Tr::tr("Drop a file on the window, or choose File > Open."));
    if (m_request.subset)
        std::ranges::replace(tables, m_request.subset->table,
                             TRY(rowsIn(*m_request.subset, tables, m_cancel)), &Table::name);
    m_answer.tables = tables;
    if (!early)
        m_bench.prepare(tables, m_request.options.limits, m_stepOptions.python && !m_request.standsAlone);
    m_disclosure = std::make_unique<Disclosure>(disclosureFor(m_request, tables, m_stepOptions));
    m_examiner = early ? nullptr : std::make_unique<Examiner>(m_bench, m_request, *m_disclosure, m_cancel);
    return {};
}

Result<> Inquiry::runGivenStep()
{
    m_answer.failedCode = m_request.step.parts.value(0);
    TRY(useTables(false));
    m_card.enterStage(Tr::tr("Running the code"));
    const auto attempt =
        m_examiner->run(m_request.step, std::bind_front(&AnswerBuilder::enterStage, &m_card));
    if (!attempt) {
        m_answer.failedCode = attempt.error().part;
        return std::unexpected(attempt.error().error);
    }
    m_card.record(Tr::tr("Ran the code"), codeOf(m_request.step));
    verifyAndShow(*attempt);
    return {};
}

Result<> Inquiry::useNextModel(ModelLine &line)
{
    // A step may hold whatever its author saw, so only a model that may see as much can go on from one.
    const Sharing least = m_request.kind == Request::Kind::Retell ? m_request.stepSharing : Sharing::Schema;
    const Connection connection =
        TRY(line.nextModel(m_card.shown() || m_uncaptioned ? m_answer.sharing : least));
    const bool goesOn = m_conversation && connection.sharing >= m_answer.sharing;
    m_request.options.connection = connection;
    m_answer.sharing = connection.sharing;
    m_answer.model = connection.label();
    m_stepOptions = stepOptionsFor(m_request);
    return startConversation(goesOn);
}

/// A small model that is shown its error tends to send the same code again. The other language is a fresh
/// start.
bool Inquiry::shouldChangeLanguage() const
{
    return m_stepOptions.small && m_failedRuns >= 2 && !m_changedLanguage && !m_card.shown() &&
           !m_uncaptioned && m_request.kind == Request::Kind::Ask &&
           m_request.options.language == LanguagePreference::Automatic && python::available();
}

Result<> Inquiry::startConversation(bool goesOn)
{
    auto conversation = std::make_unique<Conversation>(m_request, m_stepOptions);
    if (goesOn) {
        conversation->takeExchanges(*m_conversation);
    } else {
        m_answer.failedCode = {};
        m_lastError.reset();
        m_failures.clear();
    }
    m_conversation = std::move(conversation);
    TRY(useTables(!m_examiner));
    return m_conversation->begin(*m_disclosure, m_cancel);
}

Result<bool> Inquiry::reuseSavedAnswer()
{
    // Waiting for the whole file pays only if the question is known.
    if (!m_request.options.reuse || !history::wasAsked(m_request))
        return false;
    if (!m_examiner) {
        TRY(useTables(false));
        TRY(m_conversation->begin(*m_disclosure, m_cancel));
    }
    const std::optional<Answer> saved = history::savedAnswer(m_request, m_answer.tables);
    if (saved)
        m_answer = *saved;
    return saved.has_value();
}

Result<> Inquiry::converse()
{
    m_card.enterStage(Tr::tr("Writing the code"));
    ModelLine line(m_bench.network(), m_request, m_answer, [this] { m_card.report(); }, m_cancel);
    TRY(useNextModel(line));
    if (TRY(reuseSavedAnswer()))
        return {};
    while (!line.exhausted()) {
        m_stepOptions.reviewing = m_card.shown().has_value();
        m_answer.stage = m_card.shown()
                             ? Tr::tr("The model is reviewing")
                             : (m_lastError ? Tr::tr("Repairing the code") : Tr::tr("Writing the code"));
        const Result<ModelReply> reply = line.call(*m_conversation, m_stepOptions, [this] {
            return m_conversation->shorten() && m_conversation->begin(*m_disclosure, m_cancel);
        });
        if (!reply) {
            TRY(useNextModel(line));
            continue;
        }
        if (!m_examiner) {
            // The model wrote from the first rows. If the whole file changed a column's type, it must write
            // again.
            const Tables guessed = m_answer.tables;
            TRY(useTables(false));
            if (!sameColumns(guessed, m_answer.tables)) {
                m_card.record(Tr::tr("Asked again, because the whole file changed what a column holds"));
                TRY(m_conversation->begin(*m_disclosure, m_cancel));
                continue;
            }
        }
        const Response response = TRY(respondTo(*reply));
        if (!response)
            return {};
        m_conversation->add(reply->text, *response);
        if (shouldChangeLanguage()) {
            m_changedLanguage = true;
            m_stepOptions.python = !m_stepOptions.python;
            TRY(startConversation(false));
        }
    }
    return std::unexpected(m_lastError.value_or(Error{
        Tr::tr("The model used all its calls without answering."), Tr::tr("Put the question more simply.")}));
}

Result<Inquiry::Response> Inquiry::respondTo(const ModelReply &reply)
{
    const Error nonsense{Tr::tr("The model's replies could not be understood."),
                         Tr::tr("Try again, or choose a more capable model.")};
    const Result<Step> step = parseStep(reply.text);
    if (!step) {
        m_card.record(Tr::tr("The model's reply was not a step"));
        return sendBack(reply.cutOff ? u"The reply was too long and was cut off. Be brief."_s
                                     : step.error().message,
                        nonsense);
    }
    switch (step->action) {
    case Step::Action::Answer:
        return answer(*step);
    case Step::Action::Inspect:
        return inspect(step->parts[0]);
    case Step::Action::Clarify:
    case Step::Action::Explain:
        return say(*step);
    case Step::Action::Accept:
        break;
    }
    if (!m_card.shown() && !m_uncaptioned)
        return sendBack(u"There is no answer to accept. Send one."_s, m_lastError.value_or(nonsense));
    return m_card.shown() ? acceptShown() : std::nullopt;
}

Inquiry::Response Inquiry::acceptShown()
{
    m_card.record(Tr::tr("The model accepted the result"));
    m_card.noteReview(Tr::tr("The model looked over the outcome and let it stand."));
    return std::nullopt;
}

Result<Inquiry::Response> Inquiry::sendBack(const QString &objection, const Error &ifRepeated)
{
    m_lastError = ifRepeated;
    const int times = ++m_failures[objection];
    // A good answer is not worth a long struggle over its correction.
    if (times > 2 || (m_card.shown() && times > 1))
        return std::unexpected(ifRepeated);
    return objection + (times == 2
                            ? u"\nThat is the same failure again. Take a different, simpler approach."_s
                            : u"\nSend the corrected step."_s);
}

Result<Inquiry::Response> Inquiry::answer(Step step)
{
    if (m_request.kind == Request::Kind::Retell) {
        const Step told = std::exchange(step, m_request.step);
        for (qsizetype index = 0; index < std::min(step.parts.size(), told.parts.size()); ++index)
            step.parts[index].text = told.parts[index].text;
    }
    if (m_stepOptions.small)
        step.parts[0].code = small::mended(step.parts[0], m_answer.tables);
    const auto isCopied = [&step](const Turn &example) { return example.step.parts == step.parts; };
    if (step.parts[0].language == Language::Python && std::ranges::any_of(m_disclosure->examples(), isCopied))
        return sendBack(u"That answers an earlier question. Answer this one: "_s + m_request.question,
                        {Tr::tr("The model only repeated an example."),
                         Tr::tr("Try again, or choose a more capable model.")});
    if (m_card.shown() && step.parts == m_card.shown()->step.parts)
        return acceptShown();
    m_card.record(m_card.shown() || m_lastError ? Tr::tr("The model rewrote the step")
                                                : Tr::tr("The model wrote a step"),
                  codeOf(step));
    m_card.enterStage(Tr::tr("Running the code"));
    const auto ran = m_examiner->run(step, std::bind_front(&AnswerBuilder::enterStage, &m_card));
    if (!ran) {
        const Setback &setback = ran.error();
        if (isBeyondRepair(setback.error)) {
            m_answer.failedCode = setback.error.cancelled() ? StepPart() : setback.part;
            return std::unexpected(setback.error);
        }
        m_card.record(setback.finding ? Tr::tr("Rowan turned it down") : Tr::tr("It failed"),
                      setback.error.message);
        m_answer.failedCode = setback.part;
        ++m_failedRuns;
        if (setback.finding && !m_card.shown())
            m_answer.checks = {{setback.finding->name, Check::Level::Warning, setback.finding->message}};
        return sendBack(setback.finding ? setback.finding->objection
                                        : m_disclosure->error(setback.error, setback.part),
                        setback.error);
    }
    if (!ran->textObjection.isEmpty()) {
        // The objection quotes the figures that were made up, so it stays off the card.
        m_card.record(Tr::tr("Rowan turned down its wording"));
        const bool again = std::exchange(m_uncaptioned, *ran).has_value();
        return again ? Response() : ran->textObjection + u"\nSend the corrected step."_s;
    }
    m_lastError.reset();
    m_uncaptioned.reset();
    const bool corrects = m_card.shown().has_value();
    const Attempt attempt = verifyAndShow(*ran);
    if (corrects)
        m_card.noteReview(Tr::tr("The model revised its first answer."));
    return m_cancel.requested() ? Result<Response>(stopped()) : reviewRequest(attempt);
}

Inquiry::Response Inquiry::reviewRequest(const Attempt &attempt)
{
    QStringList lines;
    for (const AnswerPart &part : attempt.parts)
        lines << m_disclosure->result(part, m_bench, m_cancel);
    bool objects = false;
    for (const Finding &finding : attempt.findings) {
        if (!finding.objection.isEmpty() && !m_raised.contains(finding.objection)) {
            m_raised.insert(finding.objection);
            m_card.record(Tr::tr("A check sent it back"), finding.message);
            objects = true;
        }
        if (const QString text = m_disclosure->finding(finding); !text.isEmpty())
            lines << (finding.objection.isEmpty() ? u"Note: "_s : u"Problem: "_s) + text;
    }
    // With nothing to go on, a small model only repeats its step.
    const bool review = m_request.options.review && m_request.kind == Request::Kind::Ask && !m_reviewAsked &&
                        (!m_stepOptions.small || !attempt.findings.isEmpty());
    if (m_request.kind != Request::Kind::Ask || (!objects && !review))
        return std::nullopt;
    m_reviewAsked = true;
    lines
        << (objects
                ? uR"(Send a corrected answer, or {"action":"accept"} if this was intended.)"_s
                : uR"(If the code and text answer the question, reply {"action":"accept"}. Otherwise send a corrected answer.)"_s);
    return lines.join(u'\n');
}

Result<Inquiry::Response> Inquiry::inspect(const StepPart &part)
{
    m_card.record(Tr::tr("The model looked at the data"), part.code);
    m_card.enterStage(Tr::tr("Looking at the data"));
    const Result<AnswerPart> looked =
        m_bench.execute(part, m_cancel, std::bind_front(&AnswerBuilder::enterStage, &m_card));
    if (looked)
        return m_disclosure->result(*looked, m_bench, m_cancel);
    if (isBeyondRepair(looked.error()))
        return std::unexpected(looked.error());
    m_card.record(Tr::tr("It failed"), looked.error().message);
    m_answer.failedCode = part;
    return sendBack(m_disclosure->error(looked.error(), part), looked.error());
}

Result<Inquiry::Response> Inquiry::say(const Step &step)
{
    const QString &text = step.parts[0].text;
    if (const auto objection = m_examiner->presenter().objectionTo(text)) {
        const Error invented{
            Tr::tr("The model stated figures without computing them, so its reply is not shown."),
            Tr::tr("Try again, or choose a more capable model.")};
        m_card.record(Tr::tr("Rowan turned down its wording"));
        if (!m_card.shown())
            m_answer.checks = {{u"figures"_s, Check::Level::Warning, invented.message}};
        return sendBack(*objection, invented);
    }
    if (m_card.shown()) {
        // Words are no reason to drop what was computed, but the user should read them.
        m_card.record(Tr::tr("The model commented on the result"));
        m_card.noteReview(Tr::tr("In its review the model said: %1").arg(unfilled(text).plain()),
                          Check::Level::Warning);
        return std::nullopt;
    }
    m_card.showWords(step);
    m_uncaptioned.reset();
    return std::nullopt;
}

Attempt Inquiry::verifyAndShow(Attempt attempt)
{
    m_answer.corrected = m_answer.corrected || m_card.shown().has_value();
    m_answer.stage = Tr::tr("Checking the result");
    m_card.show(attempt);
    if (m_request.options.verify && m_examiner->verify(attempt))
        m_card.record(Tr::tr("Rowan matched a filter value to its spelling in the data"));
    m_card.record(Tr::tr("Rowan ran %n check(s)", nullptr, int(attempt.checks().size())));
    m_card.show(attempt);
    return attempt;
}

} // namespace rowan
