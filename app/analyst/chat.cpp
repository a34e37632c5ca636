#include "analyst/chat.h"

#include "engine/sql_tokens.h"

#include <QRegularExpression>
#include <QUuid>

namespace rowan {

namespace {
QString newId()
{
    return QUuid::createUuid().toString(QUuid::Id128).left(12);
}

Request requestFor(Request::Kind kind, const QString &question, const Step &step,
                   const std::optional<Chat::Subset> &subset)
{
    Request request{.kind = kind, .question = question, .step = step};
    if (subset) {
        request.subset = [subset = *subset](const Tables &tables, const Cancel &cancel) -> Result<Table> {
            // The file may have been read again since the filter was set.
            const Table *table = findTable(tables, subset.table.name);
            if (!table || table->columns != subset.table.columns)
                return fail(Tr::tr("The filtered table has changed or was closed."),
                            Tr::tr("Set the filter and ask again."));
            return keepRows(*table, TRY(findRows(*table, subset.view, {}, cancel)), cancel);
        };
    }
    return request;
}

/// What in the code decides whether "most" or "on average" is true of its result.
QStringList rankingAndStatistics(const QString &code)
{
    static const QRegularExpression decisive(
        uR"(order\s+by\s.*?(?=\blimit\b|\z)|\b(?:sum|avg|mean|median|count|min|max|std\w*|sort\w*|nlargest|nsmallest)\s*\([^)]*)"_s,
        QRegularExpression::DotMatchesEverythingOption);
    QStringList found;
    for (const QRegularExpressionMatch &match : decisive.globalMatch(code.toLower()))
        found << match.captured().simplified();
    return found;
}

/// Whether an edit has made the wording untrue: it ranks or measures differently, or the text says "North"
/// above a query on South.
bool outdatesText(const QString &before, const QString &after, const QString &text)
{
    if (rankingAndStatistics(before) != rankingAndStatistics(after))
        return true;
    return std::ranges::any_of(sqlTokens(before), [&](const SqlToken &token) {
        const bool value = token.kind != SqlToken::Kind::Word && token.kind != SqlToken::Kind::Symbol &&
                           token.value.size() > 1;
        return value && !after.contains(token.value) && text.contains(token.value, Qt::CaseInsensitive);
    });
}
} // namespace

Chat::Chat(Workspace &workspace, QObject *parent) : QObject(parent), m_workspace(workspace), m_id(newId())
{
    connect(&m_analyst, &Analyst::progressed, this,
            [this](int id, const Answer &answer) { receive(id, answer, false); });
    connect(&m_analyst, &Analyst::finished, this,
            [this](int id, const Answer &answer) { receive(id, answer, true); });
    connect(&workspace, &Workspace::tablesChanged, this, &Chat::submitWhenShown);
    connect(&workspace, &Workspace::busyChanged, this, &Chat::submitWhenShown);
    connect(&workspace, &Workspace::tablesChanged, this, [this] {
        for (int index = 0; index < m_answers.size(); ++index) {
            if (isOutdated(index))
                emit changed(index);
        }
    });
}

void Chat::setOptions(const AnalystOptions &options)
{
    m_options = options;
}

bool Chat::isOutdated(int index) const
{
    const Answer &answer = m_answers[index];
    const Tables open = m_workspace.tables();
    return !isAboutSubset(index) && std::ranges::any_of(answer.tables, [&](const Table &then) {
        const Table *now = findTable(open, then.name);
        const auto reads = [&then](const AnswerPart &part) {
            return part.code.contains(then.name, Qt::CaseInsensitive) ||
                   part.written.language == Language::Python;
        };
        return now && !now->partial && now->file() != then.file() && std::ranges::any_of(answer.parts, reads);
    });
}

void Chat::ask(const QString &question, const std::optional<Subset> &subset, QElapsedTimer clock)
{
    Request request = requestFor(Request::Kind::Ask, question, {}, subset);
    request.clock = clock;
    append(request);
}

void Chat::run(const QString &question, const Step &step, const std::optional<Subset> &subset)
{
    append(requestFor(Request::Kind::Run, question, step, subset));
}

void Chat::runSql(const QString &sql, const std::optional<Subset> &subset)
{
    run(sql, {.parts = {{.code = sql}}}, subset);
}

void Chat::retell(int index)
{
    const Answer &answer = m_answers[index];
    // The model may be shown only a step that was written at its own sharing level or below.
    if (!answer.step || answer.sharing > m_options.connection.sharing) {
        emit editFailed(index, 0,
                        {Tr::tr("This answer was made with more of the data than the model may now see."),
                         Tr::tr("Ask the question again first.")});
        return;
    }
    Request request = requestFor(
        Request::Kind::Retell, Tr::tr("Explain for a colleague: %1").arg(answer.question), *answer.step, {});
    request.subset = m_requests[index].subset;
    request.stepSharing = answer.sharing;
    append(request);
}

void Chat::append(const Request &request)
{
    if (isBusy())
        return;
    m_answers.append({.question = request.question, .stage = Tr::tr("Starting")});
    m_requests.append(request);
    m_requests.last().clock.invalidate();
    emit added(int(m_answers.size()) - 1);
    begin(int(m_answers.size()) - 1, request);
}

void Chat::retry(int index)
{
    if (!isBusy())
        begin(index, m_requests[index]);
}

void Chat::rerun(int index, int part, const QString &code)
{
    if (isBusy())
        return;
    const Answer &answer = m_answers[index];
    Request request = m_requests[index];
    request.kind = Request::Kind::Run;
    request.step = answer.parts.isEmpty() ? Step{.parts = {answer.failedCode}} : answer.step.value_or(Step());
    StepPart &edited = request.step.parts[part];
    if (outdatesText(edited.code, code, edited.text)) {
        edited.text.clear();
        request.step.assumptions.clear();
        for (ChartSpec &chart : edited.charts)
            chart.title.clear();
    }
    // Code that Rowan mended holds cell values, and an edit of it may keep them.
    const bool mended = !answer.parts.isEmpty() && answer.parts[part].code != edited.code;
    request.stepSharing = mended ? Sharing::Samples : answer.sharing;
    edited.code = code;
    m_editedPart = part;
    begin(index, request);
}

void Chat::doubleCheck(int index)
{
    Request request = m_requests[index];
    request.kind = Request::Kind::Ask;
    if (!isBusy())
        begin(index, request, [this, index](const Request &complete) {
            return m_analyst.doubleCheck(m_answers[index], complete);
        });
}

void Chat::begin(int index, Request request, std::function<int(const Request &)> submit)
{
    m_current = index;
    m_currentId = 0;
    request.options = m_options;
    if (!request.clock.isValid())
        request.clock.start();
    request.chat = m_id;
    request.history = historyBefore(index);
    request.tables = m_workspace.settledTables();
    m_pending = [this, request, submit = std::move(submit)]() mutable {
        request.early = m_workspace.showsAll() ? m_workspace.tables() : Tables();
        m_currentId = submit ? submit(request) : m_analyst.submit(request);
    };
    emit busyChanged(true);
    submitWhenShown();
}

QList<Turn> Chat::historyBefore(qsizetype index) const
{
    QList<Turn> turns;
    for (const Answer &earlier : m_answers | std::views::take(index)) {
        if (const auto turn = turnOf(earlier))
            turns.append(*turn);
    }
    return turns;
}

void Chat::expectQuestion()
{
    if (!isBusy())
        m_analyst.warmUp({.question = u"?"_s,
                          .history = historyBefore(m_answers.size()),
                          .options = m_options,
                          .early = m_workspace.tables()});
}

/// Waits for every file's first rows, which is all that the model needs to start writing.
void Chat::submitWhenShown()
{
    if (m_pending && m_workspace.showsAll())
        std::exchange(m_pending, {})();
}

void Chat::receive(int id, const Answer &answer, bool last)
{
    if (id != m_currentId)
        return;
    const int index = m_current;
    const int edited = m_editedPart;
    if (last) {
        m_current = m_editedPart = -1;
        m_currentId = 0;
    }
    if (edited < 0 || !answer.parts.isEmpty()) {
        const Answer before = std::exchange(m_answers[index], answer);
        if (edited >= 0) {
            Answer &now = m_answers[index];
            now.edited = before.edited || !std::ranges::equal(before.parts, now.parts, {}, &AnswerPart::code,
                                                              &AnswerPart::code);
            now.sent = before.sent;
            now.usage = before.usage;
            now.model = before.model;
        }
        emit changed(index);
    } else if (last) {
        emit editFailed(index, edited, answer.error.value_or(Error()));
    }
    if (last)
        emit busyChanged(false);
}

void Chat::setCharts(int index, int part, const QList<ChartSpec> &charts)
{
    Answer &answer = m_answers[index];
    answer.parts[part].charts = charts;
    if (answer.step)
        answer.step->parts[part].charts =
            answer.parts[part].result.columnsNamedByData.isEmpty() ? charts : QList<ChartSpec>();
    emit changed(index);
}

void Chat::stop()
{
    if (m_pending)
        std::exchange(m_pending, {})();
    m_analyst.stop(m_currentId);
}

void Chat::clear()
{
    if (isBusy())
        return;
    m_answers.clear();
    m_requests.clear();
    m_id = newId();
    emit cleared();
}

} // namespace rowan
