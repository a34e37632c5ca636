#pragma once

#include "base/cancel.h"
#include "base/result.h"

#include <QUrl>

namespace rowan {

/// Fetches a large file to `path`, which appears only once it is whole. What has come so far is kept beside
/// it, and a later call goes on from there unless the server's file has changed. Blocks.
Result<> downloadResuming(const QUrl &address, const QString &path,
                          const std::function<void(qint64 done, qint64 total)> &progress,
                          const Cancel &cancel);
/// How much of an unfinished download is there.
qint64 bytesDownloaded(const QString &path);

} // namespace rowan
