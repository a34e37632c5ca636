#include "ui/charts/street_tiles.h"

#include "base/log.h"
#include "base/paths.h"
#include "base/settings.h"
#include "base/text.h"
#include "net/network_settings.h"

#include <QNetworkDiskCache>
#include <QNetworkReply>

namespace rowan {

StreetTiles::StreetTiles(QObject *parent)
    : QObject(parent),
      m_pattern(setting(u"maps/tiles"_s, u"https://tile.openstreetmap.org/{z}/{x}/{y}.png"_s).toString())
{
    auto *cache = new QNetworkDiskCache;
    cache->setCacheDirectory(paths::cache(u"tiles"_s));
    m_network.setCache(cache);
    m_network.setAutoDeleteReplies(true);
    m_network.setTransferTimeout(std::chrono::seconds(20));
}

QImage StreetTiles::tile(int zoom, int x, int y)
{
    const QString address = QString(m_pattern)
                                .replace(u"{z}"_s, QString::number(zoom))
                                .replace(u"{x}"_s, QString::number(x))
                                .replace(u"{y}"_s, QString::number(y));
    if (const QImage *image = m_images.object(address))
        return *image;
    if (!m_waiting.contains(address) && !m_fetching.contains(address))
        m_waiting << address;
    fetchNext();
    return {};
}

void StreetTiles::fetchNext()
{
    if (m_waiting.isEmpty() || m_fetching.size() >= 2)
        return;
    const QString address = m_fetching.emplace_back(m_waiting.takeFirst());
    QNetworkRequest request{QUrl(address)};
    request.setHeader(QNetworkRequest::UserAgentHeader, u"Rowan/" ROWAN_VERSION " (desktop data analyst)"_s);
    prepareRequest(request);
    QNetworkReply *reply = m_network.get(request);
    connect(reply, &QNetworkReply::finished, this, [this, reply, address] {
        if (reply->error() != QNetworkReply::NoError)
            logError({}, "fetching a map tile");
        // A failure is remembered as a null image, so that it is not asked for again and again.
        m_images.insert(
            address, new QImage(QImage::fromData(
                         reply->error() == QNetworkReply::NoError ? reply->readAll() : QByteArray(), "PNG")));
        m_fetching.removeOne(address);
        fetchNext();
        emit arrived();
    });
}

} // namespace rowan
