#pragma once

#include "base/frame.h"

namespace rowan {

enum class ChartType { Bar, Line, Area, Scatter, Pie, Histogram, Box, Heatmap, Map, Regions };

/// The protocol's names, in the order of ChartType.
QStringList chartTypeNames();
std::optional<ChartType> chartTypeFromName(const QString &name);

/// A chart of a result, by the names of its columns.
struct ChartSpec
{
    enum class Order { AsResult, Descending, Ascending, ByLabel };
    enum class Bars { Automatic, Vertical, Horizontal };

    ChartType type = ChartType::Bar;
    QString x;
    QStringList y;
    QString series;
    QString color;
    QString size;
    QString label;
    bool stacked = false;
    QString title;

    // The rest is not the model's to set.
    Order order = Order::AsResult;
    Bars bars = Bars::Automatic;
    bool logScale = false;
    bool trendLine = false;
    QString xTitle;
    QString yTitle;
    /// Columns that are sums or counts. Where rows must merge, these add up; all others are averaged.
    QStringList additive;

    bool operator==(const ChartSpec &) const = default;
};

/// Nothing if it names no known type.
std::optional<ChartSpec> chartFromJson(const Json &json);
Json chartToJson(const ChartSpec &spec);

} // namespace rowan
