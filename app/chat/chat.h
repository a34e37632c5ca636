#pragma once

#include "chat/analyst.h"
#include "chat/history/archive.h"
#include "chat/suggestions/starters.h"

namespace rowan {

namespace history {
class ChatWriter;
}

/// A run of questions about the workspace's tables, each knowing those before it. An answer counts as
/// finished only once it is saved.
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
    const QList<Answer> &answers() const { return m_answers; }
    const Request &request(int index) const { return m_requests[index]; }
    /// The answer with the rows that it was computed from, where they are open.
    history::SavedAnswer entry(int index) const;
    bool isBusy() const { return !m_running.empty(); }
    /// Whether a table that the answer read now holds something else.
    bool isOutdated(int index) const;
    Tables tables() const { return m_workspace.tables(); }
    Analyst &analyst() { return m_analyst; }

    // Each of these does nothing while the chat is busy.
    /// `clock` is for a question that was put before this call.
    void ask(const QString &question, const std::optional<Subset> &subset = {}, QElapsedTimer clock = {});
    /// Runs a ready step, with no model.
    void run(const QString &question, const Step &step, const std::optional<Subset> &subset = {});
    void runSql(const QString &sql, const std::optional<Subset> &subset = {});
    /// Works on several at a time.
    void append(const QList<Request> &requests);
    /// Never takes a saved answer.
    void retry(int index);
    /// Replaces an answer with what the user's code gives. If that fails, the answer stays and editFailed()
    /// says why.
    void rerun(int index, int part, const QString &code);
    void doubleCheck(int index);
    void retell(int index);
    /// Starts a new chat about the same tables.
    void clear();
    /// Goes on with a saved chat and its tables, or with `{}` starts from nothing.
    void open(const history::SavedChat &saved);

    void setCharts(int index, int part, const QList<ChartSpec> &charts);
    void stop();
    /// The question that is being typed.
    const QString &draft() const { return m_draft; }
    void setDraft(const QString &draft);
    /// Readies the model on this computer, if that is the one in use.
    void warmUp();

signals:
    void added(int index);
    void changed(int index);
    void finished(int index);
    void editFailed(int index, int part, const rowan::Error &error);
    void busyChanged(bool busy);
    /// It is now another chat.
    void replaced();
    void saved();
    void saveFailed(const rowan::Error &error);

private:
    struct Running
    {
        /// Set until the analyst has it.
        std::function<int()> submit;
        int id = 0;
        int editedPart = -1;
        QMap<int, QList<ChartSpec>> editedCharts;
    };

    void begin(int index, Request request, int editedPart = -1,
               std::function<int(const Request &)> submit = {});
    QList<Turn> historyBefore(qsizetype index) const;
    void submitWaiting();
    void receive(int id, Answer answer, bool last);
    void finish(int index, const Answer &answer);
    void save(const QMap<int, history::SavedAnswer> &answers, const std::function<void()> &then = {});
    void become(const history::SavedChat &saved);

    Workspace &m_workspace;
    Saving m_saving;
    Analyst m_analyst;
    AnalystOptions m_options;
    QString m_id;
    QString m_draft;
    QList<Answer> m_answers;
    /// What was asked for each answer, less its tables and history.
    QList<Request> m_requests;
    /// By the answer's index.
    std::map<int, Running> m_running;
    std::unique_ptr<history::ChatWriter> m_writer;
};

} // namespace rowan
