#include "agent/execution/changes.h"

#include "base/log.h"
#include "checks/prober.h"
#include "engine/engine.h"
#include "sql/quoting.h"

#include <QRegularExpression>

namespace rowan {

namespace {
using namespace sql;

/// The selects from the outermost down to the table, if each reads just the next and none merges rows.
std::optional<QList<Scope>> chainOf(const Scope &top)
{
    QList<Scope> chain{top};
    while (true) {
        const Scope scope = chain.last();
        const auto relations = scope.relations();
        if (!scope.isSelect() || scope.groups() || relations.size() != 1 ||
            !modifier(scope.node(), "LIMIT_MODIFIER").is_null())
            return std::nullopt;
        if (!relations[0].query)
            return relations[0].table ? std::optional(chain) : std::nullopt;
        chain.append(scope.inner(*relations[0].query));
    }
}

/// A copy of the tree whose chain also passes each row's number along, and so can no longer drop duplicates.
Json withRowNumbers(const Json &node, const QList<Scope> &chain, const Json &numberedFrom, bool &distinct)
{
    Json copy = node;
    for (auto child = node.begin(); node.is_structured() && child != node.end(); ++child) {
        Json &own = node.is_object() ? copy[child.key()] : copy[size_t(child - node.begin())];
        own = withRowNumbers(*child, chain, numberedFrom, distinct);
    }
    if (std::ranges::none_of(chain, [&node](const Scope &scope) { return &scope.node() == &node; }))
        return copy;
    if (&node == &chain.last().node())
        copy["from_table"] = numberedFrom;
    if (!contains(copy["select_list"], isStar))
        copy["select_list"].push_back(makeColumn({Prober::rowNumber.toString()}));
    const Json &dropping = modifier(node, "DISTINCT_MODIFIER");
    const bool whole = !dropping.is_null() && member(dropping, "distinct_on_targets").empty();
    distinct = distinct || whole;
    if (whole)
        copy["modifiers"] = Json::array();
    return copy;
}

Result<> describe(Workbench &bench, AnswerPart &part, const QList<Scope> &chain, const QStringList &shared,
                  const Cancel &cancel)
{
    const Prober prober(bench.sql(), cancel);
    const Scope::Relation source = chain.last().relations().first();
    bool distinct = false;
    const Json tree = withRowNumbers(part.tree, chain, TRY(prober.numbered(chain.last(), source)), distinct);
    QStringList outputs;
    for (const Column &column : std::as_const(part.result.columns))
        outputs << quoteName(column.name);
    QString sql = u"FROM (%1)"_s.arg(TRY(bench.sql().render(tree, cancel)));
    if (distinct)
        sql += u" QUALIFY row_number() OVER (PARTITION BY %1 ORDER BY %2) = 1"_s.arg(outputs.join(u','),
                                                                                     Prober::rowNumber);
    const Table kept = TRY(bench.derive(sql, cancel));
    if (kept.rowCount != part.result.rowCount)
        return {};

    const QString joined = u"FROM %1 a LEFT JOIN %2 b ON a.file_row_number = b.%3"_s.arg(
        source.table->scan(), kept.scan(), Prober::rowNumber);
    QStringList cells;
    QStringList edits;
    for (const QString &name : shared) {
        const QString before = u"a."_s + quoteName(name);
        const QString after = u"b."_s + quoteName(name);
        const Column was = source.table->columns[indexOf(source.table->columns, name)];
        const Column is = kept.columns.value(indexOf(kept.columns, name));
        const QString cast =
            was.type == is.type || (was.isNumber() && is.isNumber()) ? QString() : u"::VARCHAR"_s;
        cells << before;
        edits
            << u"SELECT a.file_row_number + 1, %1, %2, %3::VARCHAR, %4::VARCHAR %5 WHERE b.%6 IS NOT NULL AND %3%7 IS DISTINCT FROM %4%7"_s
                   .arg(quoteText(Tr::tr("changed")), quoteText(name), before, after, joined,
                        Prober::rowNumber, cast);
    }
    const QString removed =
        uR"(SELECT a.file_row_number + 1 AS "row", %1 AS change, NULL::VARCHAR AS "column", concat_ws(', ', %2) AS before, NULL::VARCHAR AS after %3 WHERE b.%4 IS NULL)"_s
            .arg(quoteText(Tr::tr("removed")), cells.join(u','), joined, Prober::rowNumber);
    part.changes = TRY(
        materialize(u"%1 UNION ALL %2 ORDER BY 1"_s.arg(removed, edits.join(u" UNION ALL ")), {}, cancel));
    const qint64 gone = source.table->rowCount - kept.rowCount;
    part.changesSummary = Tr::tr("%Ln row(s) removed", nullptr, int(gone)) + u", "_s +
                          Tr::tr("%Ln cell(s) changed", nullptr, int(part.changes.rowCount - gone));
    return {};
}
} // namespace

void describeChanges(Workbench &bench, AnswerPart &part, const QString &question, const Cancel &cancel)
{
    constexpr qsizetype mostColumns = 200;
    static const QRegularExpression cleaning(
        u"clean|tidy|dedup|duplicat|remove|drop|fix|fill|trim|standardi|normali|limp|bereinig|nettoy|清"_s,
        QRegularExpression::CaseInsensitiveOption);
    const auto chain = chainOf(Scope(part.tree, bench.tables()));
    if (!chain)
        return;
    const Table &table = *chain->last().relations().first().table;
    QStringList shared = namesOf(table.columns);
    shared.removeIf([&part](const QString &name) { return indexOf(part.result.columns, name) < 0; });
    const bool rewrites = std::ranges::any_of(shared, [&chain](const QString &name) {
        return std::ranges::any_of(
            *chain, [&name](const Scope &scope) { return scope.item(name) && !isColumn(*scope.item(name)); });
    });
    // The account is an extra: if it cannot be had, the answer stands without it.
    if (shared.size() * 10 >= table.columns.size() * 7 && shared.size() <= mostColumns &&
        (rewrites || question.contains(cleaning)))
        succeeded(describe(bench, part, *chain, shared, cancel), "describing a clean-up");
}

} // namespace rowan
