#pragma once

#include "agent/execution/source_rows.h"
#include "base/jobs.h"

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
    /// Returns the number by which the signals refer to this request.
    int submit(const Request &request);
    /// Has `request` solved afresh, and finishes with `first` plus a check on whether the two agree.
    int doubleCheck(const Answer &first, const Request &request);
    /// The request still finishes, with what it had by then.
    void stop(int id);

    /// Finds the rows behind a figure on a second thread, so that it need not wait for a question.
    void traceRows(const Answer &answer, int part, qint64 row, int column,
                   const std::function<void(const Result<SourceRows> &)> &deliver);

signals:
    void progressed(int id, const rowan::Answer &answer);
    void finished(int id, const rowan::Answer &answer);

private:
    class Worker;
    using Work =
        std::function<Answer(Workbench &, const std::function<void(const Answer &)> &report, const Cancel &)>;

    int start(const Work &work);

    std::vector<std::unique_ptr<Worker>> m_workers;
    std::unique_ptr<Worker> m_side;
    Jobs m_warming;
    QHash<int, Cancel> m_running;
    int m_lastId = 0;
};

} // namespace rowan
