#include "tables/long_form.h"

#include "base/vocabulary.h"
#include "engine/engine.h"
#include "engine/parquet_writer.h"
#include "import/cells/header_meaning.h"
#include "import/cells/period.h"
#include "sql/quoting.h"

namespace rowan {

namespace {
/// A column of the long form, with its SQL for each period.
struct Turned
{
    Column column;
    QStringList values;
};

Turned periodsOf(const QList<NamedPeriod> &periods)
{
    using Grain = NamedPeriod::Grain;
    const Grain first = periods[0].grain;
    const Grain grain =
        std::ranges::all_of(periods, [first](const NamedPeriod &period) { return period.grain == first; })
            ? first
            : Grain::Other;
    Turned turned{
        {grain == Grain::Year ? u"year"_s : (grain == Grain::MonthName ? u"month"_s : u"period"_s)}};
    turned.column.meaning.kind =
        grain == Grain::Year || grain == Grain::Date ? Meaning::Kind::Moment : Meaning::Kind::Category;
    for (const NamedPeriod &period : periods)
        turned.values << (grain == Grain::Year ? period.text + u"::BIGINT"_s
                                               : (grain == Grain::Date ? quoteValue(period.day) + u"::DATE"_s
                                                                       : quoteText(period.text)));
    return turned;
}

/// The period, then a column of figures for each thing measured ("Men 2020", "Women 2020"), then their flags.
QList<Turned> turnedColumns(const Table &table, const QList<int> &across)
{
    QList<NamedPeriod> periods;
    QStringList measures;
    QHash<std::pair<QString, QString>, int> columns;
    for (const int column : across) {
        const NamedPeriod period = periodIn(table.columns[column].name).value_or(NamedPeriod());
        if (!std::ranges::contains(periods, period.text, &NamedPeriod::text))
            periods << period;
        if (!measures.contains(period.rest))
            measures << period.rest;
        columns[{period.rest, period.text}] = column;
    }
    QList<Turned> turned{periodsOf(periods)};
    QList<Turned> flags;
    for (const QString &measure : std::as_const(measures)) {
        Turned figures{{measure.isEmpty() ? u"value"_s : measure}};
        Turned flag{{.name = figures.column.name + u" flag"_s, .added = true}};
        for (const NamedPeriod &period : std::as_const(periods)) {
            const Column own = table.columns.value(columns.value({measure, period.text}, -1));
            const int flagged = indexOf(table.columns, own.name + u" flag"_s);
            figures.values << (own.name.isEmpty() ? u"NULL"_s : quoteName(own.name));
            flag.values << (flagged >= 0 && table.columns[flagged].added
                                ? quoteName(table.columns[flagged].name)
                                : u"NULL"_s);
            if (!own.name.isEmpty() && figures.column.meaning.unit.isEmpty())
                figures.column.meaning = own.meaning;
        }
        figures.column.meaning.places = -1;
        turned << figures;
        if (flag.values.count(u"NULL") < flag.values.size())
            flags << flag;
    }
    return turned + flags;
}
} // namespace

QList<int> periodColumns(const Table &table)
{
    QList<int> columns;
    QSet<QString> periods;
    QSet<std::pair<QString, QString>> seen;
    QHash<QString, Meaning> meanings;
    for (int index = 0; index < table.columns.size(); ++index) {
        const Column &column = table.columns[index];
        const std::optional<NamedPeriod> period = column.isNumber() ? periodIn(column.name) : std::nullopt;
        // Q1, Q2 and Q3 are also a survey's questions, but those go on past Q4.
        if (column.name.compare(u"Q5", Qt::CaseInsensitive) == 0)
            return {};
        if (!period)
            continue;
        Meaning &usual = meanings[period->rest];
        const bool otherUnit =
            !usual.unit.isEmpty() && !column.meaning.unit.isEmpty() && !usual.measuresLike(column.meaning);
        if (otherUnit || seen.contains({period->rest, period->text}))
            return {};
        usual = usual.unit.isEmpty() ? column.meaning : usual;
        seen.insert({period->rest, period->text});
        periods << period->text;
        columns << index;
    }
    return periods.size() >= 2 && table.summaryOf.isEmpty() ? columns : QList<int>();
}

Result<Table> toLongForm(const Table &table, const TableChoices &choices, const Cancel &cancel)
{
    static const Vocabulary summaries(
        u"total sum average mean avg summe gesamt durchschnitt média ytd 合计 总计");
    const QList<int> across = periodColumns(table);
    if (across.isEmpty())
        return table;
    const QList<Turned> turned = turnedColumns(table, across);
    Table result = table;
    result.stem += u"-long"_s;
    result.receipt.longForm = true;
    result.receipt.columns.clear();
    QList<Column> columns;
    QStringList items, present;
    QSet<QString> taken{u"file_row_number"_s};
    for (int index = 0; index < table.columns.size(); ++index) {
        const Column &column = table.columns[index];
        const auto isUsed = [&column](const Turned &one) {
            return one.values.contains(quoteName(column.name));
        };
        // A total across the periods would be repeated beside each of them.
        if (std::ranges::any_of(turned, isUsed) || (column.isNumber() && summaries.foundIn(column.name)))
            continue;
        items << quoteName(claimName(column.name, taken));
        columns << column;
        result.receipt.columns << table.receipt.columns.value(index);
    }
    for (const Turned &one : turned) {
        Column &column = columns.emplace_back(one.column);
        column.name = claimName(column.name, taken);
        items << u"unnest([%1]) AS %2"_s.arg(one.values.join(u','), quoteName(column.name));
        if (&one != turned.data())
            present << quoteName(column.name) + u" IS NOT NULL"_s;
        result.receipt.columns.emplace_back();
    }
    TRY(engine::query(copyToParquet(u"FROM (SELECT %1 FROM %2) WHERE %3"_s.arg(items.join(u','), table.scan(),
                                                                               present.join(u" OR ")),
                                    result.file(), columns.size() * 20),
                      cancel));
    const Table stored = TRY(tableAt(result.folder, result.stem));
    for (qsizetype index = 0; index < columns.size(); ++index) {
        columns[index].type = stored.columns[index].type;
        columns[index].exactPlaces = stored.columns[index].exactPlaces;
        if (choices.meanings.contains(columns[index].name.toStdString()))
            columns[index].meaning =
                meaningOfColumn(columns[index], columns[index].meaning.unit, std::nullopt, choices);
    }
    // What went wrong in the columns that are gone is now about the one that holds their figures.
    ColumnReceipt &figures = result.receipt.columns[columns.size() - turned.size() + 1];
    for (const int column : across) {
        const ColumnReceipt own = table.receipt.columns.value(column);
        const qint64 unreadable = figures.unreadable + own.unreadable;
        figures = figures.unreadable == 0 ? own : figures;
        figures.unreadable = unreadable;
    }
    for (StatedTotal &total : result.receipt.oddTotals)
        total.column = int(columns.size() - turned.size() + 1);
    if (table.receipt.columns.isEmpty())
        result.receipt.columns.clear();
    result.columns = columns;
    result.rowCount = stored.rowCount;
    QFile::rename(table.folder->file(table.stem + Table::asideSuffix + u".parquet"_s),
                  table.folder->file(result.stem + Table::asideSuffix + u".parquet"_s));
    return result;
}

} // namespace rowan
