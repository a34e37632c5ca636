#pragma once

#include "ui/charts/plot.h"

class QPainter;

/// Each draws one kind of thing inside a plot's area.
namespace rowan {

/// Bars, lines, areas, pies and boxes, by Qt Charts.
void paintSeries(QPainter &painter, const Plot &plot);

// What Qt Charts has no series for, or none that copes with thousands of marks.
void paintPoints(QPainter &painter, const Plot &plot);
void paintHeatmap(QPainter &painter, const Plot &plot);
void paintBarValues(QPainter &painter, const Plot &plot);
void paintMap(QPainter &painter, const Plot &plot);

/// The circle of a pie, and each shown slice's share of it, by category.
QRectF pieCircle(const Plot &plot);
QList<double> pieShares(const Plot &plot);

/// Chart text is sized in pixels, so that it is the same on screen, in an image and in a PDF.
QFont chartFont(int pixels = 12, QFont::Weight weight = QFont::Normal);

} // namespace rowan
