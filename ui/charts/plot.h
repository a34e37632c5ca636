#pragma once

#include "chart/data.h"
#include "ui/theme/theme.h"

#include <QImage>

namespace rowan {

/// How the user is looking at a chart.
struct ChartLook
{
    /// In plot units, `top` being the lowest value. Absent when not zoomed.
    std::optional<QRectF> view;
    QSet<int> hidden;
    /// Street-map tiles by zoom, x and y; a null image while one is on its way. Absent unless the user asked
    /// for them.
    std::function<QImage(int, int, int)> tiles;
};

/// The rectangle that marks are drawn in, and the mapping from data to it.
/// Plot units are data units after the log scale or the map projection.
struct Plot
{
    const ChartData &data;
    const ChartLook &look;
    const theme::Colors &colors;
    QRectF area;
    QRectF view;
    /// Categories run down the side.
    bool horizontal = false;

    ChartType type() const { return data.spec.type; }
    bool isMap() const { return type() == ChartType::Map || type() == ChartType::Regions; }
    bool hasBars() const { return type() == ChartType::Bar || type() == ChartType::Histogram; }
    bool isStacked() const
    {
        return data.spec.stacked && data.series.size() > 1 &&
               (type() == ChartType::Bar || type() == ChartType::Area);
    }
    bool isLog() const;

    /// NaN where the scale has no place for it.
    double scaled(double y) const;
    double unscaled(double position) const;
    QPointF toPixel(QPointF position) const;
    QPointF fromPixel(QPointF pixel) const;
    QPointF pixelOf(const ChartData::Point &point) const { return toPixel({point.x, scaled(point.y)}); }

    QList<int> shownSeries() const;
    QColor seriesColor(qsizetype index) const;
    /// The range of the points' colour values, if they have any.
    std::optional<std::pair<double, double>> colorRange() const;
    QColor rampColor(double value, std::pair<double, double> range) const;
    /// The view that shows everything.
    QRectF wholeView() const;
};

} // namespace rowan
