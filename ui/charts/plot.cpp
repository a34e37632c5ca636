#include "ui/charts/plot.h"

#include "chart/atlas.h"

#include <QtMath>

namespace rowan {

namespace {
struct Span
{
    double low = std::numeric_limits<double>::infinity();
    double high = -std::numeric_limits<double>::infinity();

    void add(double value)
    {
        if (std::isfinite(value)) {
            low = std::min(low, value);
            high = std::max(high, value);
        }
    }
    bool isEmpty() const { return low > high; }
    /// Never empty, and never a single point.
    Span padded(double share, double whenSingle) const
    {
        const double margin = low == high ? whenSingle : (high - low) * share;
        return isEmpty() ? Span{0, 1} : Span{low - margin, high + margin};
    }
};

QColor mixed(const QColor &from, const QColor &to, float share)
{
    return QColor::fromRgbF(std::lerp(from.redF(), to.redF(), share),
                            std::lerp(from.greenF(), to.greenF(), share),
                            std::lerp(from.blueF(), to.blueF(), share));
}

QRectF rectOf(Span x, Span y)
{
    return {QPointF(x.low, y.low), QPointF(x.high, y.high)};
}

QRectF wholeMap(const Plot &plot)
{
    Span x;
    Span y;
    for (const auto &series : plot.data.series) {
        for (const auto &point : series.points) {
            // Far islands would shrink the mainland to nothing.
            const QRectF bounds =
                point.region ? point.region->ringBounds.first() : QRectF(point.x, point.y, 0, 0);
            for (const QPointF corner : {bounds.topLeft(), bounds.bottomRight()}) {
                x.add(corner.x());
                y.add(plot.scaled(corner.y()));
            }
        }
    }
    const bool world = x.isEmpty() || (plot.type() == ChartType::Regions && x.high - x.low > 220);
    const QRectF bounds = world ? QRectF(-172, -57, 354, 141) : rectOf(x.padded(0.07, 4), y.padded(0.07, 4));
    // Mercator keeps shapes by itself. Plain degrees need the width of a degree at this latitude.
    const double squeeze = plot.type() == ChartType::Map || world
                               ? 1
                               : std::max(0.3, std::cos(qDegreesToRadians(bounds.center().y())));
    const double perPixel =
        std::max(bounds.width() * squeeze / plot.area.width(), bounds.height() / plot.area.height());
    QRectF view(0, 0, perPixel * plot.area.width() / squeeze, perPixel * plot.area.height());
    view.moveCenter(bounds.center());
    return view;
}

Span valueSpan(const Plot &plot)
{
    Span span;
    QHash<double, std::pair<double, double>> stacks;
    for (const int index : plot.shownSeries()) {
        for (const auto &point : plot.data.series[index].points) {
            double &sum = point.y < 0 && plot.hasBars() ? stacks[point.x].first : stacks[point.x].second;
            span.add(plot.isStacked() && !std::isnan(point.y) ? sum += point.y : plot.scaled(point.y));
        }
    }
    for (const auto &box : plot.data.boxes) {
        for (const double mark : box.marks)
            span.add(plot.scaled(mark));
    }
    if (plot.isLog())
        return span.isEmpty()
                   ? Span{0, 1}
                   : Span{std::ceil(span.low) - 1, span.high + 0.1 * std::max(1.0, span.high - span.low)};
    const bool nearZero = plot.type() == ChartType::Line && span.low >= 0 && span.low < span.high * 0.4;
    if (!plot.hasBars() && plot.type() != ChartType::Area && !nearZero)
        return span.padded(0.06, std::max(1.0, std::abs(span.low) / 10));
    span.add(0);
    const Span roomy = span.padded(plot.horizontal ? 0.17 : 0.1, 1);
    return {span.low < 0 ? roomy.low : 0, span.high > 0 || span.low == 0 ? roomy.high : 0};
}
} // namespace

bool Plot::isLog() const
{
    return data.spec.logScale && !isMap() && !isStacked() && type() != ChartType::Heatmap &&
           type() != ChartType::Pie;
}

double Plot::scaled(double y) const
{
    if (type() == ChartType::Map)
        return qRadiansToDegrees(std::asinh(std::tan(qDegreesToRadians(std::clamp(y, -85.0, 85.0)))));
    return !isLog() ? y : (y > 0 ? std::log10(y) : ChartData::Point::none);
}

double Plot::unscaled(double position) const
{
    if (type() == ChartType::Map)
        return qRadiansToDegrees(std::atan(std::sinh(qDegreesToRadians(position))));
    return isLog() ? std::pow(10, position) : position;
}

QPointF Plot::toPixel(QPointF position) const
{
    const double along = (position.x() - view.left()) / view.width();
    const double up = (position.y() - view.top()) / view.height();
    if (horizontal)
        return {area.left() + up * area.width(), area.top() + along * area.height()};
    return {area.left() + along * area.width(), type() == ChartType::Heatmap
                                                    ? area.top() + up * area.height()
                                                    : area.bottom() - up * area.height()};
}

QPointF Plot::fromPixel(QPointF pixel) const
{
    const double across = (pixel.x() - area.left()) / area.width();
    const double down = (pixel.y() - area.top()) / area.height();
    const QPointF share =
        horizontal ? QPointF(down, across) : QPointF(across, type() == ChartType::Heatmap ? down : 1 - down);
    return {view.left() + share.x() * view.width(), view.top() + share.y() * view.height()};
}

QList<int> Plot::shownSeries() const
{
    QList<int> shown;
    for (int index = 0; index < data.series.size(); ++index) {
        if (!look.hidden.contains(index) || type() == ChartType::Pie)
            shown.append(index);
    }
    return shown;
}

QColor Plot::seriesColor(qsizetype index) const
{
    return colors.series[index % colors.series.size()];
}

std::optional<std::pair<double, double>> Plot::colorRange() const
{
    Span span;
    for (const auto &series : data.series) {
        for (const auto &point : series.points)
            span.add(point.color);
    }
    return span.isEmpty() ? std::nullopt : std::optional(std::pair(span.low, span.high));
}

QColor Plot::rampColor(double value, std::pair<double, double> range) const
{
    if (std::isnan(value))
        return colors.border;
    const auto [low, high] = range;
    if (low < 0 && high > 0) {
        const QColor middle = colors.dark ? 0x4A5160 : 0xE4E7EC;
        return mixed(middle, value < 0 ? QColor(0xD55E00) : colors.series[0],
                     float(std::abs(value) / std::max(-low, high)));
    }
    // Lightness alone carries the order, so it reads in grey and with any colour vision.
    const std::array<QColor, 4> stops = colors.dark
                                            ? std::array<QColor, 4>{0x2C3F7C, 0x2F7FD6, 0x5CCBC0, 0xF4F0A0}
                                            : std::array<QColor, 4>{0xCDE8C0, 0x55BCC6, 0x2567D6, 0x14205E};
    // A small dot in the faintest colour would vanish.
    const double faintest = type() == ChartType::Map || type() == ChartType::Scatter ? 0.7 : 0;
    const double place = high > low ? std::lerp(faintest, 3.0, (value - low) / (high - low)) : 2;
    const auto stop = size_t(std::clamp(place, 0.0, 2.0));
    return mixed(stops.at(stop), stops.at(stop + 1), float(place - double(stop)));
}

QRectF Plot::wholeView() const
{
    if (isMap())
        return wholeMap(*this);
    Span x{-0.5, double(std::max<qsizetype>(data.categories.size(), 1)) - 0.5};
    if (type() == ChartType::Heatmap)
        return rectOf(x, {-0.5, double(std::max<qsizetype>(data.rowCategories.size(), 1)) - 0.5});
    if (data.xScale != ChartData::Scale::Category) {
        Span seen;
        for (const auto &series : data.series) {
            for (const auto &point : series.points)
                seen.add(point.x);
        }
        x = seen.padded(type() == ChartType::Scatter ? 0.04 : 0.015,
                        data.xScale == ChartData::Scale::Time ? 86'400 : 1);
    }
    return rectOf(x, valueSpan(*this));
}

} // namespace rowan
