#pragma once

#include <QCache>
#include <QImage>
#include <QNetworkAccessManager>

namespace rowan {

/// OpenStreetMap tiles, within that service's usage policy: a named client, only what is on screen,
/// two requests at a time, and a disk cache. The setting maps/tiles names another server.
class StreetTiles : public QObject
{
    Q_OBJECT

public:
    explicit StreetTiles(QObject *parent);

    /// Null if it is not here yet; arrived() follows.
    QImage tile(int zoom, int x, int y);
    /// Forgets the tiles that were wanted but not yet asked for, since the view has moved.
    void dropWaiting() { m_waiting.clear(); }

signals:
    void arrived();

private:
    void fetchNext();

    QString m_pattern;
    QNetworkAccessManager m_network;
    QCache<QString, QImage> m_images{200};
    QStringList m_waiting;
    QStringList m_fetching;
};

} // namespace rowan
