#pragma once

#include "ui/charts/plot.h"
#include "ui/charts/ticks.h"

class QPainter;

namespace rowan {

/// The labels beside and below a plot, and its grid.
class Axes
{
public:
    /// Shrinks the plot's area to make room for them.
    explicit Axes(Plot &plot);

    void paintGrid(QPainter &painter) const;
    void paintLabels(QPainter &painter) const;

private:
    QList<Tick> alongTicks(double pixels, double spacing) const;
    QList<Tick> valueTicks(double pixels, double spacing) const;
    double xOf(const Tick &tick) const;
    double yOf(const Tick &tick) const;

    const Plot &m_plot;
    QList<Tick> m_side;
    QList<Tick> m_below;
    QString m_sideTitle;
    QString m_belowTitle;
    double m_sideWidth = 0;
    double m_belowHeight = 0;
    bool m_slanted = false;
};

/// Whether a bar chart's labels read better down the side, at this width.
bool prefersHorizontalBars(const ChartData &data, double width);

} // namespace rowan
