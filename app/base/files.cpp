#include "base/files.h"

#include <QSaveFile>

namespace rowan {

std::unexpected<Error> cannotWrite(const QString &path, const QString &reason)
{
    return fail(Tr::tr("Could not write %1: %2.").arg(path, reason),
                Tr::tr("Check the folder and its free space."));
}

Result<> saveFile(const QString &path, const std::function<Result<>(QIODevice &)> &write)
{
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly)) {
        TRY(write(file));
        if (file.commit())
            return {};
    }
    return cannotWrite(path, file.errorString());
}

Result<> saveFile(const QString &path, QByteArrayView bytes)
{
    return saveFile(path, [bytes](QIODevice &file) -> Result<> {
        file.write(bytes.data(), bytes.size());
        return {};
    });
}

Result<> saveCopy(const QString &path, const QString &source, QByteArrayView prefix, const Cancel &cancel)
{
    QFile original(source);
    if (!original.open(QIODevice::ReadOnly))
        return fail(Tr::tr("Could not open %1: %2.").arg(source, original.errorString()));
    return saveFile(path, [&](QIODevice &file) -> Result<> {
        file.write(prefix.data(), prefix.size());
        while (!original.atEnd() && !cancel.requested() && file.write(original.read(4'000'000)) > 0) {
        }
        if (original.error() != QFile::NoError)
            return fail(Tr::tr("Could not open %1: %2.").arg(source, original.errorString()));
        return cancel.requested() ? Result<>(stopped()) : Result<>();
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
