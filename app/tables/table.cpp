#include "tables/table.h"

#include "engine/engine.h"
#include "engine/parquet_writer.h"
#include "sql/quoting.h"

#include <QFile>
#include <QRegularExpression>

namespace rowan {

QString Table::scan() const
{
    return parquetScan(file());
}

Result<Table> tableAt(const Folder::Ptr &folder, const QString &stem)
{
    Table table{.folder = folder, .stem = stem};
    table.columns = TRY(engine::query(u"FROM %1 LIMIT 0"_s.arg(table.scan()))).columns;
    table.rowCount = TRY(engine::query(u"SELECT count(*) FROM "_s + table.scan())).at(0, 0).toLongLong();
    return table;
}

Result<Table> materialize(const QString &query, const QList<Column> &like, const Cancel &cancel)
{
    const Table target{.folder = TRY(Folder::temporary()), .stem = u"rows"_s};
    TRY(engine::query(copyToParquet(query, target.file(), like.size() * 10), cancel));
    Table table = TRY(tableAt(target.folder, target.stem));
    for (qsizetype index = 0; index < table.columns.size() && !like.isEmpty(); ++index) {
        Column &column = table.columns[index];
        const Column model =
            like.value(like.value(index).name == column.name ? index : indexOf(like, column.name));
        column.meaning = model.meaning;
        column.label = model.label;
        column.added = model.added;
    }
    return table;
}

Result<Table> withRowsOf(Table table, const QString &query, const Cancel &cancel)
{
    const Table stored = TRY(materialize(query, table.columns, cancel));
    table.folder = stored.folder;
    table.stem = stored.stem;
    table.rowCount = stored.rowCount;
    return table;
}

Result<> forEachPage(const Table &table, qint64 rows, const Cancel &cancel,
                     const std::function<Result<>(const Frame &, bool first)> &use)
{
    constexpr qint64 pageCells = 500'000;
    const qint64 step = std::max<qint64>(100, pageCells / std::max<qsizetype>(table.columns.size(), 1));
    for (qint64 first = 0; table.isValid() && (first < rows || first == 0); first += step)
        TRY(use(TRY(readRows(table, first, std::min(step, rows - first), cancel)), first == 0));
    return {};
}

Result<Frame> readRows(const Table &table, qint64 first, qint64 count, const Cancel &cancel)
{
    Frame frame = TRY(engine::query(u"FROM %1 WHERE file_row_number >= %2 AND file_row_number < %3"_s.arg(
                                        table.scan(), QString::number(first), QString::number(first + count)),
                                    cancel));
    frame.columns = table.columns;
    return frame;
}

Result<Table> setAsideRows(const Table &table)
{
    const Table aside{.folder = table.folder, .stem = table.stem + Table::asideSuffix};
    return QFile::exists(aside.file()) ? tableAt(aside.folder, aside.stem) : Table();
}

QString tableNameFor(const QString &title)
{
    static const QRegularExpression other(u"[^\\p{L}\\p{M}0-9]+"_s);
    // A table is a Python variable too.
    static const QStringList python =
        u"assert async await break class continue def del elif finally global if import nonlocal "
        "pass raise return try while yield result pd np plt sns"_s.split(u' ');
    const QString name = title.normalized(QString::NormalizationForm_KC)
                             .toLower()
                             .split(other, Qt::SkipEmptyParts)
                             .join(u'_')
                             .left(60);
    if (name.isEmpty())
        return u"data"_s;
    return name[0].isDigit() || isReservedWord(name) || python.contains(name) ? u"t_"_s + name : name;
}

Tables withoutHidden(Tables tables)
{
    tables.removeIf([](const Table &table) { return table.hidden; });
    return tables;
}

Tables withoutSummaries(Tables tables)
{
    tables.removeIf([](const Table &table) { return !table.summaryOf.isEmpty(); });
    return tables;
}

const Table *findTable(const Tables &tables, const QString &name)
{
    const auto found = std::ranges::find_if(
        tables, [&name](const Table &table) { return table.name.compare(name, Qt::CaseInsensitive) == 0; });
    return found == tables.end() ? nullptr : &*found;
}

} // namespace rowan
