#include "sandbox/python_environment.h"

#include "base/files.h"
#include "base/folder.h"
#include "base/paths.h"
#include "sandbox/confinement.h"

#include <QProcess>

namespace rowan::python {

namespace {
QString userEnvironment()
{
    return paths::data() + u"/environments/python"_s;
}
} // namespace

QString environment()
{
    for (const QString &folder : {paths::bundled(u"python"_s), userEnvironment()}) {
        if (QFileInfo::exists(folder + u"/.complete"_s))
            return QFileInfo(folder).canonicalFilePath();
    }
    return {};
}

Result<> available()
{
    TRY(confinementAvailable());
    if (environment().isEmpty())
        return fail(Tr::tr("Python is not installed for Rowan yet."),
                    Tr::tr("Choose Model > Install Python in the window."), Error::Kind::NeedsPython);
    return {};
}

Result<> install(const std::function<void(const QString &)> &report, const Cancel &cancel)
{
    const Folder::Ptr folder = TRY(Folder::temporary());
    const QString spec = folder->file(u"python.txt"_s);
    TRY(saveFile(spec, resourceText(u"environments/python.txt"_s).toUtf8()));

    QProcess installer;
    installer.setProcessChannelMode(QProcess::MergedChannels);
    installer.setUnixProcessParameters(QProcess::UnixProcessFlag::CreateNewSession);
    installer.start(u"/bin/sh"_s, {u"-c"_s, resourceText(u"scripts/install-environment.sh"_s), u"install"_s,
                                   spec, userEnvironment()});
    installer.waitForStarted();
    const Cancel::Watch watch(cancel, [pid = installer.processId()] { killProcess(pid); });
    QString last;
    while (installer.waitForReadyRead(-1)) {
        while (installer.canReadLine()) {
            if (const QString line = QString::fromUtf8(installer.readLine()).simplified(); !line.isEmpty())
                report(last = line);
        }
    }
    installer.waitForFinished();
    if (cancel.requested())
        return stopped();
    if (!QFileInfo::exists(userEnvironment() + u"/.complete"_s))
        return fail(Tr::tr("Python could not be installed: %1").arg(last),
                    Tr::tr("Check the internet connection and try again."));
    return {};
}

} // namespace rowan::python
