#pragma once

#include <QNetworkRequest>

namespace rowan {

/// Sends all later requests through the proxy that the usual variables name, in either case, or else the
/// desktop's. This computer is always reached directly.
void useProxySettings();

/// Gives a request what every one of Rowan's needs: its name, HTTP/1.1, and the certificates in SSL_CERT_FILE
/// and SSL_CERT_DIR besides the system's.
void prepareRequest(QNetworkRequest &request);

} // namespace rowan
