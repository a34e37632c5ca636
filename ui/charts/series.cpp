#include "ui/charts/painters.h"

#include <QAreaSeries>
#include <QBarSeries>
#include <QBarSet>
#include <QBoxPlotSeries>
#include <QChart>
#include <QGraphicsLayout>
#include <QGraphicsScene>
#include <QHorizontalBarSeries>
#include <QHorizontalStackedBarSeries>
#include <QLineSeries>
#include <QPainter>
#include <QPieSeries>
#include <QStackedBarSeries>
#include <QValueAxis>

namespace rowan {

namespace {
using SeriesList = QList<QAbstractSeries *>;

/// On a log scale, bars grow from the bottom of the view.
double baseline(const Plot &plot)
{
    return plot.isLog() ? plot.view.top() : 0;
}

QAbstractBarSeries *emptyBars(const Plot &plot)
{
    if (plot.horizontal)
        return plot.isStacked() ? static_cast<QAbstractBarSeries *>(new QHorizontalStackedBarSeries)
                                : new QHorizontalBarSeries;
    return plot.isStacked() ? static_cast<QAbstractBarSeries *>(new QStackedBarSeries) : new QBarSeries;
}

SeriesList bars(const Plot &plot)
{
    const qsizetype count = plot.data.categories.size();
    QAbstractBarSeries *series = emptyBars(plot);
    const double slot = (plot.horizontal ? plot.area.height() : plot.area.width()) / plot.view.width();
    const double widest = 64 * (plot.isStacked() ? 1 : double(plot.shownSeries().size()));
    series->setBarWidth(plot.type() == ChartType::Histogram ? 1 - std::min(0.2, 1.5 / slot)
                                                            : std::min(0.7, widest / slot));
    for (const int index : plot.shownSeries()) {
        QList<double> values(count);
        for (const auto &point : plot.data.series[index].points) {
            // Qt counts horizontal bars from the bottom.
            const double height = plot.scaled(point.y) - baseline(plot);
            values[plot.horizontal ? count - 1 - qsizetype(point.x) : qsizetype(point.x)] =
                std::isnan(height) ? 0 : height;
        }
        auto *set = new QBarSet({});
        set->append(values);
        set->setBrush(plot.seriesColor(index));
        set->setPen(QPen(Qt::transparent, 0));
        series->insert(plot.horizontal && !plot.isStacked() ? 0 : series->count(), set);
    }
    return {series};
}

QLineSeries *lineThrough(const QList<QPointF> &points, const QColor &color, const Plot &plot,
                         qsizetype density)
{
    auto *line = new QLineSeries;
    line->replace(points);
    // A wide pen takes far longer over a dense zigzag, and would only blur it.
    line->setPen(QPen(color, density > 400 ? 1 : 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    line->setMarkerSize(3);
    line->setPointsVisible(points.size() == 1 || (plot.type() == ChartType::Line && density <= 30));
    return line;
}

QAreaSeries *areaBetween(const QList<QPointF> &upper, const QList<QPointF> &lower, QColor color, bool solid)
{
    auto *area = new QAreaSeries;
    area->setUpperSeries(new QLineSeries(area));
    area->setLowerSeries(new QLineSeries(area));
    area->upperSeries()->replace(upper);
    area->lowerSeries()->replace(lower);
    color.setAlphaF(solid ? 0.75F : 0.2F);
    area->setBrush(color);
    area->setPen(QPen(Qt::transparent, 0));
    return area;
}

SeriesList stackedAreas(const Plot &plot)
{
    QMap<double, double> heights;
    for (const int index : plot.shownSeries()) {
        for (const auto &point : plot.data.series[index].points)
            heights.insert(point.x, 0);
    }
    const auto outline = [&heights] {
        QList<QPointF> points;
        for (const auto &[x, height] : heights.asKeyValueRange())
            points.append({x, height});
        return points;
    };
    SeriesList list;
    for (const int index : plot.shownSeries()) {
        const QList<QPointF> lower = outline();
        for (const auto &point : plot.data.series[index].points)
            heights[point.x] += std::isnan(point.y) ? 0 : point.y;
        list << areaBetween(outline(), lower, plot.seriesColor(index), true)
             << lineThrough(outline(), plot.seriesColor(index), plot, heights.size());
    }
    return list;
}

SeriesList lines(const Plot &plot)
{
    SeriesList list;
    for (const int index : plot.shownSeries()) {
        const auto &points = plot.data.series[index].points;
        QList<QList<QPointF>> runs(1);
        for (const auto &point : points) {
            if (const double y = plot.scaled(point.y); !std::isnan(y))
                runs.last().append({point.x, y - baseline(plot)});
            else if (!runs.last().isEmpty())
                runs.emplace_back();
        }
        runs.removeIf([](const QList<QPointF> &run) { return run.isEmpty(); });
        for (const QList<QPointF> &run : std::as_const(runs)) {
            if (plot.type() == ChartType::Area)
                list << areaBetween(run, {{run.first().x(), 0}, {run.last().x(), 0}}, plot.seriesColor(index),
                                    false);
            list << lineThrough(run, plot.seriesColor(index), plot, points.size());
        }
    }
    return list;
}

SeriesList boxes(const Plot &plot)
{
    auto *series = new QBoxPlotSeries;
    series->setBoxWidth(std::min(0.55, 70 * plot.view.width() / plot.area.width()));
    for (const auto &box : plot.data.boxes) {
        auto *set = new QBoxSet;
        for (const double mark : box.marks)
            set->append(std::isnan(plot.scaled(mark)) ? 0 : plot.scaled(mark) - baseline(plot));
        set->setBrush(plot.colors.accentSoft);
        set->setPen(QPen(plot.seriesColor(0), 1.5));
        series->append(set);
    }
    return {series};
}

SeriesList pie(const Plot &plot)
{
    auto *series = new QPieSeries;
    series->setPieSize(pieCircle(plot).width() / std::min(plot.area.width(), plot.area.height()));
    series->setHoleSize(series->pieSize() * 0.55);
    const QList<double> shares = pieShares(plot);
    for (qsizetype index = 0; index < shares.size(); ++index) {
        QPieSlice *slice = series->append({}, shares[index]);
        slice->setBrush(plot.seriesColor(index));
        slice->setPen(QPen(plot.colors.surface, std::min(2.0, shares[index] * 100)));
    }
    return {series};
}

SeriesList seriesFor(const Plot &plot)
{
    if (plot.hasBars())
        return bars(plot);
    if (plot.type() == ChartType::Pie)
        return pie(plot);
    if (plot.type() == ChartType::Box)
        return boxes(plot);
    return plot.isStacked() ? stackedAreas(plot) : lines(plot);
}
} // namespace

QRectF pieCircle(const Plot &plot)
{
    const double side = std::min(plot.area.width(), plot.area.height()) * 0.94;
    return {plot.area.center() - QPointF(side, side) / 2, QSizeF(side, side)};
}

QList<double> pieShares(const Plot &plot)
{
    QList<double> shares(plot.data.categories.size());
    for (const auto &point : plot.data.series.value(0).points)
        shares[qsizetype(point.x)] = point.y > 0 && !plot.look.hidden.contains(int(point.x)) ? point.y : 0;
    const double total = std::ranges::fold_left(shares, 0.0, std::plus());
    for (double &share : shares)
        share = total > 0 ? share / total : 0;
    return shares;
}

void paintSeries(QPainter &painter, const Plot &plot)
{
    // Qt Charts draws the marks alone. It would read titles and labels as HTML, so those are drawn as plain
    // text around it.
    QGraphicsScene scene;
    auto *chart = new QChart;
    scene.addItem(chart);
    chart->legend()->hide();
    chart->setBackgroundVisible(false);
    chart->setMargins({});
    chart->layout()->setContentsMargins(0, 0, 0, 0);
    auto *along = new QValueAxis;
    auto *up = new QValueAxis;
    along->hide();
    up->hide();
    chart->addAxis(along, plot.horizontal ? Qt::AlignLeft : Qt::AlignBottom);
    chart->addAxis(up, plot.horizontal ? Qt::AlignBottom : Qt::AlignLeft);
    for (QAbstractSeries *series : seriesFor(plot)) {
        chart->addSeries(series);
        if (plot.type() != ChartType::Pie) {
            series->attachAxis(along);
            series->attachAxis(up);
        }
    }
    const auto last = double(plot.data.categories.size() - 1);
    if (plot.horizontal)
        along->setRange(last - plot.view.right(), last - plot.view.left());
    else
        along->setRange(plot.view.left(), plot.view.right());
    up->setRange(plot.view.top() - baseline(plot), plot.view.bottom() - baseline(plot));
    const QRectF area(QPointF(), plot.area.size());
    chart->setMinimumSize(1, 1);
    chart->resize(area.size());
    chart->setPlotArea(area);
    chart->layout()->activate();
    scene.render(&painter, plot.area, area, Qt::IgnoreAspectRatio);
}

} // namespace rowan
