#pragma once

#include "workspace/workspace.h"

class QFileDialog;
class QMimeData;
class QWidget;

namespace rowan {

/// Turns what the user hands over into sources: chosen files, drops, pasted cells and the sample. A list of
/// questions is passed on.
class Opener : public QObject
{
    Q_OBJECT

public:
    Opener(Workspace &workspace, QWidget *window);

    void open(const QStringList &pathsOrAddresses);
    void chooseFiles();
    /// Asks for tables without opening them.
    void askForFiles(const QString &title, const std::function<void(const QStringList &)> &chosen);
    void chooseQuestions();
    void openSample();
    static bool canOpen(const QMimeData &data);
    void open(const QMimeData &data);

signals:
    /// `path` is empty for pasted text.
    void questionsGiven(const QString &text, const QString &path);
    void failed(const rowan::Error &error);

private:
    /// Unless `surely` is set, the file is opened as a table if it does not read as a list of questions.
    void openQuestions(const QString &path, bool surely);
    QFileDialog *makeDialog(const QString &title, const QString &filter) const;
    void openText(const QByteArray &text, const QString &title);

    Workspace &m_workspace;
    QWidget *m_window;
    Jobs m_jobs;
};

} // namespace rowan
