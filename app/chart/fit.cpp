#include "chart/fit.h"

#include "base/format.h"

#include <QRegularExpression>

namespace rowan {

namespace {
/// Three years of months. A longer series reads better as a line.
constexpr int maxBarsInTime = 36;
/// Fewer values show no distribution.
constexpr int leastRowsForDistribution = 20;
constexpr int maxCharts = 4;
constexpr double maxLongitude = 180;
constexpr double maxLatitude = 90;

/// A result's columns by the part they can play.
class Roles
{
public:
    explicit Roles(const Frame &rows) : m_rows(rows)
    {
        for (int index = 0; index < rows.columns.size(); ++index) {
            const Column &column = rows.columns[index];
            if (isTime(index))
                times << column.name;
            else if (column.isNumber() && !isIdentifierName(column.name))
                measures << column.name;
            else
                labels << column.name;
        }
    }

    QStringList times;
    QStringList labels;
    QStringList measures;

    QString resolve(const QString &name) const
    {
        return m_rows.columns.value(indexOf(m_rows.columns, name)).name;
    }
    Column column(const QString &name) const { return m_rows.columns.value(indexOf(m_rows.columns, name)); }
    bool isNumber(const QString &name) const { return column(name).isNumber(); }

    qsizetype distinct(const QStringList &names) const
    {
        QSet<QStringList> seen;
        for (const QVariantList &row : m_rows.rows) {
            QStringList key;
            for (const QString &name : names)
                key << row.value(indexOf(m_rows.columns, name)).toString();
            seen.insert(key);
        }
        return seen.size();
    }
    bool isKey(const QStringList &names) const { return distinct(names) == m_rows.rows.size(); }

    std::pair<double, double> range(const QString &name) const
    {
        std::pair<double, double> range{0, 0};
        for (const QVariantList &row : m_rows.rows) {
            const double value = row.value(indexOf(m_rows.columns, name)).toDouble();
            range = {std::min(range.first, value), std::max(range.second, value)};
        }
        return range;
    }
    /// The largest absolute value.
    double magnitude(const QString &name) const { return std::max(-range(name).first, range(name).second); }

    QString coordinate(const QString &pattern, double limit) const
    {
        const QRegularExpression named(u"(^|[_ ])(%1)$"_s.arg(pattern),
                                       QRegularExpression::CaseInsensitiveOption);
        const QString name = measures.filter(named).value(0);
        return magnitude(name) <= limit ? name : QString();
    }
    QString longitude() const { return coordinate(u"lon|lng|long|longitude"_s, maxLongitude); }
    QString latitude() const { return coordinate(u"lat|latitude"_s, maxLatitude); }

    /// The first of `names`, and those that can share its axis.
    QStringList alike(const QStringList &names) const
    {
        QStringList kept;
        for (const QString &name : names) {
            // Beside a series ten times its size, another would lie flat.
            const double ratio = magnitude(name) / magnitude(names.first());
            if (kept.isEmpty() || (column(name).meaning.measuresLike(column(names.first()).meaning) &&
                                   ratio > 0.1 && ratio < 10 && kept.size() < 6))
                kept << name;
        }
        return kept;
    }

private:
    bool isTime(int index) const
    {
        static const QRegularExpression period(
            u"(^|[_ ])(year|month|week|day|hour|quarter|ano|mes|mês|jahr|monat)(_?(num|number|of_day))?$"_s,
            QRegularExpression::CaseInsensitiveOption);
        static const QRegularExpression iso(u"^\\d{4}-\\d\\d(-\\d\\d)?$"_s);
        const Column &column = m_rows.columns[index];
        // A number in the last column, or one such as "per_day", is a measure whatever its name.
        if (column.isNumber())
            return index + 1 < m_rows.columns.size() && column.name.contains(period) &&
                   !column.name.contains(u"per"_s);
        return column.isDate() || m_rows.at(0, index).toString().contains(iso);
    }

