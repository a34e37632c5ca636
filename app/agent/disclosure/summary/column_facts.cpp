#include "agent/disclosure/summary/column_facts.h"

#include "base/format.h"
#include "engine/engine.h"
#include "sql/quoting.h"
#include "tables/personal_data.h"

#include <QCache>

#include <mutex>

namespace rowan::summary {

namespace {
QString roughly(const QVariant &cell)
{
    if (cell.typeId() == QMetaType::QDate || cell.typeId() == QMetaType::QDateTime)
        return toMoment(cell).toString(u"yyyy-MM");
    if (cell.typeId() == QMetaType::QTime)
        return cell.toTime().toString(u"HH':00'");
    // Rounded, a year would be no year.
    const bool isYear =
        cell.typeId() == QMetaType::LongLong && cell.toLongLong() >= 1900 && cell.toLongLong() <= 2100;
    return QString::number(isYear ? cell.toDouble() : roundedTo(cell.toDouble(), 2), 'g', 12);
}

Result<QString> findRange(const Table &table, int column, const Cancel &cancel)
{
    const Frame ends = TRY(
        engine::query(u"SELECT min(%1, %2)[%2], max(%1, %2)[%2], count(%1) FROM %3"_s.arg(
                          quoteName(table.columns[column].name), QString::number(leastRows), table.scan()),
                      cancel));
    if (ends.at(0, 2).toLongLong() < 2 * leastRows)
        return QString();
    return u"about %1 to %2"_s.arg(roughly(ends.at(0, 0)), roughly(ends.at(0, 1)));
}
} // namespace

Result<bool> isLabelColumn(const Table &table, int column, const QStringList &further, const Cancel &cancel)
{
    const ColumnProfile profile = TRY(profileColumn(table, column, ProfileDepth::Brief, cancel));
    QStringList values = further;
    for (const auto &entry : profile.frequent)
        values << entry.first.toString();
    values.removeDuplicates();
    return holdsLabels(table, column, values, profile.distinct);
}

Result<QString> roughRange(const Table &table, int column, const Cancel &cancel)
{
    const Column &described = table.columns[column];
    if (described.type == ColumnType::Text || described.type == ColumnType::Boolean ||
        isIdentifierName(described.name) || senseOfColumn(table, column) == HeaderSense::Personal)
        return QString();
    // Each question describes the tables again.
    static std::mutex mutex;
    static QCache<QString, QString> remembered(20'000);
    const QString key = table.file() + u':' + QString::number(column);
    if (const std::scoped_lock lock(mutex); const QString *known = remembered.object(key))
        return *known;
    QString range = TRY(findRange(table, column, cancel));
    const std::scoped_lock lock(mutex);
    remembered.insert(key, new QString(range));
    return range;
}

double roundedTo(double value, int digits)
{
    return QString::number(value, 'g', digits).toDouble();
}

} // namespace rowan::summary
