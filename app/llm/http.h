#pragma once

#include "base/cancel.h"
#include "base/result.h"

#include <QNetworkAccessManager>

namespace rowan {

struct HttpCall
{
    QNetworkRequest request;
    /// Posted as JSON; with none, the call is a GET.
    QByteArray body;
    /// For the whole call.
    std::chrono::milliseconds timeout = std::chrono::seconds(30);
    /// Gets the bytes of an event stream as they come, and returns false once it has all it needs.
    std::function<bool(QByteArrayView)> onStream;
};

struct HttpReply
{
    int status = 0;
    QHttpHeaders headers;
    /// Empty if it went to `onStream`.
    QByteArray body;
    bool streamed = false;
};

/// Blocks until the reply is complete, so it is for worker threads. Any status is a reply; only the network
/// fails. Redirects are not followed, since they would carry the key and the data elsewhere.
Result<HttpReply> exchange(QNetworkAccessManager &network, HttpCall call, const Cancel &cancel);

} // namespace rowan
