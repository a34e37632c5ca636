#include "ui/charts/figure.h"

#include "ui/charts/painters.h"

#include <QPainter>

namespace rowan {

namespace {
constexpr double rowHeight = 20;
constexpr double swatchRoom = 16;

QStringList notesOf(const Plot &plot)
{
    QStringList notes = plot.data.notes;
    const auto unplaceable = [](const ChartData::Series &series) {
        return std::ranges::any_of(series.points, [](const auto &point) { return point.y <= 0; });
    };
    if (plot.isLog())
        notes << (std::ranges::any_of(plot.data.series, unplaceable)
                      ? Tr::tr("Log scale, which leaves out zero and negative values.")
                      : Tr::tr("Log scale."));
    if (plot.look.tiles && plot.type() == ChartType::Map)
        notes << Tr::tr("Map © OpenStreetMap contributors, openstreetmap.org/copyright");
    return notes;
}
} // namespace

int preferredChartHeight(const ChartData &data, int width)
{
    if (prefersHorizontalBars(data, width)) {
        const auto bars = int(data.spec.stacked ? 1 : data.series.size());
        return std::clamp(100 + int(data.categories.size()) * std::max(21, 9 * bars + 6), 220, 560);
    }
    const bool map = data.spec.type == ChartType::Map || data.spec.type == ChartType::Regions;
    return std::clamp(std::max(width * (map ? 72 : 52) / 100, 130 + int(data.rowCategories.size()) * 16), 240,
                      500);
}

Figure::Figure(const ChartData &data, const ChartLook &look, const theme::Colors &colors, QRectF bounds)
    : m_plot{data, look, colors}
{
    QRectF free = bounds;
    const auto takeTop = [&free](double height) {
        free.setTop(free.top() + height);
        return QRectF(free.left(), free.top() - height, free.width(), height);
    };
    if (!data.spec.title.isEmpty())
        m_title = takeTop(26);
    m_notes = notesOf(m_plot).join(u' ');
    if (!m_notes.isEmpty()) {
        m_notesBox =
            QFontMetricsF(chartFont(11)).boundingRect(free, Qt::TextWordWrap | Qt::AlignBottom, m_notes);
        m_notesBox.setWidth(free.width());
        free.setBottom(m_notesBox.top() - 6);
    }
    if (m_plot.colorRange())
        m_colorScale = takeTop(rowHeight + 4);
    else
        layOutLegend(free);

    m_plot.area = QRectF(free.topLeft(), free.size().expandedTo({60, 60}));
    m_plot.horizontal = prefersHorizontalBars(data, bounds.width());
    m_plot.view = look.view.value_or(m_plot.wholeView());
    if (m_plot.isMap())
        m_plot.view.setHeight(m_plot.view.width() * m_plot.wholeView().height() / m_plot.wholeView().width());
    else if (m_plot.type() != ChartType::Pie && !data.isEmpty())
        m_axes.emplace(m_plot);
}

void Figure::layOutLegend(QRectF &free)
{
    const QFontMetricsF metrics(chartFont());
    if (m_plot.type() == ChartType::Pie) {
        const QList<double> shares = pieShares(m_plot);
        const double width = free.width() * 0.48;
        free.setRight(free.right() - width - 12);
        for (qsizetype index = 0; index < shares.size(); ++index) {
            const QString share =
                u"  "_s +
                withUnit(formatNumber(shares[index] < 0.001 ? shares[index] * 100
                                                            : std::round(shares[index] * 1000) / 10),
                         u"%"_s);
            const QString name = metrics.elidedText(m_plot.data.categories[index], Qt::ElideMiddle,
                                                    width - swatchRoom - metrics.horizontalAdvance(share));
            // The isolates keep a right-to-left name from turning the share around.
            const double top =
                free.center().y() + (double(index) - double(shares.size()) / 2) * (rowHeight + 2);
            m_legend.append({{free.right() + 12, top, width, rowHeight},
                             u'\u2068' + name + u'\u2069' + (shares[index] > 0 ? share : QString())});
        }
        return;
    }
    if (m_plot.data.series.size() < 2)
        return;
    QPointF place = free.topLeft();
    for (const auto &series : m_plot.data.series) {
        const QString label = metrics.elidedText(series.name, Qt::ElideMiddle, free.width() / 2 - 36);
        const double width = swatchRoom + metrics.horizontalAdvance(label) + 14;
        if (place.x() + width > free.right())
            place = {free.left(), place.y() + rowHeight};
        m_legend.append({{place, QSizeF(width, rowHeight)}, label});
        place.rx() += width;
    }
    free.setTop(place.y() + rowHeight + 4);
}

std::optional<int> Figure::legendEntryAt(QPointF pixel) const
{
    const auto entry = std::ranges::find_if(
        m_legend, [pixel](const Entry &candidate) { return candidate.box.contains(pixel); });
    return entry == m_legend.end() ? std::nullopt : std::optional(int(entry - m_legend.begin()));
}

void Figure::paint(QPainter &painter) const
{
    const theme::Colors &colors = m_plot.colors;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(colors.text);
    painter.setFont(chartFont(14, QFont::DemiBold));
    painter.drawText(
        m_title, Qt::AlignTop,
        QFontMetricsF(painter.font()).elidedText(m_plot.data.spec.title, Qt::ElideRight, m_title.width()));
    painter.setPen(colors.muted);
    painter.setFont(chartFont(11));
    painter.drawText(m_notesBox, Qt::TextWordWrap | Qt::TextDontClip, m_notes);
    if (m_plot.data.isEmpty()) {
        painter.setFont(chartFont(13));
        painter.drawText(m_plot.area, Qt::AlignCenter, Tr::tr("There is nothing to draw."));
        return;
    }
    paintLegend(painter);
    paintColorScale(painter);
    if (m_axes) {
        m_axes->paintGrid(painter);
        m_axes->paintLabels(painter);
    }
    painter.save();
    painter.setClipRect(m_plot.area);
    paintMarks(painter);
    painter.restore();
}

void Figure::paintMarks(QPainter &painter) const
{
    const ChartType type = m_plot.type();
    if (m_plot.isMap())
        paintMap(painter, m_plot);
    else if (type == ChartType::Heatmap)
        paintHeatmap(painter, m_plot);
    else if (type != ChartType::Scatter)
        paintSeries(painter, m_plot);
    if (type == ChartType::Scatter || type == ChartType::Map || type == ChartType::Box)
        paintPoints(painter, m_plot);
    painter.setClipping(m_plot.look.view.has_value());
    paintBarValues(painter, m_plot);
}

void Figure::paintLegend(QPainter &painter) const
{
    painter.setFont(chartFont());
    for (int index = 0; index < m_legend.size(); ++index) {
        const Entry &entry = m_legend[index];
        const bool hidden = m_plot.look.hidden.contains(index);
        painter.setPen(QPen(m_plot.seriesColor(index), 1));
        painter.setBrush(hidden ? QBrush() : m_plot.seriesColor(index));
        painter.drawRoundedRect(QRectF(entry.box.left() + 1, entry.box.center().y() - 4.5, 9, 9), 2, 2);
        painter.setPen(hidden ? m_plot.colors.muted : m_plot.colors.text);
        painter.drawText(entry.box.adjusted(swatchRoom, 0, 0, 0), Qt::AlignVCenter | Qt::TextDontClip,
                         entry.label);
    }
}

void Figure::paintColorScale(QPainter &painter) const
{
    constexpr double width = 110;
    constexpr int stops = 12;
    const auto range = m_plot.colorRange();
    if (!range)
        return;
    painter.setFont(chartFont());
    const QFontMetricsF metrics(painter.font());
    QRectF free = m_colorScale.adjusted(0, 0, 0, -6);
    const auto write = [&](const QString &text, const QColor &color) {
        painter.setPen(color);
        painter.drawText(free, Qt::AlignVCenter, text);
        free.setLeft(free.left() + metrics.horizontalAdvance(text) + 8);
    };
    write(metrics.elidedText(m_plot.data.colorTitle, Qt::ElideRight, free.width() - width - 130),
          m_plot.colors.text);
    write(formatBrief(range->first, m_plot.data.colorStyle), m_plot.colors.muted);
    QLinearGradient ramp(free.left(), 0, free.left() + width, 0);
    for (int stop = 0; stop <= stops; ++stop)
        ramp.setColorAt(
            double(stop) / stops,
            m_plot.rampColor(std::lerp(range->first, range->second, double(stop) / stops), *range));
    painter.fillRect(QRectF(free.left(), free.center().y() - 4, width, 8), ramp);
    free.setLeft(free.left() + width + 8);
    write(formatBrief(range->second, m_plot.data.colorStyle), m_plot.colors.muted);
}

} // namespace rowan
