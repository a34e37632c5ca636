#include "chat/chat.h"

#include "base/invariant.h"
#include "chat/edit.h"
#include "chat/history/chat_writer.h"

#include <QUuid>

namespace rowan {

Chat::Chat(Workspace &workspace, Saving saving) : m_workspace(workspace), m_saving(saving)
{
    replaceWith({});
    connect(&m_analyst, &Analyst::progressed, this, &Chat::takeProgress);
    connect(&m_analyst, &Analyst::finished, this, &Chat::takeResult);
    connect(&workspace, &Workspace::tablesChanged, this, &Chat::startWaiting);
    connect(&workspace, &Workspace::busyChanged, this, &Chat::startWaiting);
}

Chat::~Chat() = default;

qsizetype Chat::positionOf(AnswerId id) const
{
    const auto found = std::ranges::lower_bound(m_answers, id, {}, &Answer::id);
    ROWAN_ASSERT(found != m_answers.end() && found->id == id);
    return found - m_answers.begin();
}

/// An answer stays in view until there is a result to take its place.
bool Chat::showsWorkSoFar(AnswerId id) const
{
    const auto task = m_tasks.find(id);
    if (task == m_tasks.end() || task->second.state == Task::State::Saving)
        return false;
    if (answer(id).revisions.isEmpty() || !task->second.progress.soFar.outcome.parts.isEmpty())
        return true;
    return answer(id).current().outcome.error && !task->second.editedPart;
}

const Revision &Chat::shown(AnswerId id) const
{
    return showsWorkSoFar(id) ? m_tasks.at(id).progress.soFar : answer(id).current();
}

const Progress *Chat::progress(AnswerId id) const
{
    return m_tasks.contains(id) ? &m_tasks.at(id).progress : nullptr;
}

Outcome Chat::withOpenTables(AnswerId id) const
{
    Outcome outcome = shown(id).outcome;
    const Tables open = m_workspace.tables();
    for (Table &then : outcome.tables) {
        const auto now = std::ranges::find(open, then.version, &Table::version);
        if (!then.isValid() && now != open.end() && !now->partial) {
            then.folder = now->folder;
            then.stem = now->stem;
        }
    }
    return outcome;
}

bool Chat::isOutdated(AnswerId id) const
{
    const Tables open = m_workspace.tables();
    return std::ranges::any_of(shown(id).outcome.tablesRead(), [&open](const Table &then) {
        const Table *now = findTable(open, then.name);
        return now && !now->partial && now->version != then.version;
    });
}

void Chat::ask(const QString &question, const std::optional<Subset> &subset, QElapsedTimer clock)
{
    append({{.text = question, .subset = subset}}, clock);
}

void Chat::run(const QString &question, const Step &step, const std::optional<Subset> &subset)
{
    append({{.kind = Question::Kind::Run, .text = question, .step = step, .subset = subset}});
}

void Chat::runSql(const QString &sql, const std::optional<Subset> &subset)
{
    run(sql, {.parts = {{.code = sql}}}, subset);
}

void Chat::retell(AnswerId id)
{
    const std::optional<Turn> turn = turnOf(shown(id).outcome);
    // The model may be shown only a step that was written at its own sharing level or below.
    if (!turn || turn->sharing > m_options.connection.sharing) {
        emit revisionFailed(id, {},
                            {Tr::tr("This answer was made with more of the data than the model may now see."),
                             Tr::tr("Ask the question again first.")});
        return;
    }
    append({{.kind = Question::Kind::Retell,
             .text = Tr::tr("Explain for a colleague: %1").arg(turn->question),
             .step = turn->step,
             .stepSharing = turn->sharing,
             .subset = answer(id).question.subset}});
}

QList<AnswerId> Chat::append(const QList<Question> &questions, QElapsedTimer clock)
{
    if (isBusy() || questions.isEmpty())
        return {};
    QList<AnswerId> ids;
    for (const Question &question : questions) {
        const AnswerId id = ids.emplace_back(++m_lastId);
        m_answers.append({id, question});
        queue(id, question, answerRequest, clock);

        if (questions.size() > 1)
            m_tasks[id].progress.stage = Tr::tr("Waiting its turn");
        emit added(id);
    }
    emit busyChanged(true);
    startWaiting();
    save(ids);
    return ids;
}

void Chat::askAgain(AnswerId id)
{
    revise(id, answer(id).question, answerRequest);
}

void Chat::rerun(AnswerId id, int part, const QString &code)
{
    revise(id, editedQuestion(answer(id).question, shown(id).outcome, part, code), rerunOf(shown(id)), part);
}

void Chat::doubleCheck(AnswerId id)
{
    Question question = answer(id).question;
    question.kind = Question::Kind::Ask;
    revise(id, question, doubleCheckOf(shown(id)));
}

void Chat::setCharts(AnswerId id, int part, const QList<ChartSpec> &charts)
{
    const QString code = shown(id).outcome.parts.at(part).code;
    if (showsWorkSoFar(id)) {
        Task &task = m_tasks.at(id);
        task.editedCharts[code] = charts;
        replaceCharts(task.progress.soFar.outcome, task.editedCharts);
    } else {
        Revision revision = answer(id).current();
        revision.cause = Revision::Cause::ChartChanged;
        replaceCharts(revision.outcome, {{code, charts}});
        answerToChange(id).add(revision);
        save({id});
    }
    emit changed(id);
}

void Chat::restoreRevision(AnswerId id, int number)
{
    if (m_tasks.contains(id))
        return;
    ROWAN_ASSERT(std::ranges::contains(answer(id).revisions, number, &Revision::number));
    answerToChange(id).currentNumber = number;
    save({id});
    emit changed(id);
}

void Chat::remove(AnswerId id)
{
    if (m_tasks.contains(id))
        return;
    answerToChange(id).deleted = true;
    save({id});
    const qsizetype position = positionOf(id);
    m_removed << m_answers.takeAt(position);
    emit removed(position);
}

void Chat::undoRemove()
{
    if (m_removed.isEmpty())
        return;
    Answer back = m_removed.takeLast();
    back.deleted = false;
    m_answers.insert(std::ranges::lower_bound(std::as_const(m_answers), back.id, {}, &Answer::id), back);
    save({back.id});
    emit added(back.id);
}

QList<Turn> Chat::historyBefore(qsizetype position) const
{
    QList<Turn> turns;
    for (const Answer &earlier : m_answers | std::views::take(position)) {
        if (const auto turn = turnOf(shown(earlier.id).outcome))
            turns << *turn;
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
        m_analyst.warmUp({.question = {.text = u"?"_s},
                          .history = historyBefore(m_answers.size()),
                          .options = m_options,
                          .early = m_workspace.tables()});
}

void Chat::save(const QList<AnswerId> &ids, const std::function<void()> &then)
{
    if (!m_writer) {
        if (then)
            QMetaObject::invokeMethod(this, then, Qt::QueuedConnection);
        return;
    }
    QList<Answer> answers;
    for (const AnswerId id : ids) {
        // A first answer that is under way is saved as it stands, in case Rowan does not live to finish it.
        if (Answer &copy = answers.emplace_back(answer(id)); copy.revisions.isEmpty())
            copy.add(shown(id));
    }
    m_writer->save(answers, then);
}

void Chat::clear()
{
    if (isBusy())
        return;
    m_writer.reset();
    m_workspace.forgetMissing();
    replaceWith({});
}

void Chat::open(const history::SavedChat &saved)
{
    if (isBusy())
        return;
    m_writer.reset();
    m_workspace.closeAll();
    m_workspace.restore(saved.recipes);
    replaceWith(saved);
}

void Chat::replaceWith(const history::SavedChat &saved)
{
    m_id = saved.id.isEmpty() ? QUuid::createUuid().toString(QUuid::Id128).left(12) : saved.id;
    m_draft = saved.draft;
    m_answers = saved.answers;
    m_removed.clear();
    m_lastId = saved.lastAnswerId;
    if (m_saving == Saving::On) {
        m_writer = std::make_unique<history::ChatWriter>(m_id, saved.claim, m_workspace, m_draft);
        connect(m_writer.get(), &history::ChatWriter::saved, this, &Chat::saved);
        connect(m_writer.get(), &history::ChatWriter::failed, this, &Chat::saveFailed);
    }
    emit replaced();
}

} // namespace rowan
