#pragma once

#include "base/cancel.h"
#include "base/result.h"

#include <QNetworkAccessManager>

namespace rowan {

struct HttpReply
{
    int status = 0;
    QHttpHeaders headers;
    /// Empty if it went to `onStream`.
    QByteArray body;
};

struct HttpCall
{
    QNetworkRequest request;
    /// Sent as JSON, unless the request names another type.
    QByteArray body;
    /// When empty: POST with a body, and GET without.
    QByteArray method;
    /// For the whole call.
    std::chrono::milliseconds timeout = std::chrono::seconds(30);
    /// The longest wait for a byte.
    std::chrono::milliseconds patience = std::chrono::seconds(30);
    /// Gets the bytes of a successful reply as they come, and returns false once it has all it needs.
    std::function<bool(const HttpReply &head, QByteArrayView)> onStream;
    /// Only for downloads: a redirect would carry a key or data elsewhere.
    bool followsRedirects = false;
};

/// Blocks until the reply is complete, so it is for worker threads. Any status is a reply; only the network
/// fails.
Result<HttpReply> exchange(QNetworkAccessManager &network, HttpCall call, const Cancel &cancel);

/// How long the server asks to be left alone.
std::optional<std::chrono::milliseconds> retryDelay(const QHttpHeaders &headers);
/// The wait before another try: half a second, doubling, with jitter so that clients spread out.
std::chrono::milliseconds backoff(int earlierRetries);

bool isLoopback(const QString &address);

} // namespace rowan
