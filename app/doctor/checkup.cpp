#include "doctor/checkup.h"

#include <QDir>

namespace rowan {

Diagnosis Diagnosis::of(const QString &subject, const Result<QString> &outcome, Level ifFailed)
{
    return outcome ? Diagnosis{subject, Level::Ok, *outcome}
                   : Diagnosis{subject, ifFailed, outcome.error().message, outcome.error().hint};
}

QString Diagnosis::levelName() const
{
    return std::array{u"ok"_s, u"warning"_s, u"problem"_s}.at(size_t(level));
}

Checkup::Checkup(const QList<Exam> &exams, QObject *parent)
    : QObject(parent), m_found(exams.size()), m_running(exams.size())
{
    for (qsizetype index = 0; index < exams.size(); ++index) {
        const auto add = [this, index](const Diagnosis &diagnosis) {
            m_found[index].append(diagnosis);
            emit found(diagnosis);
        };
        m_jobs.start(
            [add, exam = exams[index]](const Jobs::Context &job) {
                exam([&](const Diagnosis &diagnosis) { job.post([add, diagnosis] { add(diagnosis); }); },
                     job.cancel);
                return true;
            },
            [this](bool) {
                if (--m_running == 0)
                    emit finished();
            });
    }
}

QList<Diagnosis> Checkup::diagnoses() const
{
    return m_found | std::views::join | std::ranges::to<QList<Diagnosis>>();
}

QString Checkup::report() const
{
    QString text;
    for (const Diagnosis &diagnosis : diagnoses()) {
        text += u"%1 %2: %3\n"_s.arg(diagnosis.levelName().leftJustified(8), diagnosis.subject,
                                     diagnosis.message);
        if (!diagnosis.fix.isEmpty())
            text += QString(9, u' ') + Tr::tr("Fix: %1").arg(diagnosis.fix) + u'\n';
    }
    return text.replace(QDir::homePath() + u'/', u"~/"_s);
}

} // namespace rowan
