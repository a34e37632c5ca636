#pragma once

#include "doctor/checkup.h"

#include <QPointer>
#include <QWidget>

class QVBoxLayout;

namespace rowan {

/// What a checkup has found, line by line as it comes.
class CheckupView : public QWidget
{
    Q_OBJECT

public:
    CheckupView();

    /// Stops the one before. No exams clear the view.
    void start(const QList<Exam> &exams);
    QString report() const { return m_checkup ? m_checkup->report() : QString(); }

private:
    void refresh();

    QVBoxLayout *m_lines;
    QWidget *m_waiting;
    QPointer<Checkup> m_checkup;
};

} // namespace rowan
