#include "ui/charts/painters.h"
#include "ui/charts/ticks.h"

#include <QPaintEngine>
#include <QPainter>

namespace rowan {

namespace {
/// Draws dots. On a raster it stamps small images, which is several times faster than filling each circle.
class DotPainter
{
public:
    explicit DotPainter(QPainter &painter) : m_painter(painter), m_scale(painter.deviceTransform().m11())
    {
        painter.setPen(Qt::NoPen);
    }

    void draw(QPointF center, double radius, const QColor &color)
    {
        if (m_painter.paintEngine()->type() != QPaintEngine::Raster) {
            m_painter.setBrush(color);
            m_painter.drawEllipse(center, radius, radius);
            return;
        }
        const int side = int(std::lround(radius * 2 * m_scale));
        QImage &stamp = m_stamps[{color.rgba(), side}];
        if (stamp.isNull()) {
            stamp = QImage(side, side, QImage::Format_ARGB32_Premultiplied);
            stamp.fill(Qt::transparent);
            QPainter dot(&stamp);
            dot.setRenderHint(QPainter::Antialiasing);
            dot.setPen(Qt::NoPen);
            dot.setBrush(color);
            dot.drawEllipse(QRectF(stamp.rect()));
            dot.end();
            stamp.setDevicePixelRatio(m_scale);
        }
        m_painter.drawImage(center - QPointF(side, side) / 2 / m_scale, stamp);
    }

private:
    QPainter &m_painter;
    double m_scale;
    QHash<std::pair<QRgb, int>, QImage> m_stamps;
};
} // namespace

QFont chartFont(int pixels, QFont::Weight weight)
{
    QFont font;
    font.setPixelSize(pixels);
    font.setWeight(weight);
    return font;
}

void paintPoints(QPainter &painter, const Plot &plot)
{
    qsizetype count = 0;
    double largest = 0;
    for (const auto &series : plot.data.series) {
        count += series.points.size();
        for (const auto &point : series.points)
            largest = std::fmax(largest, std::abs(point.size));
    }
    const double usual = count > 3000 || plot.type() == ChartType::Box ? 2 : (count > 200 ? 3 : 4.5);
    const auto range = plot.colorRange();
    DotPainter dots(painter);
    for (const int index : plot.shownSeries()) {
        for (const auto &point : plot.data.series[index].points) {
            const QPointF center = plot.pixelOf(point);
            if (std::isnan(center.y()) || !plot.area.contains(center))
                continue;
            QColor color = range ? plot.rampColor(point.color, *range) : plot.seriesColor(index);
            color.setAlphaF(count > 200 && !range ? 0.6F : 0.85F);
            // Area, not radius, is in proportion to the size.
            dots.draw(center,
                      largest > 0 ? std::fmax(1.5, usual * 3.5 * std::sqrt(std::abs(point.size) / largest))
                                  : usual,
                      color);
        }
    }
    if (const auto trend = plot.data.trend) {
        constexpr int steps = 60;
        QPolygonF line;
        for (int step = 0; step <= steps; ++step) {
            const double x = plot.view.left() + plot.view.width() * step / steps;
            if (const double y = plot.scaled(trend->intercept + trend->slope * x); !std::isnan(y))
                line << plot.toPixel({x, y});
        }
        painter.setPen(QPen(plot.colors.text, 1.5, Qt::DashLine));
        painter.drawPolyline(line);
    }
}

void paintHeatmap(QPainter &painter, const Plot &plot)
{
    const auto range = plot.colorRange().value_or(std::pair(0.0, 1.0));
    painter.setFont(chartFont(11));
    for (const auto &point : plot.data.series.value(0).points) {
        const QRectF cell(plot.toPixel({point.x - 0.5, point.y - 0.5}),
                          plot.toPixel({point.x + 0.5, point.y + 0.5}));
        const double gap = std::min(cell.width(), cell.height()) > 10 ? 1 : 0;
        if (std::isnan(point.color))
            continue;
        const QColor color = plot.rampColor(point.color, range);
        painter.fillRect(cell.adjusted(0, 0, -gap, -gap), color);
        const QString text =
            formatBrief(std::abs(point.color) < 100 ? std::round(point.color * 100) / 100 : point.color,
                        plot.data.colorStyle);
        if (cell.height() >= 16 && cell.width() >= 40 &&
            (point.color == 0 || std::abs(point.color) >= 0.005) &&
            painter.fontMetrics().horizontalAdvance(text) + 4 < cell.width()) {
            painter.setPen(qGray(color.rgb()) > 140 ? theme::light().text : QColor(Qt::white));
            painter.drawText(cell, Qt::AlignCenter, text);
        }
    }
}

void paintBarValues(QPainter &painter, const Plot &plot)
{
    if (plot.type() != ChartType::Bar || plot.shownSeries().size() != 1)
        return;
    painter.setFont(chartFont(11));
    painter.setPen(plot.colors.muted);
    const auto &points = plot.data.series[plot.shownSeries().first()].points;
    const double slot = (plot.horizontal ? plot.area.height() : plot.area.width()) / plot.view.width();
    const auto fits = [&](const ChartData::Point &point) {
        return slot >=
               (plot.horizontal
                    ? 12
                    : painter.fontMetrics().horizontalAdvance(formatBrief(point.y, plot.data.yStyle)) + 4);
    };
    if (!std::ranges::all_of(points, fits))
        return;
    for (const auto &point : points) {
        if (std::isnan(plot.scaled(point.y)))
            continue;
        const double side = point.y < 0 ? -1 : 1;
        const QString text = formatBrief(point.y, plot.data.yStyle);
        QRectF box(0, 0, painter.fontMetrics().horizontalAdvance(text) + 10, 18);
        box.moveCenter(plot.pixelOf(point) + (plot.horizontal ? QPointF(side * box.width() / 2, 0)
                                                              : QPointF(0, -side * box.height() / 2)));
        painter.drawText(box, Qt::AlignCenter, text);
    }
}

} // namespace rowan
