#include "chart/atlas.h"
#include "ui/charts/painters.h"

#include <QPainter>
#include <QPainterPath>

namespace rowan {

namespace {
/// States are drawn once the view is narrower than this many degrees.
constexpr double statesFrom = 75;

/// The visible rings of a region, without the points that would fall on one pixel.
QPainterPath outlineOf(const Region &region, const Plot &plot)
{
    const QRectF visible(QPointF(plot.view.left(), plot.unscaled(plot.view.top())),
                         QPointF(plot.view.right(), plot.unscaled(plot.view.bottom())));
    const double pixel = plot.view.width() / plot.area.width();
    QPainterPath path;
    for (qsizetype index = 0; index < region.rings.size(); ++index) {
        const QRectF &bounds = region.ringBounds[index];
        if (!bounds.intersects(visible) || (index > 0 && bounds.width() + bounds.height() < 2 * pixel))
            continue;
        QPolygonF ring;
        QPointF last(1000, 1000);
        for (const QPointF &point : region.rings[index]) {
            if ((point - last).manhattanLength() >= pixel) {
                ring << plot.toPixel({point.x(), plot.scaled(point.y())});
                last = point;
            }
        }
        path.addPolygon(ring);
        path.closeSubpath();
    }
    return path;
}

void paintTiles(QPainter &painter, const Plot &plot)
{
    constexpr double tilePixels = 256;
    const int zoom = std::clamp(
        int(std::lround(std::log2(360 / plot.view.width() * plot.area.width() / tilePixels))), 0, 18);
    const int count = 1 << zoom;
    const double degrees = 360.0 / count;
    const auto index = [&](double offset) {
        return std::clamp(int(std::floor(offset / degrees)), 0, count - 1);
    };
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    for (int y = index(180 - plot.view.bottom()); y <= index(180 - plot.view.top()); ++y) {
        for (int x = index(plot.view.left() + 180); x <= index(plot.view.right() + 180); ++x) {
            const QPointF corner(x * degrees - 180, 180 - y * degrees);
            if (const QImage tile = plot.look.tiles(zoom, x, y); !tile.isNull())
                painter.drawImage(
                    QRectF(plot.toPixel(corner), plot.toPixel(corner + QPointF(degrees, -degrees)))
                        .toAlignedRect(),
                    tile);
        }
    }
}
} // namespace

void paintMap(QPainter &painter, const Plot &plot)
{
    const theme::Colors &colors = plot.colors;
    painter.fillRect(plot.area, colors.dark ? QColor(0x141A25) : QColor(0xEAF1F8));
    QList<QPainterPath> countries;
    for (const Region &country : atlas().countries)
        painter.fillPath(countries.emplace_back(outlineOf(country, plot)),
                         colors.dark ? colors.raised : QColor(0xFAFAF8));
    if (plot.view.width() < statesFrom && plot.type() == ChartType::Map) {
        for (const Region &state : atlas().states)
            painter.strokePath(outlineOf(state, plot), QPen(colors.border, 0.8));
    }
    const auto range = plot.colorRange().value_or(std::pair(0.0, 1.0));
    if (plot.type() == ChartType::Regions) {
        for (const auto &point : plot.data.series.value(0).points) {
            const QPainterPath path = outlineOf(*point.region, plot);
            painter.fillPath(path, plot.rampColor(point.color, range));
            painter.strokePath(path, QPen(colors.surface, 0.6));
        }
    }
    for (const QPainterPath &country : std::as_const(countries))
        painter.strokePath(country, QPen(colors.dark ? QColor(0x596273) : QColor(0xA9B1BD),
                                         plot.view.width() < statesFrom ? 0.9 : 0.4));
    if (plot.look.tiles && plot.type() == ChartType::Map)
        paintTiles(painter, plot);
}

} // namespace rowan
