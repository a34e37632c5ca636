#include "store/sqlite.h"

#include <QFileInfo>

#include <QUrl>
#include <sqlite3.h>

namespace rowan {

namespace {
void bind(sqlite3_stmt *statement, int index, const QVariant &value)
{
    if (value.typeId() == QMetaType::QString) {
        const QByteArray text = value.toString().toUtf8();
        sqlite3_bind_text64(statement, index, text.constData(), quint64(text.size()), SQLITE_TRANSIENT,
                            SQLITE_UTF8);
    } else if (value.typeId() == QMetaType::Double) {
        sqlite3_bind_double(statement, index, value.toDouble());
    } else if (value.isNull()) {
        sqlite3_bind_null(statement, index);
    } else {
        sqlite3_bind_int64(statement, index, value.toLongLong());
    }
}

void bindAll(sqlite3_stmt *statement, const QVariantList &parameters)
{
    for (int index = 0; index < parameters.size(); ++index)
        bind(statement, index + 1, parameters[index]);
}

QVariant valueAt(sqlite3_stmt *statement, int column)
{
    switch (sqlite3_column_type(statement, column)) {
    case SQLITE_NULL:
        return {};
    case SQLITE_INTEGER:
        return qint64(sqlite3_column_int64(statement, column));
    case SQLITE_FLOAT:
        return sqlite3_column_double(statement, column);
    default:
        const auto *text = reinterpret_cast<const char *>(sqlite3_column_text(statement, column));
        return QString::fromUtf8(text, sqlite3_column_bytes(statement, column));
    }
}
} // namespace

Result<Sqlite> Sqlite::open(const QString &path, Mode mode)
{
    sqlite3 *handle = nullptr;
    QByteArray address = "file://" + QUrl::toPercentEncoding(QFileInfo(path).absoluteFilePath(), "/");
    if (mode == Mode::Unchanging)
        address += "?immutable=1";
    const int access =
        mode == Mode::ReadWrite ? SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE : SQLITE_OPEN_READONLY;
    const int status = sqlite3_open_v2(address.constData(), &handle, access | SQLITE_OPEN_URI, nullptr);
    Sqlite database;
    database.m_handle.reset(handle, sqlite3_close);
    if (status != SQLITE_OK)
        return database.failure();
    sqlite3_busy_timeout(handle, 15'000);
    sqlite3_db_config(handle, SQLITE_DBCONFIG_TRUSTED_SCHEMA, 0, nullptr);
    return database;
}

Result<QList<QVariantList>> Sqlite::query(const QString &sql, const QVariantList &parameters) const
{
    QList<QVariantList> rows;
    TRY(visit(sql, parameters, [&rows](sqlite3_stmt *statement) {
        QVariantList &row = rows.emplace_back();
        for (int column = 0; column < sqlite3_column_count(statement); ++column)
            row.append(valueAt(statement, column));
        return true;
    }));
    return rows;
}

Result<> Sqlite::visit(const QString &sql, const QVariantList &parameters, const RowVisitor &visitor) const
{
    const Statement owner = TRY(prepare(sql));
    sqlite3_stmt *statement = owner.get();
    bindAll(statement, parameters);
    int status = sqlite3_step(statement);
    while (status == SQLITE_ROW && visitor(statement))
        status = sqlite3_step(statement);
    if (status != SQLITE_DONE && status != SQLITE_ROW)
        return failure();
    return {};
}

Result<Sqlite::Statement> Sqlite::prepare(const QString &sql) const
{
    sqlite3_stmt *statement = nullptr;
    if (sqlite3_prepare_v2(m_handle.get(), sql.toUtf8().constData(), -1, &statement, nullptr) != SQLITE_OK)
        return failure();
    return Statement(statement, sqlite3_finalize);
}

Result<> Sqlite::executeEach(const QString &sql, const QList<QVariantList> &rows) const
{
    const Statement statement = TRY(prepare(sql));
    for (const QVariantList &row : rows) {
        bindAll(statement.get(), row);
        if (sqlite3_step(statement.get()) != SQLITE_DONE)
            return failure();
        sqlite3_reset(statement.get());
    }
    return {};
}

Result<> Sqlite::executeScript(const QString &sql) const
{
    if (sqlite3_exec(m_handle.get(), sql.toUtf8().constData(), nullptr, nullptr, nullptr) != SQLITE_OK)
        return failure();
    return {};
}

std::unexpected<Error> Sqlite::failure() const
{
    return fail(Tr::tr("SQLite reports: %1.").arg(QString::fromUtf8(sqlite3_errmsg(m_handle.get()))));
}

} // namespace rowan
