#pragma once

#include "data/workspace.h"
#include "ui/theme/notice.h"

#include <QTimer>

class QProgressBar;

namespace rowan {

/// The strip under the menu: the progress of imports with its Cancel button, and notices until they are
/// dismissed.
class NoticeArea : public QWidget
{
    Q_OBJECT

public:
    explicit NoticeArea(Workspace &workspace);

    Notice *add(Notice::Tone tone, const QString &text);
    /// Downloads Python in the background, with its progress in a notice.
    void installPython();

signals:
    void pythonInstalling();
    void pythonInstalled();

private:
    QVBoxLayout *m_notices;
    QWidget *m_progress;
    QLabel *m_label;
    QProgressBar *m_bar;
    /// A quick import should not flash a bar.
    QTimer m_delay;
    Jobs m_install;
};

} // namespace rowan
