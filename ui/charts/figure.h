#pragma once

#include "ui/charts/axes.h"

namespace rowan {

/// A chart laid out at one size: title, legend, plot and notes. The window and every export draw it the same
/// way. It borrows its data and look.
class Figure
{
public:
    Figure(const ChartData &data, const ChartLook &look, const theme::Colors &colors, QRectF bounds);
    Figure(const Figure &) = delete;
    Figure &operator=(const Figure &) = delete;
    ~Figure() = default;

    void paint(QPainter &painter) const;
    const Plot &plot() const { return m_plot; }
    /// The series, or slice, whose legend entry is at `pixel`.
    std::optional<int> legendEntryAt(QPointF pixel) const;

private:
    struct Entry
    {
        QRectF box;
        QString label;
    };

    void layOutLegend(QRectF &free);
    void paintLegend(QPainter &painter) const;
    void paintColorScale(QPainter &painter) const;
    void paintMarks(QPainter &painter) const;

    Plot m_plot;
    QRectF m_title;
    QRectF m_colorScale;
    QRectF m_notesBox;
    QString m_notes;
    QList<Entry> m_legend;
    std::optional<Axes> m_axes;
};

/// A height at which the chart's labels have room.
int preferredChartHeight(const ChartData &data, int width);

} // namespace rowan
