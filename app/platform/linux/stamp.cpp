#include "platform/stamp.h"

#include <QFile>

#include <format>
#include <sys/stat.h>

namespace rowan {

QByteArray stampOf(const QString &path)
{
    std::string stamp;
    // A SQLite database takes new rows in its log, leaving the main file as it was.
    for (const QByteArray &name : {QFile::encodeName(path), QFile::encodeName(path) + "-wal"}) {
        struct stat file{};
        if (::stat(name.constData(), &file) != 0 || (!stamp.empty() && file.st_size == 0))
            break;
        // Merely opening the log can touch its change time.
        const timespec changed = stamp.empty() ? file.st_ctim : file.st_mtim;
        stamp += std::format("{}:{}:{}:{}.{}:{}.{};", file.st_dev, file.st_ino, file.st_size,
                             file.st_mtim.tv_sec, file.st_mtim.tv_nsec, changed.tv_sec, changed.tv_nsec);
    }
    return QByteArray::fromStdString(stamp);
}

} // namespace rowan
