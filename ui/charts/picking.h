#pragma once

#include "ui/charts/plot.h"

namespace rowan {

/// A bar, point, slice, cell or region under the pointer.
struct Mark
{
    /// Its values, a line each, as plain text.
    QString text;
    /// Its row in the result; -1 if it stands for several.
    qint64 row = -1;
    /// For a histogram's bar: the least value it counts, and the first that it does not.
    std::optional<std::pair<double, double>> span;
    /// Where to ring it, for marks that are points.
    std::optional<QPointF> pixel;
};

std::optional<Mark> markAt(const Plot &plot, QPointF pixel);

} // namespace rowan
