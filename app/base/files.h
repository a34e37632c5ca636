#pragma once

#include "base/result.h"

#include <QIODevice>

#include <functional>

namespace rowan {

/// Lets `write` fill a new file, which replaces `path` only if everything succeeded.
Result<> saveFile(const QString &path, const std::function<Result<>(QIODevice &)> &write);
Result<> saveFile(const QString &path, QByteArrayView bytes);

/// Up to `limit` bytes from the start of a file.
Result<QByteArray> readFile(const QString &path, qint64 limit);

} // namespace rowan
