#include "engine/engine.h"
#include "report/table_files.h"
#include "sql/quoting.h"
#include "store/sqlite.h"

namespace rowan {

namespace {
QString declaredType(const Column &column)
{
    if (column.type == ColumnType::Integer || column.type == ColumnType::Boolean)
        return u"INTEGER"_s;
    return column.type == ColumnType::Decimal ? u"REAL"_s : u"TEXT"_s;
}

Result<> writeTable(const Sqlite &file, const Table &table, const QString &name, const Cancel &cancel)
{
    QStringList declared;
    QStringList selected;
    for (const Column &column : table.columns) {
        declared << quoteName(column.name) + u' ' + declaredType(column);
        // As text the engine keeps microseconds.
        selected << quoteName(column.name) + (declaredType(column) == u"TEXT" ? u"::VARCHAR"_s : QString());
    }
    TRY(file.executeScript(u"CREATE TABLE %1 (%2)"_s.arg(quoteName(name), declared.join(u", "))));
    const QString insert =
        u"INSERT INTO %1 VALUES (%2)"_s.arg(quoteName(name), QStringList(declared.size(), u"?"_s).join(u','));
    const qint64 step = std::max<qint64>(100, 500'000 / declared.size());
    for (qint64 first = 0; first < table.rowCount; first += step) {
        TRY(file.executeEach(
            insert, TRY(engine::query(u"SELECT %1 FROM %2 WHERE file_row_number BETWEEN %3 AND %4"_s.arg(
                                          selected.join(u','), table.scan(), QString::number(first),
                                          QString::number(first + step - 1)),
                                      cancel))
                        .rows));
    }
    return {};
}
} // namespace

Result<> writeSqlite(const Tables &tables, const QString &path, const Cancel &cancel)
{
    const Sqlite file = TRY(Sqlite::open(path, Sqlite::Mode::ReadWrite));
    TRY(file.executeScript(u"PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; BEGIN"_s));
    QSet<QString> taken;
    for (const Table &table : tables) {
        const QString name = table.title.isEmpty() ? u"result"_s : tableNameFor(table.title);
        TRY(writeTable(file, table, claimName(name.startsWith(u"sqlite_") ? u"t_"_s + name : name, taken),
                       cancel));
    }
    return file.executeScript(u"COMMIT"_s);
}

} // namespace rowan
