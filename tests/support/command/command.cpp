#include "tests/support/command/command.h"

#include "tests/support/basics/basics.h"

namespace rowan::testing {

void startRowan(QProcess &process, const QStringList &arguments, const Environment &more)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.remove(u"QT_QPA_PLATFORM"_s);
    for (const auto &[name, value] : more.asKeyValueRange())
        environment.insert(name, value);
    process.setProcessEnvironment(environment);
    process.start(QCoreApplication::applicationDirPath() + u"/rowan"_s, arguments);
}

CommandResult rowanCommand(const QStringList &arguments, const QByteArray &input, const Environment &more)
{
    QProcess process;
    startRowan(process, arguments, more);
    process.write(input);
    process.closeWriteChannel();
    waitFor([&process] { return process.state() == QProcess::NotRunning; });
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
            process.readAllStandardOutput(), QString::fromUtf8(process.readAllStandardError())};
}

Environment fullDisk(const QString &folder, qint64 room)
{
    return {{u"LD_PRELOAD"_s, u"libfull_disk.so"_s},
            // LD_PRELOAD cannot hold a path with spaces.
            {u"LD_LIBRARY_PATH"_s, QFileInfo(u"" ROWAN_FULL_DISK ""_s).path()},
            {u"FULL_DISK_FOLDER"_s, folder},
            {u"FULL_DISK_ROOM"_s, QString::number(room)}};
}

Environment freshHome()
{
    return {{u"ROWAN_HOME"_s, scratchPath(u"home"_s)}};
}

} // namespace rowan::testing
