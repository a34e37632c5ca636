#pragma once

#include "base/json.h"
#include "base/result.h"

namespace rowan {

/// All that a child process may touch.
struct Confinement
{
    /// Files, or folders with all they hold.
    QStringList readable;
    /// The one folder it may write.
    QString scratch;
    qint64 memoryBytes = 0;
    qint64 diskBytes = 0;
    /// A program and its arguments to become once confined. When empty, the child serves SQL.
    QStringList command;
};
ROWAN_JSON(Confinement, readable, scratch, memoryBytes, diskBytes, command)

/// Confines the calling process for good. It must not have started a thread, which would stay free.
/// On a kernel without Landlock this fails for a command; SQL then rests on seccomp and the engine's own
/// lock.
Result<> confine(const Confinement &confinement);

/// Why this kernel cannot confine a program, if it cannot.
Result<> confinementAvailable();

/// What a running child holds, as the kernel reports it.
struct ProcessUsage
{
    qint64 memoryBytes = 0;
    /// Open files that no longer have a name, and so escape a count of the scratch folder.
    qint64 unlinkedBytes = 0;
    int threads = 0;
};
ProcessUsage usageOf(qint64 pid);
qint64 physicalMemory();

} // namespace rowan
