#pragma once

#include "data/workspace.h"

class QMimeData;
class QWidget;

namespace rowan {

/// Turns what the user hands over into sources: chosen files, drops, pasted cells and the sample.
class Opener : public QObject
{
    Q_OBJECT

public:
    Opener(Workspace &workspace, QWidget *window);

    void open(const QStringList &pathsOrAddresses);
    void chooseFiles();
    void openSample();
    static bool canOpen(const QMimeData &data);
    void open(const QMimeData &data);

signals:
    void failed(const rowan::Error &error);

private:
    void openText(const QByteArray &text, const QString &title);

    Workspace &m_workspace;
    QWidget *m_window;
    Jobs m_jobs;
};

} // namespace rowan
