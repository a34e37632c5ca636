#pragma once

#include "agent/request.h"
#include "sandbox/python_runner.h"
#include "workspace/engines.h"

#include <QNetworkAccessManager>

namespace rowan {

/// The rows of a result that slots and charts are judged by.
Result<SlotRows> slotRowsOf(const Table &result, const Cancel &cancel);

/// What a worker thread keeps between questions: its network connections and its waiting child processes.
/// Made, used and destroyed on that one thread.
class Workbench
{
public:
    /// Readies the runners for these tables. Python warms up only if asked, since that takes a core for a
    /// second.
    void prepare(const Tables &tables, const RunLimits &limits, bool warmPython);

    /// Runs the code. The part comes back with its result, but with no text or charts yet.
    Result<AnswerPart> execute(const StepPart &written, const Cancel &cancel,
                               const QueryEngine::Progress &progress = {});
    /// Runs SQL that was built from a model's, and so is no more trusted.
    Result<Table> derive(const QString &sql, const Cancel &cancel);

    SqlRunner &sql() { return m_engines.local(); }
    const Tables &tables() const { return m_tables; }

    QNetworkAccessManager &network() { return m_network ? *m_network : m_network.emplace(); }

private:
    Tables m_tables;
    RunLimits m_limits;
    Engines m_engines;
    PythonRunner m_python;
    std::optional<QNetworkAccessManager> m_network;
};

} // namespace rowan
