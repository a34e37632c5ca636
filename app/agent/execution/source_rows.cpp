#include "agent/execution/source_rows.h"

#include "checks/prober.h"
#include "engine/engine.h"
#include "sql/quoting.h"

namespace rowan {

namespace {
using namespace sql;

/// The expressions that identify a result row, each with the result column that holds its value.
using Keys = QList<std::pair<Json, int>>;

std::optional<Keys> keysOf(const Scope &scope, const QList<Column> &columns)
{
    const Json &items = scope["select_list"];
    Keys keys;
    if (scope.groups()) {
        for (const Json *key : scope.groupKeys()) {
            const auto item =
                std::ranges::find_if(items, [key](const Json &candidate) { return same(candidate, *key); });
            if (item == items.end() || contains(items, isStar))
                return std::nullopt;
            keys.append({*key, int(item - items.begin())});
        }
        return keys;
    }
    const bool aligned = !contains(items, isStar);
    for (int column = 0; column < columns.size(); ++column) {
        const Json *item = aligned ? &element(items, size_t(column)) : scope.item(columns[column].name);
        const Json key = item ? *item : makeColumn({columns[column].name});
        if (contains(key, isSubqueryOrWindow) || (!item && !scope.resolve(key)))
            return std::nullopt;
        keys.append({key, column});
    }
    return keys;
}

/// The table whose rows are summed, or else the longest.
Scope::Relation mainRelation(const Scope &scope, const Json &item)
{
    QList<Scope::Relation> measured;
    for (const Json *aggregate : find(item, isAggregate)) {
        for (const Json *column : find(member(*aggregate, "children"), isColumn)) {
            if (const auto relation = scope.relationOf(*column))
                measured.append(*relation);
        }
    }
    return std::ranges::max(measured.isEmpty() ? scope.relations() : measured, {},
                            [](const Scope::Relation &relation) { return relation.table->rowCount; });
}
} // namespace

bool canTraceRows(const AnswerPart &part, const Tables &tables, int column)
{
    const Scope scope(part.tree, tables);
    const auto relations = scope.relations();
    const bool plain = part.probeable && scope.isSelect() && !relations.isEmpty() &&
                       scope["sample"].is_null() && scope["group_sets"].size() <= 1 &&
                       member(modifier(part.tree, "DISTINCT_MODIFIER"), "distinct_on_targets").empty() &&
                       (scope.groups() || scope["qualify"].is_null());
    const auto readsTable = [](const Scope::Relation &relation) {
        return relation.table && member(*relation.reference, "sample").is_null();
    };
    return plain && std::ranges::all_of(relations, readsTable) && keysOf(scope, part.result.columns) &&
           (column < 0 || !contains(element(scope["select_list"], size_t(column)), isSubqueryOrWindow));
}

Result<SourceRows> traceRows(Workbench &bench, const AnswerPart &part, qint64 row, int column,
                             const Cancel &cancel)
{
    const Scope scope(part.tree, bench.tables());
    const auto keys =
        canTraceRows(part, bench.tables(), column) ? keysOf(scope, part.result.columns) : std::nullopt;
    if (!keys)
        return fail(Tr::tr("This query's shape does not let its rows be traced exactly."));
    const Prober prober(bench.sql(), cancel);
    const Json &item =
        column >= 0 && scope.groups() ? element(scope["select_list"], size_t(column)) : scope["select_list"];
    const Scope::Relation relation = mainRelation(scope, item);
    QString sql = TRY(prober.over(scope, u"DISTINCT "_s + Prober::rowNumber,
                                  {.from = TRY(prober.numbered(scope, relation))}));

    for (const auto &[key, index] : *keys) {
        // As text, so that no digit or microsecond is lost on the way; the engine casts it back.
        const Frame value = TRY(engine::query(
            u"SELECT %1::VARCHAR FROM %2 WHERE file_row_number = %3"_s.arg(
                quoteName(part.result.columns[index].name), part.result.scan(), QString::number(row)),
            cancel));
        sql += u" AND %1 IS NOT DISTINCT FROM %2"_s.arg(TRY(prober.text(key)), quoteValue(value.at(0, 0)));
    }
    if (const Expressions aggregates = find(item, isAggregate);
        aggregates.size() == 1 && !member(*aggregates[0], "filter").is_null())
        sql += u" AND "_s + TRY(prober.text(member(*aggregates[0], "filter")));

    const Table numbers = TRY(bench.derive(sql, cancel));
    const auto database = TRY(engine::database());
    const QString ordered =
        u"FROM %1 WHERE %2 IS NOT NULL ORDER BY 1"_s.arg(numbers.scan(), Prober::rowNumber);
    return SourceRows{*relation.table, std::make_shared<const std::vector<quint32>>(
                                           TRY(database->queryRowNumbers(ordered, cancel)))};
}

} // namespace rowan
