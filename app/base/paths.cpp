#include "base/paths.h"

#include "base/text.h"

#include <QDir>
#include <QStandardPaths>

namespace rowan::paths {

namespace {
QString privateFolder(const QString &path)
{
    QDir().mkpath(QFileInfo(path).path());
    QDir().mkdir(path, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    return path;
}

QString root(QStandardPaths::StandardLocation location, const QString &name)
{
    const QString home = qEnvironmentVariable("ROWAN_HOME");
    return privateFolder(home.isEmpty() ? QStandardPaths::writableLocation(location) + u"/rowan"_s
                                        : QDir::cleanPath(QDir(home).absoluteFilePath(name)));
}
} // namespace

QString settings()
{
    return root(QStandardPaths::GenericConfigLocation, u"settings"_s);
}

QString settingsFile()
{
    return settings() + u"/rowan.ini"_s;
}

QString data()
{
    return root(QStandardPaths::GenericDataLocation, u"data"_s);
}

QString data(const QString &part)
{
    return privateFolder(data() + u'/' + part);
}

QString cache(const QString &part)
{
    return privateFolder(root(QStandardPaths::GenericCacheLocation, u"cache"_s) + u'/' + part);
}

QString bundled(const QString &name)
{
    return QDir::cleanPath(QCoreApplication::applicationDirPath() + u"/../lib/rowan/"_s + name);
}

} // namespace rowan::paths
