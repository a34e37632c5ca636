#pragma once

#include "chart/spec.h"

/// Which chart suits a result. `rows` are its first rows, of `rowCount` in all.
namespace rowan {

/// The chart that the result's shape calls for; none for a single figure or a plain listing.
std::optional<ChartSpec> suggestChart(const Frame &rows, qint64 rowCount);

/// `wanted` with its columns resolved and any gaps filled in; nothing if that type cannot show this result.
std::optional<ChartSpec> completeChart(ChartSpec wanted, const Frame &rows);

/// The model's charts where they fit, mended where they nearly do, and a suggestion if none is left.
QList<ChartSpec> fitCharts(const QList<ChartSpec> &wanted, const Frame &rows, qint64 rowCount);

/// The type in a request such as "make it a line chart", if the request is no more than that.
std::optional<ChartType> requestedChartType(const QString &question);

} // namespace rowan
