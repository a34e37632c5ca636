#pragma once

#include "analyst/analyst.h"
#include "analyst/starters.h"
#include "data/workspace.h"

namespace rowan {

/// A run of questions about the workspace's tables, each knowing those before it. One is worked on at a time.
class Chat : public QObject
{
    Q_OBJECT

public:
    /// Some rows of one table, to be asked about in its place.
    struct Subset
    {
        Table table;
        RowView view;
    };

    explicit Chat(Workspace &workspace, QObject *parent = nullptr);

    const AnalystOptions &options() const { return m_options; }
    void setOptions(const AnalystOptions &options);

    const QString &id() const { return m_id; }
    const QList<Answer> &answers() const { return m_answers; }
    bool isBusy() const { return m_current >= 0; }
    bool isAboutSubset(int index) const { return m_requests[index].subset != nullptr; }
    bool usedModel(int index) const { return m_requests[index].kind != Request::Kind::Run; }
    /// Whether a table that the answer read has since been read again.
    bool isOutdated(int index) const;
    Tables tables() const { return m_workspace.tables(); }
    Analyst &analyst() { return m_analyst; }

    // Each of these does nothing while the chat is busy.
    /// `clock` is for a question that was put before this call.
    void ask(const QString &question, const std::optional<Subset> &subset = {}, QElapsedTimer clock = {});
    /// Runs a ready step, with no model.
    void run(const QString &question, const Step &step, const std::optional<Subset> &subset = {});
    void runSql(const QString &sql, const std::optional<Subset> &subset = {});
    void retry(int index);
    /// Replaces an answer with what the user's code gives. If that fails, the answer stays and editFailed()
    /// says why.
    void rerun(int index, int part, const QString &code);
    void doubleCheck(int index);
    void retell(int index);
    void clear();

    void setCharts(int index, int part, const QList<ChartSpec> &charts);
    void stop();
    /// The user has begun to type.
    void expectQuestion();

signals:
    void added(int index);
    void changed(int index);
    void editFailed(int index, int part, const rowan::Error &error);
    void busyChanged(bool busy);
    void cleared();

private:
    void append(const Request &request);
    void begin(int index, Request request, std::function<int(const Request &)> submit = {});
    QList<Turn> historyBefore(qsizetype index) const;
    void submitWhenShown();
    void receive(int id, const Answer &answer, bool last);

    Workspace &m_workspace;
    Analyst m_analyst;
    QString m_id;
    AnalystOptions m_options;
    QList<Answer> m_answers;
    /// What was asked for each answer, less its tables and history.
    QList<Request> m_requests;
    int m_current = -1;
    int m_currentId = 0;
    int m_editedPart = -1;
    std::function<void()> m_pending;
};

} // namespace rowan
