#include "platform/environments.h"

#include "base/paths.h"
#include "platform/files.h"
#include "platform/folder.h"
#include "platform/process.h"
#include "platform/system.h"

#include <QFileInfo>
#include <QProcess>

namespace rowan {

namespace {
QString inDataFolder(const QString &name)
{
    return paths::data() + u"/environments/"_s + name;
}
} // namespace

QString environmentFolder(const QString &name)
{
    for (const QString &folder : {paths::bundled(name), inDataFolder(name)}) {
        if (QFileInfo::exists(folder + u"/.complete"_s))
            return QFileInfo(folder).canonicalFilePath();
    }
    return {};
}

Result<> installEnvironment(const QString &name, const QString &title, const InstallProgress &progress,
                            const Cancel &cancel)
{
    const Folder::Ptr folder = TRY(Folder::temporary());
    const QString spec = folder->file(u"packages.txt"_s);
    TRY(saveFile(spec, resourceText(u"environments/%1.txt"_s.arg(name)).toUtf8()));

    progress(Tr::tr("Installing %1").arg(title), -1);
    QProcess installer;
    installer.setProcessChannelMode(QProcess::MergedChannels);
    tieToThisThread(installer);
    const QStringList command =
        shellCommand(resourceText(u"scripts/install-environment.sh"_s), {spec, inDataFolder(name)});
    installer.start(command.first(), command.mid(1));
    installer.waitForStarted();
    const Cancel::Watch watch(cancel, [pid = installer.processId()] { killProcess(pid); });
    QString last;
    forEachLine(installer, [&](const QString &line) {
        last = line;
        progress(Tr::tr("Installing %1: %2").arg(title, shortened(line, 60)), -1);
    });
    if (cancel.requested())
        return stopped();
    if (environmentFolder(name).isEmpty())
        return fail(Tr::tr("%1 could not be installed: %2").arg(title, last),
                    Tr::tr("Check the internet connection and try again."));
    return {};
}

} // namespace rowan
