#pragma once

#include "agent/execution/source_rows.h"
#include "base/jobs.h"
#include "chat/work.h"

namespace rowan {

/// Answers questions on worker threads, one for each that is under way, and sends values back by signals.
/// The window and the command line both drive it. No call blocks.
class Analyst : public QObject
{
    Q_OBJECT

public:
    explicit Analyst(QObject *parent = nullptr);
    ~Analyst() override;

    /// Starts the child processes ahead of the first question.
    void prepare(const Tables &tables, const AnalystOptions &options);
    /// Has the model on this computer load, and read what will precede the question. Others are not called.
    void warmUp(const Request &request);
    /// One piece of work at a time for each answer.
    void start(AnswerId id, const Work &work, const Request &request);
    /// The request still finishes, with what it had by then.
    void stop(AnswerId id);

    /// Finds the rows behind a figure on a second thread, so that it need not wait for a question.
    void traceRows(const Outcome &answer, int part, qint64 row, int column,
                   const std::function<void(const Result<SourceRows> &)> &deliver);

signals:
    void progressed(rowan::AnswerId id, const rowan::Progress &progress);
    void finished(rowan::AnswerId id, const rowan::Revisions &revisions);

private:
    class Worker;

    std::vector<std::unique_ptr<Worker>> m_workers;
    std::unique_ptr<Worker> m_side;
    Jobs m_warming;
    QHash<AnswerId, Cancel> m_running;
};

} // namespace rowan
