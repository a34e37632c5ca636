#include "base/files.h"

#include <QSaveFile>

namespace rowan {

Result<> saveFile(const QString &path, const std::function<Result<>(QIODevice &)> &write)
{
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly)) {
        TRY(write(file));
        if (file.commit())
            return {};
    }
    return fail(Tr::tr("Could not write %1: %2.").arg(path, file.errorString()),
                Tr::tr("Check the folder and its free space."));
}

Result<> saveFile(const QString &path, QByteArrayView bytes)
{
    return saveFile(path, [bytes](QIODevice &file) -> Result<> {
        file.write(bytes.data(), bytes.size());
        return {};
    });
}

Result<QByteArray> readFile(const QString &path, qint64 limit)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return fail(Tr::tr("Could not open %1: %2.").arg(path, file.errorString()));
    return file.read(std::min(limit, file.size()));
}

} // namespace rowan
