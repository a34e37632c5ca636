#include "ui/charts/picking.h"

#include "chart/atlas.h"
#include "ui/charts/painters.h"

#include <QPolygonF>
#include <QTimeZone>

namespace rowan {

namespace {
using Point = ChartData::Point;

QString line(const QString &name, double value, const CellStyle &style)
{
    const QString text = std::isnan(value) ? Tr::tr("(blank)") : formatCell(value, style);
    return name.isEmpty() ? text : name + u": "_s + text;
}

QString alongText(const ChartData &data, const Point &point)
{
    if (data.xScale == ChartData::Scale::Category)
        return data.categories.value(qsizetype(point.x));
    if (data.xScale == ChartData::Scale::Time)
        return formatDate(QDateTime::fromSecsSinceEpoch(qint64(point.x), QTimeZone::UTC), data.xStyle.grain);
    return line(data.xTitle, point.x, data.xStyle);
}

Mark describe(const Plot &plot, const ChartData::Series &series, const Point &point)
{
    const ChartData &data = plot.data;
    QStringList lines{point.label};
    if (plot.type() == ChartType::Heatmap)
        lines << data.rowCategories.value(qsizetype(point.y)) + u" · "_s + alongText(data, point);
    else if (plot.type() != ChartType::Regions)
        lines << alongText(data, point) << line(series.name, point.y, data.yStyle);
    if (!std::isnan(point.color) || point.region)
        lines << line(data.colorTitle, point.color, data.colorStyle);
    if (!std::isnan(point.size))
        lines << line(humanized(data.spec.size), point.size, {});
    lines.removeAll(QString());
    Mark mark{lines.join(u'\n'), point.row};
    if (plot.type() == ChartType::Histogram)
        mark.span = {data.binStart + point.x * data.binWidth, data.binStart + (point.x + 1) * data.binWidth};
    return mark;
}

std::optional<Mark> firstMatch(const Plot &plot, const std::function<bool(const Point &)> &matches)
{
    for (const auto &series : plot.data.series) {
        if (const auto point = std::ranges::find_if(series.points, matches); point != series.points.end())
            return describe(plot, series, *point);
    }
    return std::nullopt;
}

std::optional<Mark> sliceAt(const Plot &plot, QPointF pixel)
{
    const QLineF ray(pieCircle(plot).center(), pixel);
    double turn = std::fmod(450 - ray.angle(), 360) / 360;
    const QList<double> shares = pieShares(plot);
    for (qsizetype index = 0; index < shares.size() && ray.length() <= pieCircle(plot).width() / 2; ++index) {
        turn -= shares[index];
        if (turn < 0)
            return firstMatch(plot, [index](const Point &point) { return point.x == double(index); });
    }
    return std::nullopt;
}

std::optional<Mark> barAt(const Plot &plot, QPointF position)
{
    const double category = std::round(position.x());
    const QList<int> shown = plot.shownSeries();
    const auto inGroup = std::clamp(qsizetype(((position.x() - category) / 0.7 + 0.5) * double(shown.size())),
                                    qsizetype(0), std::max<qsizetype>(shown.size() - 1, 0));
    std::optional<Mark> mark;
    double stacked = 0;
    for (const int index : shown) {
        const auto &series = plot.data.series[index];
        const auto point = std::ranges::find(series.points, category, &Point::x);
        if (point == series.points.end() ||
            (plot.isStacked() ? !(point->y * position.y() > 0) : index != shown[inGroup]))
            continue;
        mark = describe(plot, series, *point);
        stacked += std::abs(point->y);
        if (stacked >= std::abs(position.y()))
            break;
    }
    return mark;
}

std::optional<Mark> nearestPoint(const Plot &plot, QPointF pixel)
{
    // On a line the position along it matters more than the height.
    const bool curve = plot.type() == ChartType::Line || plot.type() == ChartType::Area;
    double nearest = curve ? 60 : 12;
    std::optional<std::tuple<const ChartData::Series *, const Point *, QPointF>> found;
    QHash<double, double> stacks;
    for (const int index : plot.shownSeries()) {
        for (const Point &point : plot.data.series[index].points) {
            const QPointF at = plot.isStacked() && !std::isnan(point.y)
                                   ? plot.toPixel({point.x, stacks[point.x] += point.y})
                                   : plot.pixelOf(point);
            const double distance = std::hypot(at.x() - pixel.x(), (at.y() - pixel.y()) * (curve ? 0.2 : 1));
            if (distance <= nearest) {
                nearest = distance;
                found = {&plot.data.series[index], &point, at};
            }
        }
    }
    return found.transform([&plot](const auto &closest) {
        Mark mark = describe(plot, *std::get<0>(closest), *std::get<1>(closest));
        mark.pixel = std::get<2>(closest);
        return mark;
    });
}

std::optional<Mark> boxAt(const Plot &plot, qsizetype index)
{
    if (index < 0 || index >= plot.data.boxes.size())
        return std::nullopt;
    const ChartData::Box &box = plot.data.boxes[index];
    const std::array names{Tr::tr("Lower whisker"), Tr::tr("Lower quartile"), Tr::tr("Median"),
                           Tr::tr("Upper quartile"), Tr::tr("Upper whisker")};
    QStringList lines{plot.data.categories[index], Tr::tr("%Ln row(s)", nullptr, int(box.count))};
    for (size_t mark = names.size(); mark-- > 0;)
        lines << line(names.at(mark), box.marks.at(mark), plot.data.yStyle);
    return Mark{lines.join(u'\n')};
}
} // namespace

std::optional<Mark> markAt(const Plot &plot, QPointF pixel)
{
    if (!plot.area.contains(pixel))
        return std::nullopt;
    const QPointF position = plot.fromPixel(pixel);
    switch (plot.type()) {
    case ChartType::Pie:
        return sliceAt(plot, pixel);
    case ChartType::Bar:
    case ChartType::Histogram:
        return barAt(plot, position);
    case ChartType::Heatmap:
        return firstMatch(
            plot, [position](const Point &point) { return QPointF(point.x, point.y) == position.toPoint(); });
    case ChartType::Regions:
        return firstMatch(plot, [position](const Point &point) {
            return std::ranges::count_if(point.region->rings,
                                         [position](const QList<QPointF> &ring) {
                                             return QPolygonF(ring).containsPoint(position, Qt::OddEvenFill);
                                         }) %
                       2 ==
                   1;
        });
    case ChartType::Box:
        return nearestPoint(plot, pixel).or_else([&] { return boxAt(plot, qRound(position.x())); });
    default:
        return nearestPoint(plot, pixel);
    }
}

} // namespace rowan
