#include "import/formats/csv_spool.h"
#include "import/formats/sheets.h"
#include "platform/files.h"
#include "sql/quoting.h"
#include "store/sqlite.h"

#include <sqlite3.h>

#include <QFileInfo>
#include <charconv>

namespace rowan {

namespace {
/// To read a database that keeps a log, SQLite makes the -wal and -shm files that are missing, and leaves
/// them.
Result<Sqlite> openLeavingNoTrace(const QString &path, const Folder &work, const Cancel &cancel)
{
    constexpr qsizetype journalModeByte = 18;
    const QString file = QFileInfo(path).canonicalFilePath();
    const bool keepsLog = TRY(readFile(file, journalModeByte + 1)).endsWith('\2');
    const bool hasLog = QFile::exists(file + u"-wal"_s);
    if (!keepsLog || (hasLog && QFile::exists(file + u"-shm"_s)))
        return Sqlite::open(file, Sqlite::Mode::ReadOnly);
    // A writer that comes meanwhile changes the file's stamp, and it is then read again.
    if (!hasLog)
        return Sqlite::open(file, Sqlite::Mode::Unchanging);
    const QString copy = work.file(u"copy.db"_s);
    for (const QString &ending : {QString(), u"-wal"_s})
        TRY(saveFile(copy + ending, writeCopy(file + ending, {}, cancel)));
    return Sqlite::open(copy, Sqlite::Mode::ReadOnly);
}

void spoolCell(sqlite3_stmt *row, int column, CsvSpool &spool)
{
    std::array<char, 40> digits{};
    switch (sqlite3_column_type(row, column)) {
    case SQLITE_FLOAT: {
        // SQLite's own text for a real drops digits. The exponent form keeps a huge one from reading as a
        // code.
        const double value = sqlite3_column_double(row, column);
        const auto format = std::abs(value) >= 1e15 || (value != 0 && std::abs(value) < 1e-9)
                                ? std::chars_format::scientific
                                : std::chars_format::fixed;
        spool.addCell({digits.data(), std::to_chars(digits.begin(), digits.end(), value, format).ptr});
        break;
    }
    case SQLITE_BLOB:
        spool.addCell("(" + std::to_string(sqlite3_column_bytes(row, column)) + " bytes)");
        break;
    default:
        const auto *text = reinterpret_cast<const char *>(sqlite3_column_text(row, column));
        spool.addCell({text, size_t(sqlite3_column_bytes(row, column))});
    }
}

Result<Sheet> spoolTable(const Sqlite &database, const QString &name, const QString &path,
                         const Cancel &cancel)
{
    Sheet sheet{.title = name, .path = path, .format = formatName::sqlite, .usualMark = DecimalMark::Point};
    for (const QVariantList &column :
         TRY(database.query(u"SELECT name FROM pragma_table_xinfo(?) WHERE hidden <> 1"_s, {name})))
        sheet.names.append(column[0].toString());
    const auto keys = TRY(database.query(
        uR"(SELECT "from", "table", coalesce("to", (SELECT name FROM pragma_table_info(k."table") WHERE pk = k.seq + 1)) FROM pragma_foreign_key_list(?) k)"_s,
        {name}));
    for (const QVariantList &key : keys)
        sheet.foreignKeys.append({key[0].toString(), key[1].toString(), key[2].toString()});

    CsvSpool spool(path);
    TRY(database.visit(u"SELECT * FROM "_s + quoteName(name), {}, [&](sqlite3_stmt *row) {
        for (int column = 0; column < sqlite3_column_count(row); ++column)
            spoolCell(row, column, spool);
        spool.endRow();
        return !cancel.requested();
    }));
    TRY(spool.finish());
    return cancel.requested() ? Result<Sheet>(stopped()) : sheet;
}
} // namespace

Result<QList<Sheet>> sqliteSheets(const QString &path, const Folder &work, const Cancel &cancel)
{
    const Sqlite database = TRY(openLeavingNoTrace(path, work, cancel));
    // One snapshot for all tables. Views are left out: they are code, and can run for ever.
    TRY(database.executeScript(u"BEGIN"_s));
    const auto names = TRY(database.query(
        u"SELECT name FROM pragma_table_list WHERE schema = 'main' AND type = 'table' AND name NOT GLOB 'sqlite_*' ORDER BY name"_s));
    QList<Sheet> sheets;
    for (const QVariantList &name : names)
        sheets.append(
            TRY(spoolTable(database, name[0].toString(), work.file(u"%1.csv"_s.arg(sheets.size())), cancel)));
    return sheets;
}

} // namespace rowan
