#include "import/formats/sheets.h"
#include "import/text/spool.h"
#include "platform/files.h"
#include "sql/quoting.h"
#include "store/sqlite.h"

#include <sqlite3.h>

#include <QCryptographicHash>
#include <QFileInfo>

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

/// Equal only where the bytes are, since keys are often binary.
QByteArray blobText(QByteArrayView bytes)
{
    constexpr qsizetype longestShown = 64;
    if (bytes.size() <= longestShown)
        return bytes.toByteArray().toHex();
    return QByteArray::number(bytes.size()) + " bytes, SHA-256 " +
           QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex();
}

void spoolCell(sqlite3_stmt *row, int column, Spool &spool)
{
    const int type = sqlite3_column_type(row, column);
    if (type == SQLITE_FLOAT) {
        spool.addNumber(size_t(column), sqlite3_column_double(row, column));
        return;
    }
    const void *data =
        type == SQLITE_BLOB ? sqlite3_column_blob(row, column) : sqlite3_column_text(row, column);
    const QByteArrayView bytes(static_cast<const char *>(data), sqlite3_column_bytes(row, column));
    if (type == SQLITE_BLOB)
        spool.add(size_t(column), QByteArrayView(blobText(bytes)), Declared::Literal);
    else if (bytes.isValidUtf8())
        spool.add(size_t(column), bytes, type == SQLITE_INTEGER ? Declared::Number : Declared::String);
    else
        spool.add(size_t(column), QString::fromUtf8(bytes).toStdString(), Declared::String);
}

Result<Sheet> spoolTable(const Sqlite &database, const QString &name, const QString &path,
                         const Cancel &cancel)
{
    QStringList names;
    for (const QVariantList &column :
         TRY(database.query(u"SELECT name FROM pragma_table_xinfo(?) WHERE hidden <> 1"_s, {name})))
        names.append(column[0].toString());
    const auto keys = TRY(database.query(
        uR"(SELECT "from", "table", coalesce("to", (SELECT name FROM pragma_table_info(k."table") WHERE pk = k.seq + 1)) FROM pragma_foreign_key_list(?) k)"_s,
        {name}));
    Spool spool(path);
    TRY(database.visit(u"SELECT * FROM "_s + quoteName(name), {}, [&](sqlite3_stmt *row) {
        for (int column = 0; column < sqlite3_column_count(row); ++column)
            spoolCell(row, column, spool);
        spool.endRow();
        return !cancel.requested();
    }));
    Sheet sheet = TRY(spool.finish(formatName::sqlite, names));
    sheet.title = name;
    for (const QVariantList &key : keys)
        sheet.foreignKeys.append({key[0].toString(), key[1].toString(), key[2].toString()});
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
        sheets.append(TRY(
            spoolTable(database, name[0].toString(), work.file(u"%1.cells"_s.arg(sheets.size())), cancel)));
    return sheets;
}

} // namespace rowan
