#include "tables/row_view.h"

#include "base/format.h"
#include "engine/engine.h"
#include "engine/parquet_writer.h"
#include "import/cells/cell.h"
#include "sql/quoting.h"

#include <QLocale>
#include <QRegularExpression>
#include <QTimeZone>

namespace rowan {

namespace {
QString containsTest(const Column &column, const QString &text)
{
    const QString name = quoteName(column.name);
    return u"contains(%1, %2)"_s.arg(column.type == ColumnType::Text ? u"lower(%1)"_s.arg(name)
                                                                     : name + u"::VARCHAR"_s,
                                     quoteText(text.toLower()));
}

QString filterTest(const Column &column, const ColumnFilter &filter)
{
    using Test = ColumnFilter::Test;
    // A day given for a column of moments means that whole day.
    const bool byDay = column.type == ColumnType::Timestamp && filter.value.typeId() == QMetaType::QDate;
    const QString name = quoteName(column.name) + (byDay ? u"::DATE"_s : QString());
    const QString value = quoteValue(filter.value);
    switch (filter.test) {
    case Test::Contains:
        return containsTest(column, filter.value.toString());
    case Test::Equals:
        return name + u" = "_s + value;
    case Test::NotEquals:
        return name + u" IS DISTINCT FROM "_s + value;
    case Test::AtLeast:
        return name + u" >= "_s + value;
    case Test::AtMost:
        return name + u" <= "_s + value;
    case Test::Between:
        return u"%1 BETWEEN %2 AND %3"_s.arg(name, value, quoteValue(filter.upper));
    case Test::Blank:
        return name + u" IS NULL"_s;
    case Test::NotBlank:
        break;
    }
    return name + u" IS NOT NULL"_s;
}

/// For text with a month's name in it: whether the date, as the grid shows it, holds that text.
std::optional<QString> shownDateTest(const Column &column, const QString &text)
{
    static const QRegularExpression digits(u"\\d+"_s);
    const QString words = QString(text).remove(digits).toLower();
    QStringList months;
    bool named = false;
    for (int month = 1; month <= 12; ++month) {
        const QString shown = formatCell(QDate(1999, month, 28), {.grain = DateGrain::Day}).toLower();
        named = named || QString(shown).remove(digits).contains(words);
        months << quoteText(shown);
    }
    if (!named || (words.size() < 3 && words == text))
        return std::nullopt;
    return u"contains(replace(replace(replace([%1][month(%2)], '1999', '#'), '28', day(%2)::VARCHAR), '#', year(%2)::VARCHAR), %3)"_s
        .arg(months.join(u','), quoteName(column.name), quoteText(text.toLower()));
}

QString searchTest(const Table &table, const QString &text)
{
    // Turning numbers and dates into text is slow, so it is done only when they could match.
    static const QRegularExpression figures(u"^[-0-9.: ]+$"_s);
    QStringList tests;
    // People search for what they see: "$1,200" and "11 Jan 2021".

    for (const Column &column : table.columns) {
        const QString bare = column.isNumber() ? QString(text)
                                                     .remove(column.meaning.unit)
                                                     .remove(QLocale().groupSeparator())
                                                     .replace(QLocale().decimalPoint(), u"."_s)
                                                     .trimmed()
                                               : text;
        if (column.type == ColumnType::Text || (column.type != ColumnType::Boolean && bare.contains(figures)))
            tests << containsTest(column, bare);
        else if (const auto test = column.isDate() ? shownDateTest(column, text) : std::nullopt)
            tests << *test;
    }
    // A list keeps the expression shallow however wide the table is.
    if (tests.size() > 100)
        return u"list_bool_or([%1])"_s.arg(tests.join(u','));
    return tests.isEmpty() ? u"false"_s : u'(' + tests.join(u" OR ") + u')';
}

Result<Table> numbersAsTable(std::span<const quint32> numbers, const Cancel &cancel)
{
    Table table{.folder = TRY(Folder::temporary()), .stem = u"rows"_s};
    const BatchSource source = [&numbers]() -> Result<ColumnBatch> {
        ColumnBatch batch;
        if (!numbers.empty())
            batch.emplace_back(ColumnType::Integer);
        for (; !numbers.empty() && batch[0].size() < 100'000; numbers = numbers.subspan(1))
            batch[0].appendInteger(numbers[0]);
        return batch;
    };
    TRY(writeParquet(*TRY(engine::database()), {{u"wanted"_s, ColumnType::Integer}}, source, table.file(), 8,
                     cancel));
    return table;
}

QString inListedOrder(const Table &table, const QString &selectList, const Table &numbers)
{
    return u"SELECT %1 FROM %2 t JOIN %3 n ON t.file_row_number = n.wanted ORDER BY n.file_row_number"_s.arg(
        selectList, table.scan(), numbers.scan());
}
} // namespace

QVariant parseFilterValue(const QString &text, ColumnType type)
{
    const QByteArray bytes = text.toUtf8();
    const Cell cell{QByteArrayView(bytes)};
    const Column column{.type = type};
    if (type == ColumnType::Text)
        return text;
    if (column.isNumber() && cell.kind == CellKind::Number) {
        const bool comma =
            !cell.number.point.valid || (cell.number.comma.valid && QLocale().decimalPoint() == u",");
        const Number::Value &value = comma ? cell.number.comma : cell.number.point;
        return value.whole ? QVariant(value.integer) : QVariant(value.real);
    }
    const QTime time = QTime::fromMSecsSinceStartOfDay(int(cell.moment.microseconds / 1000));
    if (column.isDate() && cell.kind == CellKind::Date) {
        const bool monthFirst = cell.moment.dayFirst == Moment::none ||
                                (cell.moment.monthFirst != Moment::none &&
                                 QLocale().dateFormat(QLocale::ShortFormat).startsWith(u'M'));
        const QDate day =
            QDate(1970, 1, 1).addDays(monthFirst ? cell.moment.monthFirst : cell.moment.dayFirst);
        return cell.moment.hasTime ? QVariant(QDateTime(day, time, QTimeZone::UTC)) : QVariant(day);
    }
    if (type == ColumnType::Time && cell.kind == CellKind::Time)
        return time;
    return type == ColumnType::Boolean && cell.kind == CellKind::Boolean ? QVariant(cell.truth) : QVariant();
}

QString conditionOf(const Table &table, const RowView &view)
{
    QStringList tests;
    for (const auto &[column, filter] : view.filters)
        tests << filterTest(table.columns[column], filter);
    if (!view.search.isEmpty())
        tests << searchTest(table, view.search);
    return tests.join(u" AND ");
}

Result<RowNumbers> findRows(const Table &table, const RowView &view, std::optional<qint64> limit,
                            const Cancel &cancel)
{
    QStringList tests{conditionOf(table, view)};
    tests.removeAll(QString());
    if (tests.isEmpty() && view.sortColumn < 0)
        return view.only;
    const Table only = view.only ? TRY(numbersAsTable(*view.only, cancel)) : Table();
    if (view.only)
        tests << u"file_row_number IN (SELECT wanted FROM %1)"_s.arg(only.scan());

    QStringList order;
    if (view.sortColumn >= 0) {
        const Column &column = table.columns[view.sortColumn];
        const QString key = column.type == ColumnType::Text ? u"lower(%1)"_s.arg(quoteName(column.name))
                                                            : quoteName(column.name);
        order << key + (view.descending ? u" DESC"_s : QString()) + u" NULLS LAST"_s;
    }
    if (view.sortColumn >= 0 || view.only)
        order << u"1"_s;
    QString sql = u"SELECT file_row_number::UINTEGER FROM "_s + table.scan();
    if (!tests.isEmpty())
        sql += u" WHERE "_s + tests.join(u" AND ");
    if (!order.isEmpty())
        sql += u" ORDER BY "_s + order.join(u',');
    if (limit)
        sql += u" LIMIT %1"_s.arg(*limit);
    const bool largeSort = view.sortColumn >= 0 && !limit && table.rowCount > 1'000'000;
    return std::make_shared<const std::vector<quint32>>(
        TRY(largeSort ? engine::sortRowNumbers(sql, cancel)
                      : TRY(engine::database())->queryRowNumbers(sql, cancel)));
}

Result<Frame> fetchRows(const Table &table, const RowNumbers &rows, qint64 first, qint64 count,
                        const QList<int> &columns, const Cancel &cancel)
{
    QStringList names;
    Frame frame;
    for (const int column : columns) {
        frame.columns.append(table.columns[column]);
        names << u"t."_s + quoteName(table.columns[column].name);
    }
    const QString select =
        u"SELECT %1, file_row_number FROM %2 t WHERE file_row_number "_s.arg(names.join(u','), table.scan());
    if (!rows) {
        frame.rows =
            TRY(engine::query(select + u"BETWEEN %1 AND %2"_s.arg(first).arg(first + count - 1), cancel))
                .rows;
        for (QVariantList &row : frame.rows)
            row.removeLast();
        return frame;
    }
    const auto wanted = std::span(*rows).subspan(std::min(size_t(first), rows->size()));
    QHash<qint64, qsizetype> places;
    QStringList numbers;
    for (const quint32 number : wanted.first(std::min(size_t(count), wanted.size()))) {
        places.insert(number, numbers.size());
        numbers << QString::number(number);
    }
    if (numbers.isEmpty())
        return frame;
    frame.rows.resize(numbers.size(), QVariantList(columns.size()));
    for (QVariantList &row : TRY(engine::query(select + u"IN (%1)"_s.arg(numbers.join(u',')), cancel)).rows) {
        const qsizetype place = places.value(row.takeLast().toLongLong());
        frame.rows[place] = std::move(row);
    }
    return frame;
}

Result<Table> keepRows(const Table &table, const RowNumbers &rows, const Cancel &cancel)
{
    if (!rows)
        return table;
    const Table numbers = TRY(numbersAsTable(*rows, cancel));
    return withRowsOf(table, inListedOrder(table, u"t.*"_s, numbers), cancel);
}

} // namespace rowan
