#include "sandbox/sql_service.h"

#include "engine/parquet_writer.h"
#include "engine/plain_columns.h"
#include "engine/query_engine.h"
#include "sandbox/sql_guard.h"
#include "sandbox/table_views.h"
#include "sql/quoting.h"

#include <QRegularExpression>

#include <iostream>

namespace rowan {

namespace {
constexpr int maxProbeRows = 1000;

Result<std::shared_ptr<Database>> openLocked(const Confinement &confinement, const Json &request)
{
    // The engine spills to disk before the process reaches the limit at which it is killed.
    auto database = TRY(Database::open({{u"memory_limit"_s, u"%1B"_s.arg(confinement.memoryBytes * 3 / 4)},
                                        {u"temp_directory"_s, confinement.scratch + u"/spill"_s}}));
    QStringList statements;
    QStringList files{quoteText(confinement.scratch + u"/result.parquet"_s)};
    for (const Json &table : member(request, "tables")) {
        const QString file = textAt(table, "file");
        files << quoteText(file) << quoteText(parquetPattern(file));
    }
    statements << u"SET allowed_paths = [%1]"_s.arg(files.join(u','))
               << u"SET enable_external_access = false"_s << u"SET lock_configuration = true"_s;
    TRY(database->query(statements.join(u';')));
    return database;
}

/// Groups come out of the engine in an order that changes from run to run.
bool groupsInNoOrder(const Json &tree)
{
    const bool groups = !member(tree, "group_expressions").empty() ||
                        member(tree, "aggregate_handling") == "FORCE_AGGREGATES";
    return groups && member(tree, "modifiers").empty();
}

Result<Json> storeResult(const Database &database, const VettedQuery &query, const QString &path)
{
    const QString from = u"FROM (\n%1\n)"_s.arg(query.sql);
    Result<PlainColumns> plain = plainColumns(database, from);
    if (!plain) {
        // Binding reads no cells, except for a PIVOT that finds its own columns.
        if (!query.tree.is_null())
            plain.error().kind = Error::Kind::Rejected;
        return std::unexpected(plain.error());
    }
    const QString order = groupsInNoOrder(query.tree) ? u" ORDER BY ALL"_s : QString();
    TRY(database.query(copyToParquet(u"SELECT %1 %2"_s.arg(plain->selectList, from) + order, path)));
    return Json(QueryRun{query.tree, query.tree.is_null() ? treeLikePivot(database, query.sql) : Json(),
                         plain->durations});
}

Result<Json> probeRows(const Database &database, const VettedQuery &query)
{
    return Json{{"rows", rowsToJson(TRY(database.query(
                             u"FROM (\n%1\n) LIMIT %2"_s.arg(query.sql, QString::number(maxProbeRows)))))}};
}

Result<Json> answer(const Database &database, TableViews &views, const Confinement &confinement,
                    const Json &request)
{
    const QString operation = textAt(request, "do");
    if (operation == QLatin1StringView(sqlRequest::render)) {
        const Json statements{{"error", false},
                              {"statements", Json::array({Json{{"node", member(request, "tree")}}})}};
        const Frame sql = TRY(database.query(u"SELECT json_deserialize_sql(%1::JSON)"_s.arg(
            quoteText(QString::fromUtf8(toBytes(statements))))));
        return Json{{"sql", sql.at(0, 0).toString()}};
    }
    const VettedQuery query = TRY(vetQuery(database, textAt(request, "sql")));
    if (operation == QLatin1StringView(sqlRequest::parse))
        return Json{{"tree", query.tree}};
    return views.run(query.sql, [&] {
        return operation == QLatin1StringView(sqlRequest::probe)
                   ? probeRows(database, query)
                   : storeResult(database, query, confinement.scratch + u"/result.parquet"_s);
    });
}
} // namespace

void sendReply(const Result<Json> &reply)
{
    // The engine's line numbers and caret refer to the wrapped query, not to what was written.
    static const QRegularExpression position(u"\\s*LINE \\d+: ([^\\n]*)\\n *\\^"_s);
    const Json line =
        reply ? *reply
              : Json{{"error", QString(reply.error().message).replace(position, u"\nIn: \\1"_s).left(4000)},
                     {"detail", reply.error().hint},
                     {"rejected", reply.error().kind == Error::Kind::Rejected}};
    std::cout << toBytes(line).constData() << '\n' << std::flush;
}

int serveSql(const Confinement &confinement)
{
    std::ios::sync_with_stdio(false);
    std::string line;
    if (!std::getline(std::cin, line))
        return 0;
    const Json setup = parseJson(line);
    const auto database = openLocked(confinement, setup);
    Result<TableViews> views = database.and_then(
        [&](const auto &opened) { return TableViews::create(opened, member(setup, "tables")); });
    while (std::getline(std::cin, line))
        sendReply(views.and_then(
            [&](TableViews &own) { return answer(**database, own, confinement, parseJson(line)); }));
    return 0;
}

} // namespace rowan
