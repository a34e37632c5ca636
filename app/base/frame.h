#pragma once

#include "base/meaning.h"

#include <QVariant>

namespace rowan {

enum class ColumnType { Text, Integer, Decimal, Boolean, Date, Timestamp, Time };

struct Column
{
    QString name;
    ColumnType type = ColumnType::Text;
    Meaning meaning;
    /// A Decimal column is stored exactly with this many places, or as floating point if it is 0.
    int exactPlaces = 0;
    /// What its source says it holds, such as a survey's question.
    QString label;
    /// Rowan made it from what stood around the source's own columns: sections, flags, groups.
    bool added = false;

    bool isNumber() const { return type == ColumnType::Integer || type == ColumnType::Decimal; }
    bool isDate() const { return type == ColumnType::Date || type == ColumnType::Timestamp; }
    bool operator==(const Column &) const = default;
};
void to_json(Json &json, const Column &column);   // NOLINT(readability-identifier-naming): nlohmann names it.
void from_json(const Json &json, Column &column); // NOLINT(readability-identifier-naming): likewise.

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
QString sqlType(const Column &column);

/// A cell for programs: ISO dates, and null for NaN and infinity.
Json toJson(const QVariant &cell);
Json rowsToJson(const Frame &frame);

} // namespace rowan
