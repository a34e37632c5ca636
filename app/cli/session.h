#pragma once

#include "chat/chat.h"
#include "cli/call.h"
#include "report/chart_renderer.h"

namespace rowan::cli {

/// The workspace and chat of one command, driven to completion step by step.
class Session
{
public:
    explicit Session(const Call &call);

    /// Starts reading them.
    Result<> open(const QStringList &files);
    /// Waits until they are read.
    Result<Tables> tables();
    /// Tells the user what the receipts hold, the first time it is called.
    void warnAboutTables();

    Workspace &workspace() { return m_workspace; }
    Chat &chat() { return m_chat; }
    /// Waits for the chat's latest answer.
    Revision await();
    /// Fails if some of the chat could not be saved.
    const Result<> &chatSaved() const { return m_saving; }
    /// Writes the files that --chart and --table name.
    Result<> save(const Outcome &answer, const ChartRenderer &renderer) const;

private:
    void noteProgress(AnswerId id);

    const Call &m_call;
    Workspace m_workspace;
    Chat m_chat;
    std::optional<Error> m_failure;
    Result<> m_saving;
    bool m_warned = false;
    QElapsedTimer m_sinceNote;
    QString m_notedStage;
    /// For each answer, how many lines of its account were looked at.
    QHash<AnswerId, qsizetype> m_linesSeen;
};

} // namespace rowan::cli
