#include "servers/trino/server_tables.h"

#include "base/log.h"
#include "servers/trino/client.h"
#include "servers/trino/result_spool.h"

namespace rowan::trino {

namespace {
constexpr int sampleRows = 1000;
constexpr qsizetype mostTables = 50;

/// The summary row of the statistics has no column name. A view or a plain connector may have none.
qint64 estimatedRows(Client &client, const QStringList &path, const Cancel &cancel)
{
    for (const Json &row : orEmpty(client.rows(u"SHOW STATS FOR "_s + qualifiedName(path), cancel),
                                   "reading a table's statistics")) {
        if (element(row, 0).is_null() && element(row, 4).is_number())
            return qint64(std::clamp(element(row, 4).get<double>(), 0.0, 1e18));
    }
    return -1;
}

Result<Table> sampleOf(Client &client, const Address &address, const QString &name, const Cancel &cancel)
{
    const QStringList path{address.catalog.toLower(), address.schema.toLower(), name.toLower()};
    const Table target{.folder = TRY(Folder::temporary()), .stem = u"sample"_s};
    ResultSpool spool;
    TRY(client.execute(
        u"SELECT * FROM %1 LIMIT %2"_s.arg(qualifiedName(path), QString::number(sampleRows)),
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

Result<Tables> serverTables(const Address &address, const std::function<void(double)> &progress,
                            const Cancel &cancel)
{
    Client client(address);
    if (address.schema.isEmpty()) {
        const QStringList above = address.catalog.isEmpty() ? QStringList() : QStringList{address.catalog};
        const QString names = shortened(TRY(client.namesUnder(above, cancel)).join(u", "), 600);
        return fail(
            Tr::tr("The address needs a catalog and a schema."),
            (above.isEmpty() ? Tr::tr("The catalogs are: %1.") : Tr::tr("The schemas are: %1.")).arg(names));
    }
    const QStringList names = address.tables.isEmpty()
                                  ? TRY(client.namesUnder({address.catalog, address.schema}, cancel))
                                  : address.tables;
    if (names.isEmpty())
        return fail(Tr::tr("There is no table in it."));
    if (names.size() > mostTables)
        return fail(Tr::tr("It has more than the limit of %1 tables.").arg(mostTables),
                    Tr::tr("Pick some with ?table=NAME&table=NAME, from: %1.")
                        .arg(shortened(names.join(u", "), 600)));
    Tables tables;
    for (const QString &name : names) {
        tables << TRY(sampleOf(client, address, name, cancel));
        if (progress)
            progress(double(tables.size()) / double(names.size()));
    }
    return tables;
}

} // namespace rowan::trino
