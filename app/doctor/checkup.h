#pragma once

#include "base/jobs.h"
#include "llm/connection.h"

namespace rowan {

/// One line of a report. It never holds a key.
struct Diagnosis
{
    enum class Level { Ok, Warning, Problem };

    QString subject;
    Level level = Level::Ok;
    QString message;
    QString fix;

    static Diagnosis of(const QString &subject, const Result<QString> &outcome,
                        Level ifFailed = Level::Problem);
    QString levelName() const;
};

/// Looks at one thing, on a thread of its own, and tells what it finds as it goes.
using Tell = std::function<void(const Diagnosis &)>;
using Exam = std::function<void(const Tell &, const Cancel &)>;

/// The system, Rowan's parts, and every key with every model.
QList<Exam> healthExams(const Result<Connections> &connections);
/// Every key of one model, with a word to repeat and no data.
Exam modelExam(const Connection &connection);

/// Runs exams all at once. Destroying it stops them.
class Checkup : public QObject
{
    Q_OBJECT

public:
    explicit Checkup(const QList<Exam> &exams, QObject *parent = nullptr);

    /// So far, in the order of the exams.
    QList<Diagnosis> diagnoses() const;
    /// As text for a bug report, with the user's home folder as ~.
    QString report() const;

signals:
    void found(const rowan::Diagnosis &diagnosis);
    void finished();

private:
    QList<QList<Diagnosis>> m_found;
    qsizetype m_running;
    Jobs m_jobs;
};

} // namespace rowan