    const Frame &m_rows;
};

QStringList without(QStringList names, const QStringList &used)
{
    names.removeIf([&used](const QString &name) { return used.contains(name); });
    return names;
}

bool completeAxes(ChartSpec &spec, const Roles &roles)
{
    if (roles.measures.contains(spec.x) && !spec.y.isEmpty() && !roles.isNumber(spec.y[0]))
        std::swap(spec.x, spec.y[0]);
    if (spec.x.isEmpty())
        spec.x = (roles.times + roles.labels + roles.measures).value(0);
    spec.y.removeIf([&](const QString &name) { return !roles.isNumber(name) || name == spec.x; });
    if (spec.y.isEmpty())
        spec.y = roles.alike(without(roles.measures, {spec.x, spec.series}));
    if (spec.series.isEmpty() && !roles.measures.contains(spec.color))
        spec.series = spec.color;
    if (spec.series == spec.x || spec.y.contains(spec.series) || spec.type == ChartType::Pie)
        spec.series.clear();
    // Without its second key, a long table would be drawn as one zigzag.
    if (spec.series.isEmpty() && spec.type != ChartType::Pie && spec.y.size() == 1 &&
        !roles.isKey({spec.x})) {
        for (const QString &name : without(roles.labels + roles.times, {spec.x, spec.y[0]})) {
            if (spec.series.isEmpty() && roles.isKey({spec.x, name}) && !roles.isKey({name}))
                spec.series = name;
        }
    }
    if (!spec.series.isEmpty() || spec.type == ChartType::Pie)
        spec.y = spec.y.mid(0, 1);
    return !spec.y.isEmpty() && (spec.type != ChartType::Pie || roles.range(spec.y[0]).first >= 0);
}

bool completePoints(ChartSpec &spec, const Roles &roles)
{
    if (spec.type == ChartType::Map && !roles.longitude().isEmpty() && !roles.latitude().isEmpty()) {
        spec.x = roles.longitude();
        spec.y = {roles.latitude()};
    }
    if (!roles.isNumber(spec.x) && !roles.column(spec.x).isDate())
        spec.x = without(roles.measures, spec.y).value(0);
    spec.y.removeIf([&](const QString &name) { return !roles.isNumber(name) || name == spec.x; });
    spec.y = (spec.y + without(roles.measures, {spec.x})).mid(0, 1);
    if (!spec.color.isEmpty() && !roles.isNumber(spec.color))
        spec.series = std::exchange(spec.color, {});
    if (!roles.isNumber(spec.size))
        spec.size.clear();
    if (spec.label.isEmpty())
        spec.label = without(roles.labels, {spec.series}).value(0);
    if (spec.x.isEmpty() || spec.y.isEmpty())
        return false;
    return spec.type != ChartType::Map ||
           (roles.isNumber(spec.x) && roles.magnitude(spec.x) <= maxLongitude &&
            roles.magnitude(spec.y[0]) <= maxLatitude);
}

bool completeHeatmap(ChartSpec &spec, const Roles &roles)
{
    const QStringList keys = roles.labels + roles.times;
    if (spec.x.isEmpty())
        spec.x = keys.value(0);
    // A matrix: one column of row labels, and a column of figures for each cell across.
    if (keys.size() == 1 && roles.isKey(keys) && roles.measures.size() >= 2) {
        spec.x = keys[0];
        spec.y = roles.measures;
        spec.color.clear();
        return true;
    }
    if (spec.y.isEmpty() || spec.y[0] == spec.x || spec.y[0] == spec.color ||
        (spec.color.isEmpty() && roles.measures.contains(spec.y[0])))
        spec.y = without(keys, {spec.x});
    spec.y = spec.y.mid(0, 1);
    if (!roles.isNumber(spec.color))
        spec.color = without(roles.measures, spec.y + QStringList{spec.x}).value(0);
    return !spec.x.isEmpty() && !spec.y.isEmpty() && !spec.color.isEmpty();
}
} // namespace

std::optional<ChartSpec> completeChart(ChartSpec wanted, const Frame &rows)
{
    const Roles roles(rows);
    ChartSpec &spec = wanted;
    for (QString *name : {&spec.x, &spec.series, &spec.color, &spec.size, &spec.label})
        *name = roles.resolve(*name);
    for (QString &name : spec.y)
        name = roles.resolve(name);
    spec.y.removeAll(QString());
    spec.y.removeDuplicates();

    bool complete = false;
    switch (spec.type) {
    case ChartType::Scatter:
    case ChartType::Map:
        complete = completePoints(spec, roles);
        break;
    case ChartType::Histogram:
        if (!roles.isNumber(spec.x))
            spec.x = (spec.y + roles.measures).value(0);
        spec.y.clear();
        complete = roles.isNumber(spec.x);
        break;
    case ChartType::Box:
        spec.y.removeIf([&roles](const QString &name) { return !roles.isNumber(name); });
        if (spec.y.isEmpty())
            spec.y = roles.measures.contains(spec.x) ? QStringList{spec.x} : roles.measures.mid(0, 1);
        if (spec.y.contains(spec.x))
            spec.x.clear();
        complete = !spec.y.isEmpty();
        break;
    case ChartType::Heatmap:
        complete = completeHeatmap(spec, roles);
        break;
    case ChartType::Regions:
        if (!roles.labels.contains(spec.x))
            spec.x = roles.labels.value(0);
        spec.y = (QStringList{spec.color} + spec.y + roles.measures);
        spec.y.removeIf([&roles](const QString &name) { return !roles.isNumber(name); });
        spec.y = spec.y.mid(0, 1);
        complete = !spec.x.isEmpty() && !spec.y.isEmpty();
        break;
    default:
        complete = completeAxes(spec, roles);
    }
    return complete ? std::optional(spec) : std::nullopt;
}

std::optional<ChartSpec> suggestChart(const Frame &rows, qint64 rowCount)
{
    const Roles roles(rows);
    const qsizetype keys = roles.times.size() + roles.labels.size();
    if (rowCount < 2 || roles.measures.isEmpty())
        return std::nullopt;
    if (!roles.longitude().isEmpty() && !roles.latitude().isEmpty()) {
        const QStringList others = without(roles.measures, {roles.longitude(), roles.latitude()});
        return completeChart(
            {.type = ChartType::Map, .color = others.size() <= 2 ? others.value(0) : QString()}, rows);
    }
    if (keys == 0 && roles.measures.size() == 1)
        return rowCount >= leastRowsForDistribution ? completeChart({.type = ChartType::Histogram}, rows)
                                                    : std::nullopt;
    if (keys == 0) {
        // A few distinct whole numbers, such as ratings, are groups rather than measurements.
        const bool grouped = roles.isKey({roles.measures[0]}) && rowCount <= maxBarsInTime &&
                             roles.column(roles.measures[0]).type == ColumnType::Integer;
        return completeChart({.type = grouped ? ChartType::Bar : ChartType::Scatter}, rows);
    }
    // A chart has room for two keys, its axis and its series. More, or a wide result, is a listing.
    if (keys > 2 || (rows.columns.size() > 6 && keys > 1))
        return std::nullopt;
    const QStringList both = roles.times + roles.labels;
    if (!roles.isKey(both))
        return keys == 1 && roles.times.isEmpty() && rowCount >= leastRowsForDistribution &&
                       roles.measures.size() == 1
                   ? completeChart({.type = ChartType::Box, .x = both[0]}, rows)
                   : std::nullopt;
    // Three periods or fewer are a comparison rather than a trend.
    const bool trend =
        !roles.times.isEmpty() && roles.distinct({both[0]}) > 3 && (keys == 1 || !roles.isKey({both[1]}));
    return completeChart({.type = trend ? ChartType::Line : ChartType::Bar,
                          .x = !trend && keys == 2 && roles.isKey({both[1]}) ? both[1] : both[0]},
                         rows);
}

QList<ChartSpec> fitCharts(const QList<ChartSpec> &wanted, const Frame &rows, qint64 rowCount)
{
    const Roles roles(rows);
    QList<ChartSpec> charts;
    for (ChartSpec spec : wanted.mid(0, maxCharts)) {
        // These rows are counts of bins already, which a histogram would bin again.
        const bool binned = spec.type == ChartType::Histogram && rows.columns.size() == 2 && rowCount <= 60 &&
                            roles.isKey({rows.columns[0].name}) &&
                            rows.columns[1].type == ColumnType::Integer && !spec.y.isEmpty();
        const bool negativeSlice = spec.type == ChartType::Pie && !completeChart(spec, rows);
        if (binned || negativeSlice)
            spec.type = ChartType::Bar;
        if (spec.type == ChartType::Bar && roles.column(spec.x).isDate() &&
            roles.distinct({spec.x}) > maxBarsInTime)
            spec.type = ChartType::Line;
        const auto fitted = completeChart(spec, rows);
        const bool place = spec.type == ChartType::Map || spec.type == ChartType::Regions;
        // One mark compares nothing, unless it shows a place.
        const bool severalMarks =
            rowCount > 1 ||
            (rowCount == 1 && fitted && (place || (spec.type == ChartType::Bar && fitted->y.size() > 1)));
        if (fitted && severalMarks && !charts.contains(*fitted))
            charts.append(*fitted);
    }
    if (const auto suggested = charts.isEmpty() ? suggestChart(rows, rowCount) : std::nullopt)
        charts.append(*suggested);
    return charts;
}

std::optional<ChartType> requestedChartType(const QString &question)
{
    static const QRegularExpression request(
        u"^(?:(?:please|now|can you|could you) )*(?:(?:make|turn|change|switch|show|draw|plot|use)(?: (?:it|this|that|the chart))? )?(?:(?:into|to|as) )?(?:an? )?"
        "(bar|line|area|scatter|pie|histogram|box|heatmap|map)s?(?: ?(?:chart|plot|graph))?(?: instead)?(?:,? please)?[.!?]?$"_s);
    return chartTypeFromName(request.match(question.simplified().toLower()).captured(1));
}

} // namespace rowan
