#include "engine/database.h"

#include "engine/duckdb_api.h"
#include "engine/result_reader.h"
#include "sql/quoting.h"

#include <QScopeGuard>

namespace rowan {

Result<std::shared_ptr<Database>> Database::open(const QMap<QString, QString> &options)
{
    const auto notStarted = [](const QString &reason) {
        return fail(Tr::tr("The query engine did not start: %1").arg(reason));
    };
    QMap<QString, QString> settings{
        {u"autoinstall_known_extensions"_s, u"false"_s},
        {u"autoload_known_extensions"_s, u"false"_s},
        // With this optimiser on, DuckDB 1.5.1 cuts min() and max() of Parquet text to eight bytes.
        {u"disabled_optimizers"_s, u"statistics_propagation"_s},
        // The kernel caches the files already; a second copy would only grow the process.
        {u"enable_external_file_cache"_s, u"false"_s},
        // Memory that a large query has freed goes back to the system.
        {u"allocator_bulk_deallocation_flush_threshold"_s, u"64MB"_s}};
    settings.insert(options);
    DuckConfig *config = nullptr;
    const auto release = qScopeGuard([&config] { duckdb_destroy_config(&config); });
    if (duckdb_create_config(&config) != 0)
        return notStarted(u"duckdb_create_config"_s);
    for (const auto &[name, value] : settings.asKeyValueRange()) {
        if (duckdb_set_config(config, name.toUtf8().constData(), value.toUtf8().constData()) != 0)
            return notStarted(u"%1 = %2"_s.arg(name, value));
    }

    std::shared_ptr<Database> database(new Database);
    char *error = nullptr;
    if (duckdb_open_ext(nullptr, &database->m_database, config, &error) != 0) {
        const QString reason = QString::fromUtf8(error);
        duckdb_free(error);
        return notStarted(reason);
    }
    TRY(database->query(u"SET GLOBAL TimeZone = 'UTC'; SET GLOBAL parquet_metadata_cache = true"_s));
    return database;
}

Database::~Database()
{
    duckdb_close(&m_database);
}

Result<> Database::run(const QString &sql, const Cancel &cancel, const Reader &read) const
{
    if (cancel.requested())
        return stopped();
    DuckConnection *connection = nullptr;
    if (duckdb_connect(m_database, &connection) != 0)
        return fail(Tr::tr("The query engine is not answering."), Tr::tr("Restart Rowan."));
    DuckResult result{};
    const auto release = qScopeGuard([&] {
        duckdb_destroy_result(&result);
        duckdb_disconnect(&connection);
    });
    const Cancel::Watch watch(cancel, [connection] { duckdb_interrupt(connection); });
    const bool failed = duckdb_query(connection, sql.toUtf8().constData(), &result) != 0;
    if (cancel.requested())
        return stopped();
    if (failed)
        return fail(QString::fromUtf8(duckdb_result_error(&result)));
    read(result);
    return {};
}

Result<Frame> Database::query(const QString &sql, const Cancel &cancel) const
{
    Frame frame;
    TRY(run(sql, cancel, [&frame](DuckResult &result) { frame = readFrame(result); }));
    return frame;
}

Result<std::vector<quint32>> Database::queryRowNumbers(const QString &sql, const Cancel &cancel) const
{
    std::vector<quint32> numbers;
    TRY(run(u"SELECT #1::UINTEGER FROM (\n%1\n)"_s.arg(sql), cancel,
            [&numbers](DuckResult &result) { numbers = readRowNumbers(result); }));
    return numbers;
}

Result<> Database::consume(ArrowArrayStream &stream, const QString &view, const QString &sql,
                           const Cancel &cancel) const
{
    DuckConnection *connection = nullptr;
    const bool registered = duckdb_connect(m_database, &connection) == 0 &&
                            duckdb_arrow_scan(connection, view.toUtf8().constData(), &stream) == 0;
    duckdb_disconnect(&connection);
    if (!registered)
        return fail(Tr::tr("The query engine is not answering."), Tr::tr("Restart Rowan."));
    const Result<> ran = run(sql, cancel, [](DuckResult &) {});
    TRY(query(u"DROP VIEW "_s + quoteName(view)));
    return ran;
}

} // namespace rowan
