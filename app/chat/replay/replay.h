#pragma once

#include "chat/chat.h"
#include "chat/replay/drift.h"

namespace rowan {

/// Runs a saved chat's code and checks on other files, with no model, as a new chat.
class Replay : public QObject
{
    Q_OBJECT

public:
    /// `chat` is empty, and its workspace has been given the new files and nothing else. Tables that they do
    /// not replace are opened as they were.
    Replay(Chat &chat, Workspace &workspace, history::SavedChat earlier, Renames renames,
           QObject *parent = nullptr);

    /// Whether any of its answers has code.
    static Result<> possible(const history::SavedChat &earlier);

signals:
    /// The chat now has the questions. `notes` say which table stands for which.
    void started(const QList<rowan::Drift> &drifts, const QStringList &notes);
    void failed(const rowan::Error &error);

private:
    void run(const QList<Drift> &drifts);

    Chat &m_chat;
    Workspace &m_workspace;
    history::SavedChat m_earlier;
    Tables m_read;
    Jobs m_jobs;
};

} // namespace rowan
