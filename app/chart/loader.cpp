#include "chart/loader.h"

#include "chart/fit.h"
#include "engine/engine.h"
#include "sql/quoting.h"

namespace rowan {

namespace {
/// As many as the palette can tell apart.
constexpr int maxSeries = 8;
} // namespace

bool ChartData::isEmpty() const
{
    const auto blank = [](const Series &one) {
        return std::ranges::all_of(one.points, [](const Point &point) { return std::isnan(point.y); });
    };
    return boxes.isEmpty() && std::ranges::all_of(series, blank);
}

double roundStep(double rough)
{
    const double power = std::pow(10, std::floor(std::log10(rough)));
    for (const double factor : {1, 2, 5}) {
        if (factor * power >= rough * (1 - 1e-9))
            return factor * power;
    }
    return 10 * power;
}

Result<ChartData> loadChart(const Table &result, const ChartSpec &spec, const std::optional<QRectF> &window,
                            const Cancel &cancel)
{
    return ChartLoader(result, spec, window, cancel).load();
}

ChartLoader::ChartLoader(const Table &result, const ChartSpec &spec, std::optional<QRectF> window,
                         Cancel cancel)
    : m_result(result), m_spec(spec), m_window(window), m_cancel(std::move(cancel))
{
}

Result<ChartData> ChartLoader::load()
{
    // These rows only decide how values are written, so a wide result can do with fewer.
    m_head = TRY(readRows(m_result, 0, m_result.columns.size() > 50 ? 20 : 400, m_cancel));
    m_data.spec = m_spec;
    m_data.xStyle = style(m_spec.x);
    m_data.yStyle = style(m_spec.y.value(0));
    m_data.colorStyle = style(m_spec.color);
    m_data.xTitle = humanized(m_spec.x);
    m_data.yTitle = m_spec.y.size() == 1 ? humanized(m_spec.y[0]) : QString();
    m_data.colorTitle = humanized(m_spec.color);
    if (std::ranges::any_of(m_spec.y, [this](const QString &name) {
            return !column(name).meaning.measuresLike(m_data.yStyle.meaning);
        }))
        m_data.yStyle.meaning = {};
    // A mark may be the mean of several rows.
    m_data.yStyle.meaning.places = m_data.colorStyle.meaning.places = -1;

    if (m_result.rowCount > 0)
        TRY(loadMarks());
    if (!m_spec.xTitle.isEmpty())
        m_data.xTitle = m_spec.xTitle;
    if (!m_spec.yTitle.isEmpty())
        m_data.yTitle = m_spec.yTitle;
    m_data.notes.removeDuplicates();
    return m_data;
}

Result<> ChartLoader::loadMarks()
{
    switch (m_spec.type) {
    case ChartType::Bar:
    case ChartType::Pie:
        return loadCategories();
    case ChartType::Line:
    case ChartType::Area:
        return loadLines();
    case ChartType::Scatter:
    case ChartType::Map:
        return loadPoints();
    case ChartType::Histogram:
        return loadHistogram();
    case ChartType::Box:
        return loadBoxes();
    case ChartType::Heatmap:
        return loadHeatmap();
    case ChartType::Regions:
        break;
    }
    return loadRegions();
}

Result<Frame> ChartLoader::query(const QString &sql) const
{
    return engine::query(sql, m_cancel);
}

Column ChartLoader::column(const QString &name) const
{
    return m_result.columns.value(indexOf(m_result.columns, name));
}

CellStyle ChartLoader::style(const QString &name) const
{
    const int index = indexOf(m_result.columns, name);
    return index < 0 ? CellStyle() : styleOf(m_head, index);
}

QString ChartLoader::labelFor(const QVariant &value, const CellStyle &style) const
{
    return value.isNull() ? Tr::tr("(blank)") : formatCell(value, style).simplified();
}

QString ChartLoader::position(const QString &name) const
{
    if (name.isEmpty())
        return u"NULL::DOUBLE"_s;
    const QString value = (column(name).isDate() ? u"epoch(%1)"_s : u"%1::DOUBLE"_s).arg(quoteName(name));
    return column(name).type == ColumnType::Decimal ? u"if(isfinite(%1), %1, NULL)"_s.arg(value) : value;
}

bool ChartLoader::adds() const
{
    const QStringList values =
        m_spec.type == ChartType::Heatmap && !m_spec.color.isEmpty() ? QStringList{m_spec.color} : m_spec.y;
    return m_spec.type == ChartType::Pie || m_spec.stacked ||
           std::ranges::all_of(values,
                               [this](const QString &name) { return m_spec.additive.contains(name); });
}

void ChartLoader::noteMerged()
{
    m_data.notes << (adds() ? Tr::tr("Rows with the same “%1” are summed.")
                            : Tr::tr("Rows with the same “%1” are averaged."))
                        .arg(m_spec.x);
}

Result<QString> ChartLoader::longRows(const QString &x, const QString &extra)
{
    const auto select = [&](const QString &y, const QString &series) {
        return u"SELECT %1 AS x, %2 AS y, %3 AS s, file_row_number AS r%4 FROM %5"_s.arg(
            x, position(y), series, extra, m_result.scan());
    };
    if (m_spec.series.isEmpty()) {
        QStringList selects;
        for (const QString &name : m_spec.y.mid(0, maxSeries)) {
            selects << select(name, QString::number(m_data.series.size()));
            m_data.series.append({humanized(name)});
        }
        if (m_spec.y.size() > maxSeries)
            m_data.notes << Tr::tr("Showing the first %1 of %2 columns.").arg(maxSeries).arg(m_spec.y.size());
        return u'(' + selects.join(u" UNION ALL ") + u')';
    }
    const QString key = quoteName(m_spec.series);
    const bool places = m_spec.type == ChartType::Scatter || m_spec.type == ChartType::Map;
    Frame largest = TRY(query(
        u"SELECT %1, min(file_row_number), count(*) OVER () FROM %2 GROUP BY 1 ORDER BY %3 DESC, 2 LIMIT %4"_s
            .arg(key, m_result.scan(), places ? u"count(*)"_s : u"sum(abs(%1))"_s.arg(position(m_spec.y[0])),
                 QString::number(maxSeries))));
    const qint64 others =
        largest.at(0, 2).toLongLong() > maxSeries ? largest.at(0, 2).toLongLong() - maxSeries + 1 : 0;
    if (others > 0)
        largest.rows.removeLast();
    std::ranges::sort(largest.rows, {}, [](const QVariantList &row) { return row[1].toLongLong(); });
    QString cases = u"CASE"_s;
    for (const QVariantList &row : std::as_const(largest.rows)) {
        cases += u" WHEN %1 IS NOT DISTINCT FROM %2 THEN %3"_s.arg(key, quoteValue(row[0]),
                                                                   QString::number(m_data.series.size()));
        m_data.series.append({labelFor(row[0], style(m_spec.series))});
    }
    if (others > 0) {
        m_data.series.append({Tr::tr("Other")});
        const QString note =
            adds() ? Tr::tr("“Other” is the sum of %1 more.") : Tr::tr("“Other” is the mean of %1 more.");
        m_data.notes << (places ? Tr::tr("“Other” holds %1 more.") : note).arg(formatCount(others));
    }
    return u'(' + select(m_spec.y[0], cases + u" ELSE %1 END"_s.arg(m_data.series.size() - 1)) + u')';
}

} // namespace rowan
