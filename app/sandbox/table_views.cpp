#include "sandbox/table_views.h"

#include "sql/quoting.h"

#include <QRegularExpression>

namespace rowan {

Result<TableViews> TableViews::create(std::shared_ptr<Database> database, const Json &tables)
{
    TableViews views;
    views.m_database = std::move(database);
    views.m_tables = tables;
    TRY(views.use(Width::Stored));
    return views;
}

Result<> TableViews::use(Width width, bool hugeIntegers)
{
    // A percentile in whole percent needs two more places, and one in hundredths of a percent four.
    constexpr int morePlaces = 4;
    if (std::exchange(m_used, std::pair(width, hugeIntegers)) == std::pair(width, hugeIntegers))
        return {};
    QStringList statements;
    for (const Json &table : m_tables) {
        const QString scan = parquetScan(textAt(table, "file"));
        QStringList casts;
        const QList<Column> columns = width == Width::Stored
                                          ? QList<Column>()
                                          : TRY(m_database->query(u"FROM %1 LIMIT 0"_s.arg(scan))).columns;
        const bool hasDecimals = std::ranges::any_of(columns, &Column::exactPlaces);
        for (const Column &column : columns) {
            QString type;
            if (width == Width::Narrow && hasDecimals && column.type == ColumnType::Integer)
                type = u"INTEGER"_s;
            else if (hugeIntegers && column.type == ColumnType::Integer)
                type = width == Width::Floating ? u"DOUBLE"_s : u"HUGEINT"_s;
            else if (width != Width::Narrow && column.exactPlaces > 0)
                type = width == Width::Wide && column.exactPlaces <= 8
                           ? u"DECIMAL(32,%1)"_s.arg(column.exactPlaces + morePlaces)
                           : u"DOUBLE"_s;
            if (!type.isEmpty())
                casts << u"%1::%2 AS %1"_s.arg(quoteName(column.name), type);
        }
        statements << u"CREATE OR REPLACE VIEW %1 AS SELECT *%2 FROM %3"_s.arg(
            quoteName(textAt(table, "name")),
            casts.isEmpty() ? QString() : u" REPLACE (%1)"_s.arg(casts.join(u',')), scan);
    }
    if (!statements.isEmpty())
        TRY(m_database->query(statements.join(u';')));
    return {};
}

Result<Json> TableViews::run(const QString &sql, const std::function<Result<Json>()> &query)
{
    static const QRegularExpression interpolates(uR"(\b(median|mad|quantile_cont|percentile_cont)\s*\()"_s,
                                                 QRegularExpression::CaseInsensitiveOption);
    // Within try(), an overflow would pass for a blank.
    static const QRegularExpression sumsProduct(uR"(\A(?!.*\btry\s*\().*\b(sum|avg)\s*\([^()*]+\*)"_s,
                                                QRegularExpression::CaseInsensitiveOption |
                                                    QRegularExpression::DotMatchesEverythingOption);
    static const QRegularExpression outgrew(
        u"^(Out of Range|Conversion) Error: .*(DECIMAL|HUGEINT|Overflow in \\w+ of INT)"_s);
    bool hugeIntegers = false;
    const Width usual = sql.contains(sumsProduct) ? Width::Narrow : Width::Stored;
    for (Width width = sql.contains(interpolates) ? Width::Wide : usual;; width = Width(int(width) + 1)) {
        TRY(use(width, hugeIntegers));
        Result<Json> result = query();
        if (result || width == Width::Floating ||
            (width != Width::Narrow && !result.error().message.contains(outgrew)))
            return result;
        hugeIntegers =
            hugeIntegers || (width != Width::Narrow && result.error().message.contains(u" of INT"));
    }
}

} // namespace rowan
