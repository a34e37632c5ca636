#include "net/resumable_download.h"

#include "net/http.h"
#include "platform/files.h"

#include <QElapsedTimer>
#include <QFileInfo>
#include <QLockFile>

namespace rowan {

using namespace std::chrono_literals;

namespace {
QString partOf(const QString &path)
{
    return path + u".part"_s;
}

/// Appends what the server gives for one request.
Result<> fetchRest(const QUrl &address, QFile &part, const QString &versionFile,
                   const std::function<void(qint64, qint64)> &progress, const Cancel &cancel)
{
    QNetworkRequest request(address);
    request.setRawHeader("Accept-Encoding", "identity");
    if (const QByteArray version = readFile(versionFile, 1000).value_or(QByteArray());
        part.size() > 0 && !version.isEmpty()) {
        request.setRawHeader("Range", "bytes=" + QByteArray::number(part.size()) + '-');
        request.setRawHeader("If-Range", version);
    }
    std::optional<qint64> total;
    bool written = true;
    QElapsedTimer sinceShown;
    const auto store = [&](const HttpReply &head, QByteArrayView bytes) {
        if (!total) {
            const QByteArrayView version = head.headers.value("etag", head.headers.value("last-modified"));
            if (head.status != 206)
                written = part.resize(0) && saveFile(versionFile, version);
            total = part.size() + head.headers.value("content-length").toLongLong();
        }
        written = written && writeWhole(part, bytes);
        if (!sinceShown.isValid() || sinceShown.hasExpired(200)) {
            sinceShown.start();
            progress(part.size(), std::max<qint64>({*total, part.size(), 1}));
        }
        return written;
    };
    QNetworkAccessManager network;
    const HttpReply reply = TRY(exchange(
        network,
        {.request = request, .timeout = 24h, .patience = 60s, .onStream = store, .followsRedirects = true},
        cancel));
    if (!written)
        return cannotWrite(part.fileName(), part.errorString());
    // 416: there is nothing beyond what we have, but nothing says that it is the same file.
    if (reply.status == 416)
        part.resize(0);
    if (reply.status / 100 != 2)
        return fail(
            Tr::tr("%1 answered with status %2.").arg(address.host()).arg(reply.status),
            Tr::tr("Try again later, or download the file yourself from %1.").arg(address.toDisplayString()),
            reply.status >= 500 || reply.status == 416 ? Error::Kind::Passing : Error::Kind::Failed);
    if (part.size() < total)
        return fail(Tr::tr("The download was cut off."), Tr::tr("Try again."), Error::Kind::Passing);
    return {};
}
} // namespace

qint64 bytesDownloaded(const QString &path)
{
    return QFileInfo(partOf(path)).size();
}

Result<> downloadResuming(const QUrl &address, const QString &path,
                          const std::function<void(qint64, qint64)> &progress, const Cancel &cancel)
{
    constexpr int mostIdleTries = 3;
    QLockFile lock(path + u".lock"_s);
    lock.setStaleLockTime(0ms);
    if (!lock.tryLock(1s) && lock.error() == QLockFile::LockFailedError)
        return fail(Tr::tr("Another Rowan is downloading %1.").arg(QFileInfo(path).fileName()),
                    Tr::tr("Wait for it to finish."));
    const QString versionFile = path + u".version"_s;
    QFile part(partOf(path));
    if (!part.open(QIODevice::Append | QIODevice::Unbuffered))
        return cannotWrite(part.fileName(), part.errorString());
    qint64 furthest = part.size();
    for (int idleTries = 0;; ++idleTries) {
        const Result<> fetched = fetchRest(address, part, versionFile, progress, cancel);
        if (fetched)
            break;
        if (part.size() > furthest) {
            furthest = part.size();
            idleTries = 0;
        }
        if (fetched.error().kind != Error::Kind::Passing || idleTries == mostIdleTries)
            return fetched;
        if (!cancel.sleep(backoff(idleTries)))
            return stopped();
    }
    TRY(syncToDisk(part));
    QFile::remove(versionFile);
    if (!part.rename(path))
        return cannotWrite(path, part.errorString());
    return {};
}

} // namespace rowan
