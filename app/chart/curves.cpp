// Charts on continuous axes: lines, areas, scatters and point maps. Large ones are thinned so that extremes
// survive.
#include "chart/loader.h"
#include "sql/quoting.h"

namespace rowan {

namespace {
constexpr int lineBuckets = 700;
constexpr qint64 maxPoints = 20'000;
constexpr int gridColumns = 200;
constexpr int gridRows = 130;

QString literal(double value)
{
    return quoteValue(value);
}

/// Which of `count` equal steps from `low` to `high` a value falls in.
QString bucket(const QString &value, double low, double high, int count)
{
    return u"floor((%1 - %2) * %3)::BIGINT"_s.arg(value, literal(low),
                                                  literal(high > low ? count / (high - low) : 0));
}

/// In a regular series, a step far longer than the usual one means that periods are missing.
void markGaps(QList<ChartData::Point> &points)
{
    constexpr double day = 86'400;
    QList<double> steps;
    for (qsizetype index = 1; index < points.size(); ++index)
        steps << points[index].x - points[index - 1].x;
    // Too few steps to tell which is usual.
    if (steps.size() < 4)
        return;
    std::ranges::sort(steps);
    const double usual = steps[steps.size() / 2];
    // Regular means that seven steps in ten are about the usual one; months differ a little.
    if (steps[steps.size() * 7 / 10] > usual * 1.15)
        return;
    // A long weekend is not a gap in daily data.
    const double longest = usual * (usual == day ? 4.5 : 1.5);
    for (qsizetype index = points.size() - 1; index > 0; --index) {
        if (points[index].x - points[index - 1].x > longest)
            points.insert(index, {.x = points[index - 1].x + usual});
    }
}
} // namespace

Result<> ChartLoader::loadLines()
{
    const Column across = column(m_spec.x);
    QString x = position(m_spec.x);
    m_data.xScale = across.isNumber() ? ChartData::Scale::Number : ChartData::Scale::Time;
    if (!across.isNumber() && !across.isDate()) {
        // Models often group by strftime(), which gives dates as text.
        x = u"epoch(try_strptime(%1::VARCHAR, ['%Y-%m-%d', '%Y-%m', '%Y/%m']))"_s.replace(
            u"%1"_s, quoteName(m_spec.x));
        const Frame dated = TRY(query(u"SELECT count(%1) = count(%2), max(length(%2::VARCHAR)) FROM %3"_s.arg(
            x, quoteName(m_spec.x), m_result.scan())));

        if (!dated.at(0, 0).toBool()) {
            m_data.xScale = ChartData::Scale::Category;
            return loadCategories();
        }
        m_data.xStyle.grain = dated.at(0, 1).toInt() <= 7 ? DateGrain::Month : DateGrain::Day;
    }
    QString rows = u"(FROM %1 WHERE x IS NOT NULL)"_s.arg(TRY(longRows(x)));
    if (m_window)
        rows = u"(FROM %1 WHERE x BETWEEN %2 AND %3)"_s.arg(rows, literal(m_window->left()),
                                                            literal(m_window->right()));
    const Frame extent =
        TRY(query(u"SELECT count(*), min(x), max(x), approx_count_distinct(x) FROM "_s + rows));
    const qint64 count = extent.at(0, 0).toLongLong();
    // Each bucket keeps two points, so a shorter line would gain little by thinning.
    m_data.reduced = extent.at(0, 3).toLongLong() > qint64(4) * lineBuckets;

    if (!m_data.reduced) {
        for (const QVariantList &row :
             TRY(query(u"SELECT s, x, %1(y), min(r), count(*) FROM %2 GROUP BY 1, 2 ORDER BY 2"_s.arg(
                     mergeFunction(), rows)))
                 .rows) {
            auto &series = m_data.series[row[0].toInt()];
            series.points.append({.x = row[1].toDouble(),
                                  .y = numberOrGap(row[2]),
                                  .row = row[4] == 1 ? row[3].toLongLong() : -1});
            if (row[4] != 1 && series.name != Tr::tr("Other"))
                noteMerged();
        }
        for (auto &series : m_data.series) {
            if (m_data.xScale == ChartData::Scale::Time || !m_data.xStyle.grouped)
                markGaps(series.points);
        }
        return {};
    }
    const Frame buckets = TRY(query(
        u"SELECT s, %1, arg_min(x, y), min(y), arg_min(r, y), arg_max(x, y), max(y), arg_max(r, y), min(x) FROM %2 GROUP BY 1, 2 ORDER BY 2"_s
            .arg(bucket(u"x"_s, extent.at(0, 1).toDouble(), extent.at(0, 2).toDouble(), lineBuckets), rows)));
    for (const QVariantList &row : buckets.rows) {
        const auto extreme = [&row](int at) {
            return ChartData::Point{.x = (row[at].isNull() ? row[8] : row[at]).toDouble(),
                                    .y = numberOrGap(row[at + 1]),
                                    .row = row[at + 2].toLongLong()};
        };
        const bool lowFirst = row[2].toDouble() <= row[5].toDouble();
        m_data.series[row[0].toInt()].points << extreme(lowFirst ? 2 : 5) << extreme(lowFirst ? 5 : 2);
    }
    m_data.notes << Tr::tr("Reduced from %1 points, keeping every high and low.").arg(formatCount(count));
    return {};
}

Result<> ChartLoader::loadPoints()
{
    m_data.xScale = column(m_spec.x).isDate() ? ChartData::Scale::Time : ChartData::Scale::Number;
    const QString extra = u", %1 AS color, %2 AS size, %3 AS label"_s.arg(
        position(m_spec.color), position(m_spec.size),
        m_spec.label.isEmpty() ? u"NULL"_s : quoteName(m_spec.label));
    const QString all =
        u"(FROM %1 WHERE x IS NOT NULL AND y IS NOT NULL)"_s.arg(TRY(longRows(position(m_spec.x), extra)));
    QString rows = all;
    if (m_window) {
        rows = u"(FROM %1 WHERE x BETWEEN %2 AND %3 AND y BETWEEN %4 AND %5)"_s.arg(
            all, literal(m_window->left()), literal(m_window->right()), literal(m_window->top()),
            literal(m_window->bottom()));
    }
    const Frame extent = TRY(query(u"SELECT count(*), min(x), max(x), min(y), max(y) FROM "_s + rows));
    const qint64 count = extent.at(0, 0).toLongLong();
    m_data.reduced = count > maxPoints;
    if (m_data.reduced) {
        // One real row stays in every occupied cell of a fine grid: the one with the strongest colour or
        // size.
        const QString strongest =
            !m_spec.color.isEmpty()
                ? u"arg_max(r, coalesce(color, -1e300))"_s
                : (!m_spec.size.isEmpty() ? u"arg_max(r, coalesce(size, 0))"_s : u"min(r)"_s);
        rows = u"(FROM %1 WHERE r IN (SELECT %2 FROM %1 GROUP BY %3, %4))"_s.arg(
            rows, strongest,
            bucket(u"x"_s, extent.at(0, 1).toDouble(), extent.at(0, 2).toDouble(), gridColumns),
            bucket(u"y"_s, extent.at(0, 3).toDouble(), extent.at(0, 4).toDouble(), gridRows));
        m_data.notes
            << Tr::tr("Reduced from %1 points: overlapping ones are drawn once.").arg(formatCount(count));
    }
    const CellStyle labelStyle = style(m_spec.label);
    for (const QVariantList &row :
         TRY(query(u"SELECT s, x, y, color, size, r, label FROM %1 ORDER BY size DESC, color NULLS FIRST, r"_s
                       .arg(rows)))
             .rows)
        m_data.series[row[0].toInt()].points.append({row[1].toDouble(), row[2].toDouble(),
                                                     numberOrGap(row[3]), numberOrGap(row[4]),
                                                     row[5].toLongLong(), formatCell(row[6], labelStyle)});
    if (!m_window && count < m_result.rowCount)
        m_data.notes << Tr::tr("Leaves out %Ln row(s) with a blank position.", nullptr,
                               int(m_result.rowCount - count));
    if (!m_spec.size.isEmpty())
        m_data.notes << Tr::tr("Size shows “%1”.").arg(m_spec.size);
    if (m_spec.trendLine && m_spec.type == ChartType::Scatter) {
        const Frame fit =
            TRY(query(u"SELECT regr_slope(y, x), regr_intercept(y, x), regr_r2(y, x) FROM "_s + all));
        if (std::isfinite(numberOrGap(fit.at(0, 0)))) {
            m_data.trend = {fit.at(0, 0).toDouble(), fit.at(0, 1).toDouble()};
            m_data.notes << Tr::tr("Least-squares line, R² = %1.").arg(formatNumber(fit.at(0, 2).toDouble()));
        }
    }
    return {};
}

} // namespace rowan
