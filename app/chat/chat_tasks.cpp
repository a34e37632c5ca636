#include "chat/chat.h"

#include "base/invariant.h"
#include "chat/edit.h"

namespace rowan {

// The half of Chat that takes a task from the queue, through the analyst, to its saved revisions.

void Chat::queue(AnswerId id, const Question &question, const Work &work, QElapsedTimer clock)
{
    // One of a list is timed from when its turn comes.
    if (!clock.isValid() && !question.standsAlone)
        clock.start();
    Request request{.question = question,
                    .history = historyBefore(question.standsAlone ? 0 : positionOf(id)),
                    .options = m_options,
                    .payer = {m_writer ? m_id : QString(), id},
                    .tables = m_workspace.settledTables(),
                    .clock = clock};
    request.options.reuse = m_options.reuse && answer(id).revisions.isEmpty();
    m_tasks[id] = {
        .work = work,
        .request = request,
        .progress = {.stage = Tr::tr("Starting"),
                     .soFar = {.outcome = {.question = question.text, .subset = question.subset}}}};
}

void Chat::revise(AnswerId id, const Question &question, const Work &work, std::optional<int> editedPart)
{
    if (isBusy())
        return;
    queue(id, question, work);
    m_tasks[id].editedPart = editedPart;
    emit busyChanged(true);
    emit changed(id);
    startWaiting();
}

void Chat::startWaiting()
{
    // Every file's first rows are all that the model needs to start writing.
    if (!m_workspace.showsAll())
        return;
    // The model on this computer takes one question at a time.
    int room = m_options.connection.isLocal() ? 1 : 4;
    for (auto &[id, task] : m_tasks) {
        if (task.state == Task::State::Waiting && room > 0)
            start(id, task);
        room -= int(task.state == Task::State::Running);
    }
}

void Chat::start(AnswerId id, Task &task)
{
    task.state = Task::State::Running;
    task.request.early = m_workspace.tables();
    m_analyst.start(id, task.work, task.request);
}

void Chat::takeProgress(AnswerId id, const Progress &progress)
{
    Task &task = m_tasks.at(id);
    const bool isFirstResult =
        task.progress.soFar.outcome.parts.isEmpty() && !progress.soFar.outcome.parts.isEmpty();
    task.progress = progress;
    replaceCharts(task.progress.soFar.outcome, task.editedCharts);
    emit changed(id);
    // A review can take long, and the user is already reading the card.
    if (isFirstResult && task.request.question.kind == Question::Kind::Ask && m_options.review)
        save({id});
}

void Chat::takeResult(AnswerId id, Revisions revisions)
{
    ROWAN_ASSERT(!revisions.isEmpty());
    Task &task = m_tasks.at(id);
    task.state = Task::State::Saving;
    Answer &changing = answerToChange(id);
    const bool isRevised = !changing.revisions.isEmpty();
    // A failure takes the place of nothing but another failure.
    std::optional<Error> refused;
    if (isRevised && (task.editedPart || !changing.current().outcome.error))
        refused = revisions.last().outcome.error;
    if (!refused) {
        if (isRevised && revisions.first().cause == Revision::Cause::Asked)
            revisions.first().cause = Revision::Cause::AskedAgain;
        for (Revision &revision : revisions) {
            replaceCharts(revision.outcome, task.editedCharts);
            changing.add(revision);
        }
    }
    save({id}, [this, id, refused, part = task.editedPart] {
        m_tasks.erase(id);
        emit changed(id);
        if (refused)
            emit revisionFailed(id, part, *refused);
        emit finished(id);
        if (!isBusy())
            emit busyChanged(false);
    });
    startWaiting();
}

void Chat::stop()
{
    // Each is marked before any ends, or the first to end would start the next.
    QList<AnswerId> neverStarted;
    for (auto &[id, task] : m_tasks) {
        if (task.state == Task::State::Running) {
            m_analyst.stop(id);
        } else if (task.state == Task::State::Waiting) {
            task.state = Task::State::Running;
            neverStarted << id;
        }
    }
    for (const AnswerId id : std::as_const(neverStarted)) {
        Revision revision = m_tasks.at(id).progress.soFar;
        revision.outcome.status = Outcome::Status::Stopped;
        revision.outcome.error = stopped().error();
        takeResult(id, {revision});
    }
}

} // namespace rowan
