#include "ui/charts/axes.h"

#include "ui/charts/painters.h"

#include <QPainter>

namespace rowan {

namespace {
constexpr double lineHeight = 18;
constexpr double gap = 8;

double widest(const QList<Tick> &ticks)
{
    const QFontMetricsF metrics(chartFont());
    double width = 0;
    for (const Tick &tick : ticks)
        width = std::max(width, metrics.horizontalAdvance(tick.label));
    return std::ceil(width);
}

/// Every label in view, or every few if there is room for only `most`.
QList<Tick> categoryTicks(const QStringList &labels, double low, double high, double most)
{
    const auto stride = qsizetype(std::ceil((high - low) / std::max(1.0, most)));
    QList<Tick> ticks;
    for (qsizetype index = 0; index < labels.size(); index += std::max<qsizetype>(stride, 1)) {
        if (double(index) >= low && double(index) <= high)
            ticks.append({double(index), labels[index]});
    }
    return ticks;
}

void elide(QList<Tick> &ticks, double width)
{
    // Long labels often differ only at their ends.
    for (Tick &tick : ticks)
        tick.label = QFontMetricsF(chartFont()).elidedText(tick.label, Qt::ElideMiddle, width + 1);
}

bool allWhole(const ChartData &data, double ChartData::Point::*value)
{
    return data.boxes.isEmpty() && std::ranges::all_of(data.series, [value](const ChartData::Series &series) {
               return std::ranges::none_of(series.points, [value](const ChartData::Point &point) {
                   return std::abs(point.*value - std::round(point.*value)) > 0;
               });
           });
}
} // namespace

bool prefersHorizontalBars(const ChartData &data, double width)
{
    if (data.spec.type != ChartType::Bar || data.spec.bars != ChartSpec::Bars::Automatic)
        return data.spec.type == ChartType::Bar && data.spec.bars == ChartSpec::Bars::Horizontal;
    const bool inTime = data.xStyle.grain != DateGrain::Second || !data.xStyle.grouped;
    const auto count = double(data.categories.size());
    // Bars lie down when their labels would not fit side by side, but time always runs across.
    return !inTime && count <= 20 &&
           (widest(categoryTicks(data.categories, 0, count, count)) + gap) * count > width - 70;
}

Axes::Axes(Plot &plot) : m_plot(plot)
{
    const ChartData &data = plot.data;
    const bool heatmap = plot.type() == ChartType::Heatmap;
    // Categories say what they are.
    const bool labelled = data.xScale == ChartData::Scale::Category && plot.type() != ChartType::Histogram &&
                          data.spec.xTitle.isEmpty() &&
                          data.categories.join(QString()).contains(QRegularExpression(u"\\p{L}"_s));
    const QString alongTitle =
        labelled || (data.xScale == ChartData::Scale::Time && data.spec.xTitle.isEmpty()) ? QString()
                                                                                          : data.xTitle;
    const QString valueTitle =
        heatmap || data.spec.title.startsWith(data.yTitle + u' ') ? data.spec.yTitle : data.yTitle;
    m_sideTitle = plot.horizontal ? alongTitle : valueTitle;
    m_belowTitle = plot.horizontal ? valueTitle : alongTitle;

    QRectF &area = plot.area;
    area.adjust(0, m_sideTitle.isEmpty() ? 6 : lineHeight + 8, -10, m_belowTitle.isEmpty() ? 0 : -lineHeight);
    const double height = area.height() - lineHeight - 4;
    m_side = plot.horizontal ? alongTicks(height, 13) : valueTicks(height, heatmap ? 14 : 28);
    m_sideWidth = std::min(widest(m_side), area.width() * 0.42);
    elide(m_side, m_sideWidth);
    area.setLeft(area.left() + m_sideWidth + gap);

    const bool categories =
        data.xScale == ChartData::Scale::Category && !plot.horizontal && plot.type() != ChartType::Histogram;
    m_below = plot.horizontal ? valueTicks(area.width(), 56) : alongTicks(area.width(), categories ? 20 : 62);
    m_slanted =
        categories && !m_below.isEmpty() && (widest(m_below) + 6) * double(m_below.size()) > area.width();
    if (m_slanted && widest(m_below) < 70 &&
        (data.xStyle.grain != DateGrain::Second || !labelled || m_below.size() < data.categories.size())) {
        // A sequence can skip labels instead.
        m_below = alongTicks(area.width(), widest(m_below) + 14);
        m_slanted = false;
    }
    if (m_slanted)
        elide(m_below, std::min(130.0, area.height() * 0.45));
    // Labels slant by 40°, whose sine is 0.64 and whose cosine is 0.77.
    m_belowHeight = lineHeight + 4 + (m_slanted ? widest(m_below) * 0.64 : 0);
    area.setBottom(area.bottom() - m_belowHeight);
    if (m_slanted)
        area.setLeft(area.left() + std::max(0.0, widest(m_below.first(1)) * 0.77 - m_sideWidth - gap -
                                                     area.width() / plot.view.width() / 2));
}

QList<Tick> Axes::alongTicks(double pixels, double spacing) const
{
    const ChartData &data = m_plot.data;
    const QRectF &view = m_plot.view;
    const int count = std::max(2, int(pixels / spacing));
    if (m_plot.type() == ChartType::Histogram) {
        const auto valueAt = [&data](double position) {
            return data.binStart + (position + 0.5) * data.binWidth;
        };
        QList<Tick> ticks =
            numberTicks(valueAt(view.left()), valueAt(view.right()), count, data.xStyle, data.binWidth >= 1);
        for (Tick &tick : ticks)
            tick.position = (tick.position - data.binStart) / data.binWidth - 0.5;
        return ticks;
    }
    if (data.xScale == ChartData::Scale::Category)
        return categoryTicks(data.categories, view.left(), view.right(), count);
    if (data.xScale == ChartData::Scale::Time)
        return timeTicks(view.left(), view.right(), count, data.xStyle.grain);
    return numberTicks(view.left(), view.right(), count, data.xStyle, allWhole(data, &ChartData::Point::x));
}

QList<Tick> Axes::valueTicks(double pixels, double spacing) const
{
    const ChartData &data = m_plot.data;
    const QRectF &view = m_plot.view;
    const int count = std::max(3, int(pixels / spacing));
    if (m_plot.type() == ChartType::Heatmap)
        return categoryTicks(data.rowCategories, view.top(), view.bottom(), count);
    if (m_plot.isLog())
        return logTicks(view.top(), view.bottom(), count, data.yStyle);
    return numberTicks(view.top(), view.bottom(), count, data.yStyle, allWhole(data, &ChartData::Point::y));
}

double Axes::xOf(const Tick &tick) const
{
    return m_plot.toPixel({tick.position, tick.position}).x();
}

double Axes::yOf(const Tick &tick) const
{
    return m_plot.toPixel({tick.position, tick.position}).y();
}

void Axes::paintGrid(QPainter &painter) const
{
    const QRectF &area = m_plot.area;
    if (m_plot.type() == ChartType::Heatmap)
        return;
    const auto rule = [&](const Tick &tick, bool vertical) {
        const double at = std::floor(vertical ? xOf(tick) : yOf(tick)) + 0.5;
        painter.setPen(
            QPen(tick.position == 0 && !m_plot.isLog() ? m_plot.colors.border : m_plot.colors.grid, 1));
        painter.drawLine(vertical ? QLineF(at, area.top(), at, area.bottom())
                                  : QLineF(area.left(), at, area.right(), at));
    };
    if (!m_plot.horizontal) {
        for (const Tick &tick : m_side)
            rule(tick, false);
    }
    if (m_plot.horizontal || m_plot.type() == ChartType::Scatter) {
        for (const Tick &tick : m_below)
            rule(tick, true);
    }
}

void Axes::paintLabels(QPainter &painter) const
{
    const QRectF &area = m_plot.area;
    const double left = area.left() - gap - m_sideWidth;
    painter.setFont(chartFont());
    painter.setPen(m_plot.colors.muted);
    const QFontMetricsF metrics(painter.font());
    for (const Tick &tick : m_side)
        painter.drawText(QRectF(left, yOf(tick) - lineHeight / 2, m_sideWidth, lineHeight),
                         Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip, tick.label);
    double free = 0;
    for (const Tick &tick : m_below) {
        const double width = metrics.horizontalAdvance(tick.label);
        if (m_slanted) {
            painter.save();
            painter.translate(xOf(tick) + 3, area.bottom() + 12);
            painter.rotate(-40);
            painter.drawText(QPointF(-width, 2), tick.label);
            painter.restore();
        } else if (const double start = std::min(xOf(tick) - width / 2, area.right() + 10 - width);
                   start >= free) {
            painter.drawText(QPointF(start, area.bottom() + 6 + metrics.ascent()), tick.label);
            free = start + width + 4;
        }
    }
    painter.drawText(QPointF(left, area.top() - lineHeight + 4),
                     metrics.elidedText(m_sideTitle, Qt::ElideRight, area.right() - left));
    painter.drawText(QRectF(area.left(), area.bottom() + m_belowHeight + 2, area.width(), lineHeight),
                     Qt::AlignCenter, metrics.elidedText(m_belowTitle, Qt::ElideRight, area.width()));
}

} // namespace rowan
