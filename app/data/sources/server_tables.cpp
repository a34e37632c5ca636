#include "data/sources/server_tables.h"

#include "trino/client.h"
#include "trino/result_spool.h"

namespace rowan {

namespace {
constexpr int sampleRows = 1000;
constexpr qsizetype mostTables = 50;

/// The summary row of the statistics has no column name. A view or a plain connector may have none.
qint64 estimatedRows(trino::Client &client, const QStringList &path, const Cancel &cancel)
{
    for (const Json &row :
         client.rows(u"SHOW STATS FOR "_s + trino::qualifiedName(path), cancel).value_or(Json())) {
        if (element(row, 0).is_null() && element(row, 4).is_number())
            return qint64(std::clamp(element(row, 4).get<double>(), 0.0, 1e18));
    }
    return -1;
}

Result<Table> sampleOf(trino::Client &client, const trino::Address &address, const QString &name,
                       const Cancel &cancel)
{
    const QStringList path{address.catalog.toLower(), address.schema.toLower(), name.toLower()};
    const Table target{.folder = TRY(Folder::temporary()), .stem = u"sample"_s};
    trino::ResultSpool spool;
    TRY(client.execute(
        u"SELECT * FROM %1 LIMIT %2"_s.arg(trino::qualifiedName(path), QString::number(sampleRows)),
        std::chrono::minutes(2), [&spool](const Json &page) { return spool.add(page); }, cancel));
    TRY(spool.save(target.file(), cancel));
    Table table = TRY(tableAt(target.folder, target.stem));
    table.title = name;
    table.receipt.format = u"Trino"_s;
    table.remote = {address.server().toString(), path, spool.types(),
                    table.rowCount < sampleRows ? table.rowCount : estimatedRows(client, path, cancel)};
    table.version = digestOf(toBytes({table.remote.server, path, spool.types()}));
    return table;
}
} // namespace

Result<Tables> serverTables(const QString &location, const ImportWatch &watch)
{
    const trino::Address address = TRY(trino::Address::parse(location));
    trino::Client client(address);
    if (address.schema.isEmpty()) {
        const QStringList above = address.catalog.isEmpty() ? QStringList() : QStringList{address.catalog};
        const QString names = shortened(TRY(client.namesUnder(above, watch.cancel)).join(u", "), 600);
        return fail(
            Tr::tr("The address needs a catalog and a schema."),
            (above.isEmpty() ? Tr::tr("The catalogs are: %1.") : Tr::tr("The schemas are: %1.")).arg(names));
    }
    const QStringList names = address.tables.isEmpty()
                                  ? TRY(client.namesUnder({address.catalog, address.schema}, watch.cancel))
                                  : address.tables;
    if (names.isEmpty())
        return fail(Tr::tr("There is no table in it."));
    if (names.size() > mostTables)
        return fail(Tr::tr("It has more than the limit of %1 tables.").arg(mostTables),
                    Tr::tr("Pick some with ?table=NAME&table=NAME, from: %1.")
                        .arg(shortened(names.join(u", "), 600)));
    Tables tables;
    for (const QString &name : names) {
        tables << TRY(sampleOf(client, address, name, watch.cancel));
        if (watch.progress)
            watch.progress(double(tables.size()) / double(names.size()));
    }
    return tables;
}

} // namespace rowan
