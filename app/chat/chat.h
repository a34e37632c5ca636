#pragma once

#include "chat/analyst.h"
#include "chat/history/archive.h"

namespace rowan {

namespace history {
class ChatWriter;
}

/// A run of questions about the workspace's tables, each knowing those before it. An answer counts as
/// finished only once it is saved. An id that is passed in must be that of one of answers().
class Chat : public QObject
{
    Q_OBJECT

public:
    enum class Saving { On, Off };

    explicit Chat(Workspace &workspace, Saving saving = Saving::On);
    ~Chat() override;

    const AnalystOptions &options() const { return m_options; }
    void setOptions(const AnalystOptions &options) { m_options = options; }
    const QString &id() const { return m_id; }
    Tables tables() const { return m_workspace.tables(); }
    Analyst &analyst() { return m_analyst; }

    /// In the order of asking, without those that were deleted.
    const QList<Answer> &answers() const { return m_answers; }
    const Answer &answer(AnswerId id) const { return m_answers[positionOf(id)]; }
    qsizetype positionOf(AnswerId id) const;
    /// What its card shows: the current revision, or what work under way has found so far.
    const Revision &shown(AnswerId id) const;
    /// Null unless work on it is under way.
    const Progress *progress(AnswerId id) const;
    /// What is shown, with the rows that it was computed from, where they are open.
    Outcome withOpenTables(AnswerId id) const;
    /// Whether a table that the answer read now holds something else.
    bool isOutdated(AnswerId id) const;
    bool isBusy() const { return !m_tasks.empty(); }

    // Each of these does nothing while the chat is busy.
    /// `clock` is for a question that was put before this call.
    void ask(const QString &question, const std::optional<Subset> &subset = {}, QElapsedTimer clock = {});
    /// Runs a ready step, with no model.
    void run(const QString &question, const Step &step, const std::optional<Subset> &subset = {});
    void runSql(const QString &sql, const std::optional<Subset> &subset = {});
    /// Works on several at a time. Returns their answers.
    QList<AnswerId> append(const QList<Question> &questions, QElapsedTimer clock = {});
    void retell(AnswerId id);
    // Each of these three adds a revision. If it fails, the answer stays and revisionFailed() says why.
    /// Never takes a saved answer.
    void askAgain(AnswerId id);
    void rerun(AnswerId id, int part, const QString &code);
    void doubleCheck(AnswerId id);
    /// Starts a new chat about the same tables.
    void clear();
    /// Goes on with a saved chat and its tables, or with `{}` starts from nothing.
    void open(const history::SavedChat &saved);

    void setCharts(AnswerId id, int part, const QList<ChartSpec> &charts);
    void stop();

    // These do nothing while work on that answer is under way.
    void restoreRevision(AnswerId id, int number);
    /// It can be undone until the chat is left. Only then are its results and texts erased.
    void remove(AnswerId id);
    bool canUndoRemove() const { return !m_removed.isEmpty(); }
    void undoRemove();

    /// The question that is being typed.
    const QString &draft() const { return m_draft; }
    void setDraft(const QString &draft);
    /// Readies the model on this computer, if that is the one in use.
    void warmUp();

signals:
    /// Also when a deletion is undone.
    void added(rowan::AnswerId id);
    void removed(qsizetype position);
    void changed(rowan::AnswerId id);
    void finished(rowan::AnswerId id);
    /// `part` is set if its edited code is at fault.
    void revisionFailed(rowan::AnswerId id, std::optional<int> part, const rowan::Error &error);
    void busyChanged(bool busy);
    /// It is now another chat.
    void replaced();
    void saved();
    void saveFailed(const rowan::Error &error);

private:
    /// Work on one answer, from when it is asked for until its result is saved.
    struct Task
    {
        enum class State { Waiting, Running, Saving };

        Work work;
        Request request;
        std::optional<int> editedPart;
        State state = State::Waiting;
        Progress progress;
        /// Charts that the user changed on a result that was still being reviewed, by its code.
        QHash<QString, QList<ChartSpec>> editedCharts;
    };

    Answer &answerToChange(AnswerId id) { return m_answers[positionOf(id)]; }
    bool showsWorkSoFar(AnswerId id) const;
    QList<Turn> historyBefore(qsizetype position) const;

    void save(const QList<AnswerId> &ids, const std::function<void()> &then = {});
    void replaceWith(const history::SavedChat &saved);

    // chat_tasks.cpp
    void revise(AnswerId id, const Question &question, const Work &work, std::optional<int> editedPart = {});
    void queue(AnswerId id, const Question &question, const Work &work, QElapsedTimer clock = {});
    void startWaiting();
    void start(AnswerId id, Task &task);
    void takeProgress(AnswerId id, const Progress &progress);
    void takeResult(AnswerId id, Revisions revisions);

    Workspace &m_workspace;
    Saving m_saving;
    Analyst m_analyst;
    AnalystOptions m_options;
    QString m_id;
    QString m_draft;
    QList<Answer> m_answers;
    /// Those that can be brought back, the latest last.
    QList<Answer> m_removed;
    AnswerId m_lastId = 0;
    std::map<AnswerId, Task> m_tasks;
    std::unique_ptr<history::ChatWriter> m_writer;
};

} // namespace rowan
