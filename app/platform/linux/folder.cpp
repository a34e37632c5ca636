#include "platform/folder.h"

#include "base/paths.h"
#include "platform/files.h"

#include <QDirListing>
#include <QTemporaryDir>

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

namespace rowan {

namespace {
int openLocked(const QString &path, int lock)
{
    const int descriptor = ::open(QFile::encodeName(path).constData(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor < 0 || ::flock(descriptor, lock) == 0)
        return descriptor;
    ::close(descriptor);
    return -1;
}
} // namespace

Result<Folder::Ptr> Folder::temporary()
{
    const QString parent = paths::cache(u"scratch"_s);
    QTemporaryDir created(parent + u"/XXXXXXXX"_s);
    Ptr folder = created.isValid() ? hold(created.path()) : nullptr;
    if (!folder) {
        return fail(Tr::tr("Rowan cannot write to %1: %2.").arg(parent, created.errorString()),
                    Tr::tr("Free some disk space, or set ROWAN_HOME to a folder you can write to."));
    }
    created.setAutoRemove(false);
    folder->m_temporary = true;
    return folder;
}

Folder::Ptr Folder::hold(const QString &path)
{
    const int descriptor = openLocked(path, LOCK_SH);
    return descriptor < 0 ? nullptr : Ptr(new Folder(path, descriptor));
}

bool Folder::removeIfFree(const QString &path)
{
    const int descriptor = openLocked(path, LOCK_EX | LOCK_NB);
    if (descriptor < 0)
        return false;
    const bool removed = QDir(path).removeRecursively();
    ::close(descriptor);
    return removed;
}

void Folder::sweep()
{
    // A brand-new folder may not be locked yet.
    const QDateTime settled = QDateTime::currentDateTimeUtc().addSecs(-5);
    for (const auto &entry : QDirListing(paths::cache(u"scratch"_s))) {
        if (entry.lastModified(QTimeZone::UTC) < settled)
            removeIfFree(entry.filePath());
    }
}

Folder::~Folder()
{
    if (m_temporary)
        QDir(m_path).removeRecursively();
    ::close(m_descriptor);
}

Result<> Folder::adopt(const QString &source, const QString &name) const
{
    QFile kept(file(name));
    // A link cannot cross to another disk.
    if (::link(QFile::encodeName(source).constData(), QFile::encodeName(kept.fileName()).constData()) != 0 &&
        errno != EEXIST)
        TRY(saveFile(kept.fileName(), writeCopy(source, {}, {})));
    if (!kept.open(QIODevice::ReadOnly))
        return cannotWrite(kept.fileName(), kept.errorString());
    TRY(syncToDisk(kept));
    if (::fsync(m_descriptor) != 0 && errno != EINVAL)
        return cannotWrite(m_path, qt_error_string(errno));
    return {};
}

bool Folder::keepAs(const QString &path)
{
    if (::rename(QFile::encodeName(m_path).constData(), QFile::encodeName(path).constData()) != 0)
        return false;
    m_path = path;
    m_temporary = false;
    return true;
}

qint64 folderSize(const QString &path)
{
    using Flag = QDirListing::IteratorFlag;
    qint64 size = 0;
    for (const auto &entry : QDirListing(path, Flag::Recursive | Flag::IncludeHidden)) {
        if (!entry.isSymLink())
            size += entry.size();
    }
    return size;
}

} // namespace rowan
