#pragma once

#include <QString>

#include <functional>

class QProcess;

namespace rowan {

/// Each answer holds its result's folder open, and a long chat would pass a desktop's usual limit of 1,024.
void allowManyOpenFiles();
/// Has the process lead a session of its own, and die with the calling thread. Call before starting it.
void tieToThisThread(QProcess &process);
/// Kills a process that leads its own session, and all that it started.
void killProcess(qint64 pid);
/// Hands over each line that is not blank, until the process has ended.
void forEachLine(QProcess &process, const std::function<void(const QString &)> &use);

} // namespace rowan
