#pragma once

#include "sandbox/sql_runner.h"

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
};

/// Runs untrusted Python. Each step gets a process of its own, whose imports were done while it waited.
/// For one thread.
class PythonRunner
{
public:
    void prepare(const QList<TableFile> &tables, const RunLimits &limits);
    Result<PythonOutput> run(const QString &code, const QString &destination, const Cancel &cancel);

private:
    Result<> ensureChild();

    QList<TableFile> m_tables;
    RunLimits m_limits;
    std::unique_ptr<Child> m_child;
};

/// Starts one of the scripts in resources/python, able to read its runtime and `readable`.
Result<std::unique_ptr<Child>> startPython(const QString &script, const QStringList &readable,
                                           const RunLimits &limits);

} // namespace rowan
