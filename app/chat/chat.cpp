#include "chat/chat.h"

#include "chat/edit.h"
#include "chat/history/chat_writer.h"

#include <QUuid>

namespace rowan {

Chat::Chat(Workspace &workspace, Saving saving) : m_workspace(workspace), m_saving(saving)
{
    become({});
    connect(&m_analyst, &Analyst::progressed, this,
            [this](int id, const Answer &answer) { receive(id, answer, false); });
    connect(&m_analyst, &Analyst::finished, this,
            [this](int id, const Answer &answer) { receive(id, answer, true); });
    connect(&workspace, &Workspace::tablesChanged, this, &Chat::submitWaiting);
    connect(&workspace, &Workspace::busyChanged, this, &Chat::submitWaiting);
}

Chat::~Chat() = default;

history::SavedAnswer Chat::entry(int index) const
{
    history::SavedAnswer entry{m_requests[index], m_answers[index]};
    const Tables open = m_workspace.tables();
    for (Table &then : entry.answer.tables) {
        const auto now = std::ranges::find(open, then.version, &Table::version);
        if (!then.isValid() && now != open.end() && !now->partial) {
            then.folder = now->folder;
            then.stem = now->stem;
        }
    }
    return entry;
}

bool Chat::isOutdated(int index) const
{
    const Tables open = m_workspace.tables();
    return std::ranges::any_of(m_answers[index].tablesRead(), [&open](const Table &then) {
        const Table *now = findTable(open, then.name);
        return now && !now->partial && now->version != then.version;
    });
}

void Chat::ask(const QString &question, const std::optional<Subset> &subset, QElapsedTimer clock)
{
    append({{.question = question, .subset = subset, .clock = clock}});
}

void Chat::run(const QString &question, const Step &step, const std::optional<Subset> &subset)
{
    append({{.kind = Request::Kind::Run, .question = question, .step = step, .subset = subset}});
}

void Chat::runSql(const QString &sql, const std::optional<Subset> &subset)
{
    run(sql, {.parts = {{.code = sql}}}, subset);
}

void Chat::retell(int index)
{
    const Answer &answer = m_answers[index];
    // The model may be shown only a step that was written at its own sharing level or below.
    if (const auto turn = turnOf(answer); !turn || turn->sharing > m_options.connection.sharing) {
        emit editFailed(index, 0,
                        {Tr::tr("This answer was made with more of the data than the model may now see."),
                         Tr::tr("Ask the question again first.")});
        return;
    }
    append({{.kind = Request::Kind::Retell,
             .question = Tr::tr("Explain for a colleague: %1").arg(answer.question),
             .step = *answer.step,
             .stepSharing = answer.sharing,
             .subset = m_requests[index].subset}});
}

void Chat::append(const QList<Request> &requests)
{
    if (isBusy() || requests.isEmpty())
        return;
    QMap<int, history::SavedAnswer> asked;
    for (Request request : requests) {
        const auto index = int(m_answers.size());
        m_answers.append({.question = request.question,
                          .stage = requests.size() > 1 ? Tr::tr("Waiting its turn") : Tr::tr("Starting")});
        m_requests.append(request);
        m_requests.last().clock.invalidate();
        asked[index] = {m_requests.last(), m_answers.last()};
        emit added(index);
        request.options = m_options;
        begin(index, request);
    }
    save(asked);
}

void Chat::retry(int index)
{
    Request request = m_requests[index];
    request.options = m_options;
    request.options.reuse = false;
    if (!isBusy())
        begin(index, request);
}

void Chat::rerun(int index, int part, const QString &code)
{
    Request request = editedRequest(m_requests[index], m_answers[index], part, code);
    request.options = m_options;
    if (!isBusy())
        begin(index, request, part);
}

void Chat::doubleCheck(int index)
{
    Request request = m_requests[index];
    request.kind = Request::Kind::Ask;
    request.options = m_options;
    request.options.reuse = false;
    if (!isBusy())
        begin(index, request, -1, [this, index](const Request &complete) {
            return m_analyst.doubleCheck(m_answers[index], complete);
        });
}

void Chat::begin(int index, Request request, int editedPart, std::function<int(const Request &)> submit)
{
    if (!request.clock.isValid() && !request.standsAlone)
        request.clock.start();
    request.chat = m_writer ? m_id : QString();
    request.history = historyBefore(request.standsAlone ? 0 : index);
    request.tables = m_workspace.settledTables();
    m_running[index] = {[this, request, submit = std::move(submit)]() mutable {
                            request.early = m_workspace.showsAll() ? m_workspace.tables() : Tables();
                            return submit ? submit(request) : m_analyst.submit(request);
                        },
                        0, editedPart};
    if (m_running.size() == 1)
        emit busyChanged(true);
    submitWaiting();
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

void Chat::setDraft(const QString &draft)
{
    const bool begins = std::exchange(m_draft, draft).isEmpty() && !draft.isEmpty();
    if (m_writer)
        m_writer->setDraft(draft);
    if (begins)
        warmUp();
}

void Chat::warmUp()
{
    if (!isBusy() && m_options.connection.isLocal())
        m_analyst.warmUp({.question = u"?"_s,
                          .history = historyBefore(m_answers.size()),
                          .options = m_options,
                          .early = m_workspace.tables()});
}

/// Waits for every file's first rows, which is all that the model needs to start writing.
void Chat::submitWaiting()
{
    // The model on this computer takes one question at a time.
    int room = m_options.connection.isLocal() ? 1 : 4;
    for (auto &[index, running] : m_running) {
        if (running.submit && room > 0 && m_workspace.showsAll())
            running.id = std::exchange(running.submit, {})();
        room -= running.id == 0 ? 0 : 1;
    }
}

void Chat::receive(int id, Answer answer, bool last)
{
    const auto running = std::ranges::find(m_running, id, [](const auto &entry) { return entry.second.id; });
    if (running == m_running.end())
        return;
    const int index = running->first;
    const int edited = running->second.editedPart;
    const Answer &before = m_answers[index];
    // Only another answer takes the place of one that was computed.
    const bool keepsOld = edited >= 0
                              ? answer.parts.isEmpty()
                              : !before.parts.isEmpty() && answer.parts.isEmpty() && (!last || answer.error);
    for (const auto &[part, charts] : running->second.editedCharts.asKeyValueRange()) {
        if (part < answer.parts.size() && answer.parts[part].code == before.parts[part].code)
            answer.parts[part].charts = charts;
    }
    if (keepsOld) {
        if (last) {
            m_running.erase(running);
            emit editFailed(index, std::max(edited, 0), answer.error.value_or(Error()));
            emit busyChanged(false);
        }
        return;
    }
    if (edited >= 0) {
        answer.edited = before.edited || !std::ranges::equal(before.parts, answer.parts, {},
                                                             &AnswerPart::code, &AnswerPart::code);
        answer.sent = before.sent;
        answer.usage = before.usage;
        answer.model = before.model;
    }
    if (last) {
        running->second.id = 0;
        finish(index, answer);
        submitWaiting();
        return;
    }
    const bool firstShown = before.parts.isEmpty() && !answer.parts.isEmpty();
    m_answers[index] = answer;
    emit changed(index);
    // A review can take long, and the user is already reading the card.
    if (firstShown && m_requests[index].kind == Request::Kind::Ask && m_options.review)
        save({{index, {m_requests[index], answer}}});
}

void Chat::finish(int index, const Answer &answer)
{
    save({{index, {m_requests[index], answer}}}, [this, index, answer] {
        m_answers[index] = answer;
        m_running.erase(index);
        emit changed(index);
        emit finished(index);
        if (!isBusy())
            emit busyChanged(false);
    });
}

void Chat::save(const QMap<int, history::SavedAnswer> &answers, const std::function<void()> &then)
{
    if (m_writer)
        m_writer->save(answers, then);
    else if (then)
        QMetaObject::invokeMethod(this, then, Qt::QueuedConnection);
}

void Chat::setCharts(int index, int part, const QList<ChartSpec> &charts)
{
    Answer &answer = m_answers[index];
    answer.parts[part].charts = charts;
    if (answer.step)
        answer.step->parts[part].charts =
            answer.parts[part].result.columnsNamedByData.isEmpty() ? charts : QList<ChartSpec>();
    emit changed(index);
    if (m_running.contains(index))
        m_running[index].editedCharts[part] = charts;
    else
        save({{index, {m_requests[index], answer}}});
}

void Chat::stop()
{
    for (auto &[index, running] : m_running) {
        // A question that never began ends here. Other work has an answer to keep, which the analyst sees to.
        if (running.submit && m_answers[index].status == Answer::Status::Working) {
            running.submit = {};
            finish(index, {.status = Answer::Status::Stopped,
                           .question = m_answers[index].question,
                           .error = stopped().error()});
        }
        if (running.submit)
            running.id = std::exchange(running.submit, {})();
        m_analyst.stop(running.id);
    }
}

void Chat::clear()
{
    if (isBusy())
        return;
    m_writer.reset();
    m_workspace.forgetMissing();
    become({});
}

void Chat::open(const history::SavedChat &saved)
{
    if (isBusy())
        return;
    m_writer.reset();
    m_workspace.closeAll();
    m_workspace.restore(saved.recipes);
    become(saved);
}

void Chat::become(const history::SavedChat &saved)
{
    m_id = saved.id.isEmpty() ? QUuid::createUuid().toString(QUuid::Id128).left(12) : saved.id;
    m_draft = saved.draft;
    m_answers.clear();
    m_requests.clear();
    for (const auto &[request, answer] : saved.answers) {
        m_requests << request;
        m_answers << answer;
    }
    if (m_saving == Saving::On) {
        m_writer = std::make_unique<history::ChatWriter>(m_id, saved.claim, m_workspace, m_draft);
        connect(m_writer.get(), &history::ChatWriter::saved, this, &Chat::saved);
        connect(m_writer.get(), &history::ChatWriter::failed, this, &Chat::saveFailed);
    }
    emit replaced();
}

} // namespace rowan
