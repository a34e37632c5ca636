#include "tables/profile.h"

#include "engine/engine.h"
#include "sql/quoting.h"

#include <QCache>

#include <mutex>

namespace rowan {

namespace {
constexpr int histogramBins = 16;
constexpr int frequentValues = 12;

Result<> addCounts(const QString &values, const Column &column, ColumnProfile &profile, const Cancel &cancel)
{
    const bool ranged = column.type != ColumnType::Text && column.type != ColumnType::Boolean;
    const Frame counts =
        TRY(engine::query(u"SELECT count(*) - count(v), approx_count_distinct(v), %1, %2 FROM %3"_s.arg(
                              ranged ? u"min(v), max(v)"_s : u"NULL, NULL"_s,
                              column.isNumber() ? u"avg(v)"_s : u"NULL"_s, values),
                          cancel));
    profile = {counts.at(0, 0).toLongLong(), counts.at(0, 1).toLongLong(), counts.at(0, 2), counts.at(0, 3),
               counts.at(0, 4)};
    return {};
}

Result<> addFrequent(const QString &values, ColumnProfile &profile, const Cancel &cancel)
{
    const Frame top = TRY(engine::query(
        u"WITH counted AS MATERIALIZED (SELECT v, count(*) AS n FROM %1 WHERE v IS NOT NULL GROUP BY v) "
        "SELECT v, n, (SELECT count(*) FROM counted) FROM counted ORDER BY n DESC, v LIMIT %2"_s.arg(
            values, QString::number(frequentValues)),
        cancel));
    profile.distinct = top.at(0, 2).toLongLong();
    for (const QVariantList &row : top.rows)
        profile.frequent.append({row[0], row[1].toLongLong()});
    return {};
}

Result<> addHistogram(const QString &values, const Column &column, ColumnProfile &profile,
                      const Cancel &cancel)
{
    const auto position = [&column](const QString &value) {
        return column.isDate() ? u"epoch(%1)"_s.arg(value) : value + u"::DOUBLE"_s;
    };
    const QString low = position(u'(' + quoteValue(profile.minimum) + u')');
    const QString high = position(u'(' + quoteValue(profile.maximum) + u')');
    // Whole numbers get no more bars than they have values, or empty bars would comb the shape.
    const double span = profile.maximum.toDouble() - profile.minimum.toDouble();
    const int bins =
        column.type == ColumnType::Integer ? int(std::min<double>(span + 1, histogramBins)) : histogramBins;
    const Frame counts = TRY(engine::query(
        u"SELECT TRY_CAST(floor((%1 - %2) / (%3 - %2) * %4) AS INTEGER), count(v) FROM %5 GROUP BY 1"_s.arg(
            position(u"v"_s), low, high, QString::number(bins), values),
        cancel));
    profile.histogram.resize(bins);
    for (const QVariantList &row : counts.rows)
        profile.histogram[std::clamp(row[0].toInt(), 0, bins - 1)] += row[1].toLongLong();
    return {};
}

Result<ColumnProfile> compute(const Table &table, int index, ProfileDepth depth, const Cancel &cancel)
{
    const Column &column = table.columns[index];
    const QString values = u"(SELECT %1 AS v FROM %2)"_s.arg(quoteName(column.name), table.scan());
    ColumnProfile profile;
    if (depth == ProfileDepth::Brief) {
        TRY(addCounts(values, column, profile, cancel));
        if (!profile.minimum.isValid() && profile.distinct <= ColumnProfile::exactDistinctUpTo)
            TRY(addFrequent(values, profile, cancel));
        return profile;
    }
    profile = TRY(profileColumn(table, index, ProfileDepth(int(depth) - 1), cancel));
    if (depth == ProfileDepth::Shape && (column.isNumber() || column.isDate()) && profile.minimum.isValid())
        TRY(addHistogram(values, column, profile, cancel));
    if (depth == ProfileDepth::Thorough && profile.frequent.isEmpty())
        TRY(addFrequent(values, profile, cancel));
    return profile;
}
} // namespace

Result<ColumnProfile> profileColumn(const Table &table, int column, ProfileDepth depth, const Cancel &cancel)
{
    static std::mutex mutex;
    static QCache<QString, ColumnProfile> remembered(20'000);
    const QString key = u"%1:%2:%3"_s.arg(table.file(), QString::number(column), QString::number(int(depth)));
    if (const std::scoped_lock lock(mutex); const ColumnProfile *known = remembered.object(key))
        return *known;
    ColumnProfile profile = TRY(compute(table, column, depth, cancel));
    const std::scoped_lock lock(mutex);
    remembered.insert(key, new ColumnProfile(profile));
    return profile;
}

} // namespace rowan
