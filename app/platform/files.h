#pragma once

#include "base/cancel.h"
#include "base/result.h"

#include <QSaveFile>

#include <QFile>
#include <functional>
#include <memory>

namespace rowan {

std::unexpected<Error> cannotWrite(const QString &path, const QString &reason);

/// Fills a file. It need not check its writes: one that fails fails the whole file.
using WriteContent = std::function<Result<>(QIODevice &)>;
WriteContent writeBytes(const QByteArray &bytes);
/// The content of another file, after `prefix`.
WriteContent writeCopy(const QString &source, const QByteArray &prefix, const Cancel &cancel);

/// New files, which take the place of the old ones only once all of them are whole and on disk.
class FileBatch
{
public:
    Result<> add(const QString &path, const WriteContent &write);
    Result<> commit();

private:
    std::vector<std::unique_ptr<QSaveFile>> m_files;
};

/// A batch of one.
Result<> saveFile(const QString &path, const WriteContent &write);
Result<> saveFile(const QString &path, QByteArrayView bytes);

/// For a scratch file. False, with the reason in errorString(), unless it took every byte.
bool writeWhole(QFile &file, QByteArrayView bytes);

/// A network drive or a quota may refuse the bytes only now.
Result<> syncToDisk(QFileDevice &file);

/// Up to `limit` bytes from the start of a file.
Result<QByteArray> readFile(const QString &path, qint64 limit);

} // namespace rowan
