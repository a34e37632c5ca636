#pragma once

#include "base/json.h"

#include <QVariant>

namespace rowan {

enum class ColumnType { Text, Integer, Decimal, Boolean, Date, Timestamp, Time };

struct Column
{
    QString name;
    ColumnType type = ColumnType::Text;
    /// As written in the source, such as "$" or "%".
    QString unit;

    bool isNumber() const { return type == ColumnType::Integer || type == ColumnType::Decimal; }
    bool isDate() const { return type == ColumnType::Date || type == ColumnType::Timestamp; }
    bool operator==(const Column &) const = default;
};
ROWAN_JSON(Column, name, type, unit)

/// A few rows in memory. A cell is null, or a QString, qint64, double, bool, QDate, QTime or UTC QDateTime.
struct Frame
{
    QList<Column> columns;
    QList<QVariantList> rows;

    /// Null when out of range.
    QVariant at(qsizetype row, qsizetype column) const { return rows.value(row).value(column); }
};

/// The position of a column, an exact match first and then in any case; -1 if there is none.
int indexOf(const QList<Column> &columns, const QString &name);
QStringList namesOf(const QList<Column> &columns);
QString sqlType(ColumnType type);

/// A cell for programs: ISO dates, and null for NaN and infinity.
Json toJson(const QVariant &cell);
Json rowsToJson(const Frame &frame);

} // namespace rowan
