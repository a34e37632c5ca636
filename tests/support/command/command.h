#pragma once

#include <QMap>
#include <QStringList>

class QProcess;

namespace rowan::testing {

struct CommandResult
{
    int code;
    QByteArray out;
    QString said;
};

using Environment = QMap<QString, QString>;

/// Starts the real program with no display.
void startRowan(QProcess &process, const QStringList &arguments, const Environment &more = {});
/// Runs it to its end, with the event loop turning for the test's servers.
CommandResult rowanCommand(const QStringList &arguments, const QByteArray &input = {},
                           const Environment &more = {});
/// For a program to which `folder` is a disk with room for so many more bytes.
Environment fullDisk(const QString &folder, qint64 room);
/// A ROWAN_HOME that nothing has used.
Environment freshHome();

} // namespace rowan::testing
