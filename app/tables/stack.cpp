#include "tables/stack.h"

#include "engine/engine.h"
#include "sql/quoting.h"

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
    return !one.isSample() && !other.isSample() && one.columns.size() == other.columns.size() &&
           std::ranges::all_of(one.columns, [&other](const Column &column) {
               return indexOf(other.columns, column.name) >= 0;
           });
}

Result<Table> stackTables(const Tables &tables, const Cancel &cancel)
{
    QList<Column> columns = tables.first().columns;
    QSet<QString> taken;
    for (const Column &column : std::as_const(columns))
        taken.insert(column.name.toLower());
    const QString sourceColumn = quoteName(claimName(u"source"_s, taken));

    QStringList selects;
    for (const Table &table : tables) {
        if (table.isSample())
            return fail(Tr::tr("%1 is on a server, where only SQL can read it.").arg(table.title));
        if (!haveMatchingHeaders(tables.first(), table))
            return fail(
                Tr::tr("%1 and %2 do not have the same columns.").arg(tables.first().title, table.title),
                Tr::tr("Open them side by side instead."));
        QStringList items{quoteText(table.title) + u" AS "_s + sourceColumn};
        for (Column &column : columns) {
            const int index = indexOf(table.columns, column.name);
            const Column &own = table.columns[index];
            if (!own.unit.isEmpty() && !column.unit.isEmpty() && own.unit != column.unit)
                return fail(Tr::tr("Column “%1” is in %2 in one table and in %3 in another.")
                                .arg(column.name, column.unit, own.unit),
                            Tr::tr("Open them side by side instead."));
            column.unit = column.unit.isEmpty() ? own.unit : column.unit;
            // A column with nothing in it was read as text, and must not turn the others' numbers into text.
            const bool empty =
                own.type == ColumnType::Text &&
                TRY(engine::query(u"SELECT count(%1) FROM %2"_s.arg(quoteName(own.name), table.scan()),
                                  cancel))
                        .at(0, 0) == 0;
            items << (empty ? u"NULL"_s : quoteName(own.name)) + u" AS "_s + quoteName(column.name);
        }
        selects << u"SELECT %1 FROM %2"_s.arg(items.join(u", "), table.scan());
    }
    Table stacked = TRY(materialize(selects.join(u" UNION ALL "), columns, cancel));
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
