#pragma once

#include "analyst/chat.h"
#include "cli/call.h"
#include "report/chart_renderer.h"

namespace rowan::cli {

/// The workspace and chat of one command, driven to completion step by step.
class Session
{
public:
    explicit Session(const Call &call);

    /// Starts reading the call's files.
    Result<> open();
    /// Waits until they are read.
    Result<Tables> tables();
    /// Tells the user what the receipts hold, the first time it is called.
    void warnAboutTables();

    Chat &chat() { return m_chat; }
    /// Waits for the chat's latest answer.
    Answer await();
    /// Writes the files that --chart and --table name.
    Result<> save(const Answer &answer, const ChartRenderer &renderer) const;

private:
    const Call &m_call;
    Workspace m_workspace;
    Chat m_chat{m_workspace};
    std::optional<Error> m_failure;
    bool m_warned = false;
};

} // namespace rowan::cli
