#include "tables/stack.h"

#include "sql/quoting.h"
#include "tables/stacked_column.h"

#include <QRegularExpression>

namespace rowan {

namespace {
/// "sales" for sales_jan and sales_feb.
QString sharedTitle(const Tables &tables)
{
    static const QRegularExpression unfinishedWord(u"[^\\p{L}]*\\p{L}*$"_s);
    QString prefix = tables.first().title;
    for (const Table &table : tables) {
        while (!table.title.startsWith(prefix))
            prefix.chop(1);
    }
    if (!prefix.isEmpty() && !prefix.back().isLetter())
        prefix.remove(unfinishedWord);
    return prefix.size() >= 3 ? prefix : u"stacked"_s;
}
} // namespace

bool haveMatchingHeaders(const Table &one, const Table &other)
{
    const auto hasAllOf = [](const Table &table, const Table &model) {
        return std::ranges::all_of(model.columns, [&table](const Column &column) {
            return column.added || indexOf(table.columns, column.name) >= 0;
        });
    };
    return !one.isSample() && !other.isSample() && one.summaryOf.isEmpty() == other.summaryOf.isEmpty() &&
           hasAllOf(one, other) && hasAllOf(other, one);
}

Result<Table> stackTables(const Tables &tables, const Cancel &cancel)
{
    QStringList names;
    QSet<QString> taken;
    for (const Table &table : tables) {
        if (table.isSample())
            return fail(Tr::tr("%1 is on a server, where only SQL can read it.").arg(table.title));
        if (!haveMatchingHeaders(tables.first(), table))
            return fail(
                Tr::tr("%1 and %2 do not have the same columns.").arg(tables.first().title, table.title),
                Tr::tr("Open them side by side instead."));
        for (const Column &column : table.columns) {
            if (!taken.contains(column.name.toLower()))
                names << claimName(column.name, taken);
        }
    }
    QList<Column> columns{{.name = claimName(u"source"_s, taken), .meaning = {Meaning::Kind::Category}}};
    QStringList selects;
    for (const Table &table : tables)
        selects << u"SELECT %1 AS %2"_s.arg(quoteText(table.title), quoteName(columns[0].name));
    for (const QString &name : std::as_const(names)) {
        const StackedColumn stacked = TRY(stackColumn(tables, name, cancel));
        columns << stacked.column;
        for (qsizetype part = 0; part < tables.size(); ++part)
            selects[part] += u", %1 AS %2"_s.arg(stacked.values[part], quoteName(name));
    }
    for (qsizetype part = 0; part < tables.size(); ++part)
        selects[part] += u" FROM "_s + tables[part].scan();
    // Whole numbers among exact decimals would widen them, and floating point would end their exactness.
    QStringList casts;
    for (const Column &column : std::as_const(columns)) {
        const auto isExact = [&column](const Table &table) {
            return table.columns.value(indexOf(table.columns, column.name)).exactPlaces > 0;
        };
        if (column.meaning.places > 0 && column.meaning.kind != Meaning::Kind::Duration &&
            std::ranges::any_of(tables, isExact))
            casts << u"%1::DECIMAL(18,%2) AS %1"_s.arg(quoteName(column.name),
                                                       QString::number(column.meaning.places));
    }
    const QString rows = selects.join(u" UNION ALL ");
    Table stacked = TRY(
        materialize(casts.isEmpty() ? rows : u"SELECT * REPLACE (%1) FROM (%2)"_s.arg(casts.join(u','), rows),
                    columns, cancel));
    stacked.title = sharedTitle(tables);
    // What its parts left out, it leaves out.
    qint64 ragged = 0;
    for (const Table &table : tables) {
        stacked.stackedFrom << table.location;
        stacked.hidden = stacked.hidden || table.hidden;
        stacked.columnsNamedByData += table.columnsNamedByData;
        stacked.version = digestOf((stacked.version + table.version + table.title).toUtf8());
        ragged += table.receipt.count(SetAside::Reason::Ragged);
    }
    if (ragged > 0)
        stacked.receipt.setAside.append({SetAside::Reason::Ragged, ragged});
    return stacked;
}

} // namespace rowan
