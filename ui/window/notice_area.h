#pragma once

#include "platform/environments.h"
#include "ui/widgets/notice.h"
#include "workspace/workspace.h"

#include <QTimer>

namespace rowan {

class ProgressStrip;

/// The strip under the menu: the progress of imports with its Cancel button, and notices until they are
/// dismissed.
class NoticeArea : public QWidget
{
    Q_OBJECT

public:
    explicit NoticeArea(Workspace &workspace);

    Notice *add(Notice::Tone tone, const QString &text);
    using Task = std::function<Result<>(const InstallProgress &, const Cancel &)>;
    /// Runs a long task in the background, with its progress and a Cancel button; a failure offers to try
    /// again. Nothing happens if one with this title is running.
    void runTask(const QString &title, const Task &task, const std::function<void()> &succeeded);

private:
    QVBoxLayout *m_notices;
    ProgressStrip *m_import;
    /// A quick import should not flash a bar.
    QTimer m_delay;
};

} // namespace rowan
