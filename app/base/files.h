#pragma once

#include "base/cancel.h"
#include "base/result.h"

#include <QIODevice>

#include <functional>

namespace rowan {

std::unexpected<Error> cannotWrite(const QString &path, const QString &reason);

/// Lets `write` fill a new file, which replaces `path` only if everything succeeded.
Result<> saveFile(const QString &path, const std::function<Result<>(QIODevice &)> &write);
Result<> saveFile(const QString &path, QByteArrayView bytes);

/// Like saveFile(), with the content of another file after `prefix`.
Result<> saveCopy(const QString &path, const QString &source, QByteArrayView prefix, const Cancel &cancel);

/// Up to `limit` bytes from the start of a file.
Result<QByteArray> readFile(const QString &path, qint64 limit);

} // namespace rowan
