// Charts whose marks stand for labels: bars, pies, heatmaps and filled regions.
#include "chart/atlas.h"
#include "chart/loader.h"
#include "sql/quoting.h"

namespace rowan {

namespace {
constexpr int maxBars = 20;
constexpr int maxOrderedBars = 120;
constexpr int maxCurveSteps = 3000;
constexpr int maxSlices = 8;
constexpr int maxCells = 60;
constexpr int maxRegions = 5000;

QString orderBy(ChartSpec::Order order, bool inTime)
{
    switch (order) {
    case ChartSpec::Order::Descending:
        return u"total DESC NULLS LAST, first"_s;
    case ChartSpec::Order::Ascending:
        return u"total NULLS LAST, first"_s;
    case ChartSpec::Order::ByLabel:
        return u"x"_s;
    case ChartSpec::Order::AsResult:
        break;
    }
    return inTime ? u"x"_s : u"first"_s;
}
} // namespace

Result<> ChartLoader::loadCategories()
{
    const QString rows = TRY(longRows(quoteName(m_spec.x)));
    const QString groups =
        u"(SELECT x, min(r) AS first, %1(y) AS total FROM %2 GROUP BY x)"_s.arg(mergeFunction(), rows);
    const Frame shape = TRY(query(
        u"SELECT count(*), bool_and(total >= before), bool_and(total <= before) FROM (SELECT total, lag(total) OVER (ORDER BY first) AS before FROM %1)"_s
            .arg(groups)));
    const qint64 count = shape.at(0, 0).toLongLong();
    const bool pie = m_spec.type == ChartType::Pie;
    const bool ranked = shape.at(0, 1).toBool() || shape.at(0, 2).toBool();
    const bool curve = m_spec.type == ChartType::Line || m_spec.type == ChartType::Area;
    const bool sequence = column(m_spec.x).isDate() || (column(m_spec.x).isNumber() && !ranked);
    const int most = pie ? maxSlices : (curve ? maxCurveSteps : (sequence ? maxOrderedBars : maxBars));
    const qint64 kept = count <= most ? count : most - 1;
    // A result in rising order asks for its smallest values; any other, for its largest.
    const bool smallest = m_spec.order == ChartSpec::Order::Ascending ||
                          (m_spec.order == ChartSpec::Order::AsResult && shape.at(0, 1).toBool());
    const QString picked =
        u"(SELECT x, row_number() OVER (ORDER BY %1) - 1 AS c FROM (FROM %2 ORDER BY %3 NULLS LAST, first LIMIT %4))"_s
            .arg(orderBy(m_spec.order, column(m_spec.x).isDate()), groups,
                 curve ? u"first"_s : (smallest && !pie ? u"total"_s : u"abs(total) DESC"_s),
                 QString::number(kept));
    const Frame marks = TRY(query(
        u"SELECT coalesce(c, %1), s, %2(y), min(r), count(*), any_value(k.x) FROM %3 d LEFT JOIN %4 k ON d.x IS NOT DISTINCT FROM k.x GROUP BY 1, 2 ORDER BY 1"_s
            .arg(QString::number(kept), mergeFunction(), rows, picked)));

    for (const QVariantList &mark : marks.rows) {
        const qint64 category = mark[0].toLongLong();
        const bool merged = mark[4].toLongLong() > 1;
        // A line is a sequence, in which "Other" has no place.
        if (curve && category == kept)
            continue;
        if (pie && mark[2].toDouble() < 0)
            m_data.notes << Tr::tr("Leaves out negative values.");
        if (category == m_data.categories.size())
            m_data.categories << (category == kept ? Tr::tr("Other") : labelFor(mark[5], m_data.xStyle));
        auto &series = m_data.series[mark[1].toInt()];
        series.points.append(
            {.x = double(category), .y = numberOrGap(mark[2]), .row = merged ? -1 : mark[3].toLongLong()});
        if (merged && category < kept && series.name != Tr::tr("Other"))
            noteMerged();
    }
    if (kept < count && curve)
        m_data.notes << Tr::tr("Showing the first %1 of %2.").arg(formatCount(kept), formatCount(count));
    else if (kept < count)
        m_data.notes << (adds() ? Tr::tr("“Other” is the sum of %1 more.")
                                : Tr::tr("“Other” is the mean of %1 more."))
                            .arg(formatCount(count - kept));
    return {};
}

Result<> ChartLoader::loadHeatmap()
{
    const bool matrix = m_spec.color.isEmpty();
    QStringList selects;
    for (const QString &name : m_spec.y.mid(0, maxCells)) {
        selects << u"SELECT %1 AS x, %2 AS y, %3 AS v, file_row_number AS r, %4 AS place FROM %5"_s.arg(
            matrix ? quoteText(name) : quoteName(m_spec.x), quoteName(matrix ? m_spec.x : name),
            position(matrix ? name : m_spec.color), QString::number(selects.size()), m_result.scan());
    }
    const auto rank = [&](const QString &axis, const QString &name) {
        const bool sorted = !matrix && column(name).type != ColumnType::Text;
        return u"(SELECT %1, row_number() OVER (ORDER BY %2) - 1 AS i, count(*) OVER () AS n FROM cells GROUP BY 1)"_s
            .arg(axis, sorted ? axis : u"min(place), min(r)"_s);
    };
    const Frame cells = TRY(query(
        u"WITH cells AS (%1) SELECT a.i, b.i, %2(v), min(r), count(*), any_value(a.x), any_value(b.y), any_value(a.n), any_value(b.n) FROM cells c "
        "JOIN %3 a ON c.x IS NOT DISTINCT FROM a.x JOIN %4 b ON c.y IS NOT DISTINCT FROM b.y WHERE a.i < %5 AND b.i < %5 GROUP BY 1, 2"_s
            .arg(selects.join(u" UNION ALL "), mergeFunction(), rank(u"x"_s, m_spec.x),
                 rank(u"y"_s, m_spec.y[0]), QString::number(maxCells))));

    const qint64 across = std::max<qint64>(cells.at(0, 7).toLongLong(), matrix ? m_spec.y.size() : 0);
    const qint64 down = cells.at(0, 8).toLongLong();
    m_data.categories.resize(std::min<qint64>(across, maxCells));
    m_data.rowCategories.resize(std::min<qint64>(down, maxCells));
    auto &points = m_data.series.emplace_back().points;
    for (const QVariantList &cell : cells.rows) {
        m_data.categories[cell[0].toInt()] = labelFor(cell[5], matrix ? CellStyle() : m_data.xStyle);
        m_data.rowCategories[cell[1].toInt()] = labelFor(cell[6], matrix ? m_data.xStyle : m_data.yStyle);
        points.append({.x = cell[0].toDouble(),
                       .y = cell[1].toDouble(),
                       .color = numberOrGap(cell[2]),
                       .row = cell[4] == 1 ? cell[3].toLongLong() : -1});
        if (cell[4] != 1)
            noteMerged();
    }
    if (across > maxCells || down > maxCells)
        m_data.notes << Tr::tr("Showing the first %1 × %2 of %3 × %4 cells.")
                            .arg(m_data.categories.size())
                            .arg(m_data.rowCategories.size())
                            .arg(formatCount(across), formatCount(down));
    if (matrix) {
        m_data.colorStyle = m_data.yStyle;
        m_data.xTitle.clear();
    }
    return {};
}

Result<> ChartLoader::loadRegions()
{
    constexpr qsizetype listed = 6;
    const Frame values = TRY(query(
        u"SELECT %1::VARCHAR, %2(%3), min(file_row_number), count(*) FROM %4 WHERE %1 IS NOT NULL GROUP BY 1 ORDER BY 3 LIMIT %5"_s
            .arg(quoteName(m_spec.x), mergeFunction(), position(m_spec.y[0]), m_result.scan(),
                 QString::number(maxRegions))));
    QStringList names;
    for (const QVariantList &row : values.rows)
        names << row[0].toString().simplified();
    const QList<const Region *> regions = matchRegions(names);
    auto &points = m_data.series.emplace_back().points;
    QStringList unmatched;
    for (qsizetype index = 0; index < names.size(); ++index) {
        const QVariantList &row = values.rows[index];
        // Two spellings of one place cannot both be drawn.
        if (!regions[index] || regions.indexOf(regions[index]) < index) {
            unmatched << shortened(names[index], 30);
            continue;
        }
        points.append({.y = 0,
                       .color = numberOrGap(row[1]),
                       .row = row[3] == 1 ? row[2].toLongLong() : -1,
                       .label = names[index],
                       .region = regions[index]});
        if (row[3] != 1)
            noteMerged();
    }
    if (unmatched.size() > listed)
        unmatched = unmatched.first(listed) << Tr::tr("%1 more").arg(formatCount(unmatched.size() - listed));
    if (!unmatched.isEmpty())
        m_data.notes << Tr::tr("Not on the map: %1.").arg(unmatched.join(u", "));
    m_data.colorStyle = m_data.yStyle;
    m_data.colorTitle = m_data.yTitle;
    return {};
}

} // namespace rowan
