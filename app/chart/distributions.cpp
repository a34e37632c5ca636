// Charts that summarise raw rows: histograms and box plots.
#include "chart/loader.h"
#include "sql/quoting.h"

namespace rowan {

Result<> ChartLoader::loadHistogram()
{
    const QString values = u"(SELECT %1 AS v FROM %2)"_s.arg(position(m_spec.x), m_result.scan());
    const Frame extent = TRY(query(u"SELECT count(v), min(v), max(v) FROM "_s + values));
    const qint64 count = extent.at(0, 0).toLongLong();
    if (count == 0)
        return {};
    const double low = extent.at(0, 1).toDouble();
    const double span = extent.at(0, 2).toDouble() - low;
    // The Rice rule for the number of bars, kept to what shows a shape and can still be read.
    const double width =
        span > 0 ? roundStep(span / std::clamp(2 * std::cbrt(double(count)), 10.0, 50.0)) : 1;
    m_data.binWidth = column(m_spec.x).type == ColumnType::Integer ? std::max(1.0, width) : width;
    m_data.binStart = std::floor(low / m_data.binWidth + 1e-9) * m_data.binWidth;
    // The nudge keeps 0.3 out of the bar that ends at 0.30000000000000004.
    const Frame bins = TRY(query(
        u"SELECT greatest(floor((v - %1) / %2 + 1e-9), 0)::BIGINT, count(*) FROM %3 WHERE v IS NOT NULL GROUP BY 1 ORDER BY 1"_s
            .arg(quoteValue(m_data.binStart), quoteValue(m_data.binWidth), values)));
    m_data.yTitle = Tr::tr("Rows");
    auto &points = m_data.series.emplace_back(m_data.yTitle).points;
    for (const QVariantList &bin : bins.rows) {
        while (points.size() <= bin[0].toLongLong()) {
            const double start = m_data.binStart + double(points.size()) * m_data.binWidth;
            m_data.categories << Tr::tr("%1 to under %2")
                                     .arg(formatCell(start, m_data.xStyle),
                                          formatCell(start + m_data.binWidth, m_data.xStyle));
            points.append({.x = double(points.size()), .y = 0});
        }
        points.last().y = bin[1].toDouble();
    }
    if (count < m_result.rowCount)
        m_data.notes << Tr::tr("Leaves out %Ln blank value(s).", nullptr, int(m_result.rowCount - count));
    return {};
}

Result<> ChartLoader::loadBoxes()
{
    constexpr int maxBoxes = 16;
    constexpr int outliersPerSide = 50;
    QStringList selects;
    QStringList measures = m_spec.y;
    if (!m_spec.x.isEmpty())
        measures = measures.first(1);
    for (const QString &name : std::as_const(measures)) {
        selects << u"SELECT %1 AS x, %2 AS y, file_row_number AS r, %3 AS place FROM %4"_s.arg(
            m_spec.x.isEmpty() ? quoteText(humanized(name)) : quoteName(m_spec.x), position(name),
            QString::number(selects.size()), m_result.scan());
    }
    const QString order = column(m_spec.x).type == ColumnType::Text ? u"first"_s : u"x"_s;
    // Tukey's whiskers: a value is an outlier beyond 1.5 times the box's height.
    const QString common =
        u"WITH cells AS (FROM (%1) WHERE y IS NOT NULL), "
        "boxes AS (SELECT *, row_number() OVER (ORDER BY %2) - 1 AS i FROM (SELECT x, quantile_cont(y, [0.25, 0.5, 0.75]) AS q, count(*) AS n, "
        "min(r) + min(place) AS first, count(*) OVER () AS groups FROM cells GROUP BY 1 ORDER BY n DESC, first LIMIT %3)), "
        "marked AS (SELECT b.*, y, r, y BETWEEN q[1] - 1.5 * (q[3] - q[1]) AND q[3] + 1.5 * (q[3] - q[1]) AS inside "
        "FROM cells c JOIN boxes b ON c.x IS NOT DISTINCT FROM b.x) "_s.arg(selects.join(u" UNION ALL "),
                                                                            order, QString::number(maxBoxes));
    const Frame boxes = TRY(query(
        common +
        u"SELECT x, min(y) FILTER (inside), q[1], q[2], q[3], max(y) FILTER (inside), n, groups, i, count(*) FILTER (NOT inside) FROM marked GROUP BY ALL ORDER BY i"_s));
    qint64 outliers = 0;
    for (const QVariantList &row : boxes.rows) {
        m_data.categories << labelFor(row[0], m_data.xStyle);
        m_data.boxes.append(
            {{row[1].toDouble(), row[2].toDouble(), row[3].toDouble(), row[4].toDouble(), row[5].toDouble()},
             row[6].toLongLong()});
        outliers += row[9].toLongLong();
    }
    auto &points = m_data.series.emplace_back(m_data.yTitle).points;
    const QString farthest =
        u"SELECT i, y, r FROM marked WHERE NOT inside QUALIFY row_number() OVER (PARTITION BY i, y > q[2] ORDER BY abs(y - q[2]) DESC) <= %1"_s
            .arg(outliersPerSide);
    if (outliers > 0) {
        const Frame shown = TRY(query(common + farthest));
        for (const QVariantList &row : shown.rows)
            points.append({.x = row[0].toDouble(), .y = row[1].toDouble(), .row = row[2].toLongLong()});
    }
    if (points.size() < outliers)
        m_data.notes << Tr::tr("Showing the %1 farthest of %2 outliers.")
                            .arg(formatCount(points.size()), formatCount(outliers));
    if (const qint64 groups = boxes.at(0, 7).toLongLong(); groups > maxBoxes)
        m_data.notes
            << Tr::tr("Showing the %1 largest of %2 groups.").arg(formatCount(maxBoxes), formatCount(groups));
    return {};
}

} // namespace rowan
