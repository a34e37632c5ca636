#pragma once

#include "sandbox/standby.h"

namespace rowan {

struct PythonOutput
{
    /// Whether the code gave a result, now stored as Parquet.
    bool hasResult = false;
    QString printed;
    /// PNG files.
    QByteArrayList images;
    /// Whether what it gave back depends on an open table.
    bool readsData = false;
    /// "blanked" and "typed", as resources/python/observations.py gives them.
    Json observed;
    /// For each column of the result, as resources/python/lineage.py gives them.
    Json expressions;
    /// The positions of timedeltas, which are stored as seconds.
    QList<int> durations;
};

/// Runs untrusted Python. Each step gets a process of its own, whose imports were done while it waited.
/// For one thread.
class PythonRunner
{
public:
    PythonRunner();

    void prepare(const QList<TableFile> &tables, const RunLimits &limits)
    {
        m_standby.prepare(tables, limits);
    }
    Result<PythonOutput> run(const QString &code, const QString &destination, const Cancel &cancel);

private:
    Standby m_standby;
};

/// Starts one of the scripts in resources/python, able to read its runtime and `readable`.
Result<std::unique_ptr<Child>> startPython(const QString &script, const QStringList &readable,
                                           const RunLimits &limits);

} // namespace rowan
