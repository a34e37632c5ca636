#include "base/format.h"
#include "checks/check.h"
#include "sql/quoting.h"

namespace rowan::checks {

namespace {
using namespace sql;
using Relation = Scope::Relation;

struct Counts
{
    qint64 joined = 0;
    qint64 distinct = 0;
};

/// How often one relation's rows come out of the join, and how many different ones do, within each group.
Result<Counts> countRows(const Subject &subject, const Scope &scope, const Relation &relation,
                         bool asAnswered)
{
    QStringList identity{Prober::rowNumber.toString()};
    if (asAnswered)
        identity += TRY(subject.prober.texts(scope.groupKeys()));
    const QString rows = TRY(subject.prober.over(
        scope, u"count(*) AS n"_s, {asAnswered, TRY(subject.prober.numbered(scope, relation))}));
    const Json counts = TRY(
        subject.prober.row(u"SELECT sum(n)::BIGINT, count(*) FROM (%1 AND %2 IS NOT NULL GROUP BY %3)"_s.arg(
            rows, Prober::rowNumber, identity.join(u','))));
    return Counts{qint64(numberAt(counts, 0)), qint64(numberAt(counts, 1))};
}

/// The relations of which at least one must keep its rows single, for this aggregate to count nothing twice.
QList<Relation> measuredBy(const Scope &scope, const Json &aggregate)
{
    QList<Relation> relations;
    const QString name = functionName(aggregate);
    // With GROUP BY, count(x) is the usual way to count the other side's rows, and sum(CASE …) is a count
    // too.
    const bool counts = (name.startsWith(u"count") && !scope.groupKeys().isEmpty()) ||
                        member(argument(aggregate, 0), "class") == "CASE";
    if (!counts) {
        for (const Json *column : find(member(aggregate, "children"), isColumn)) {
            const auto relation = scope.relationOf(*column);
            if (relation && !std::ranges::contains(relations, relation->reference, &Relation::reference))
                relations.append(*relation);
        }
    }
    if (relations.isEmpty())
        relations = scope.relations();
    std::ranges::stable_sort(relations, std::greater(), [](const Relation &relation) {
        return relation.table ? relation.table->rowCount : 0;
    });
    return relations;
}

/// Inner joins of whole tables on their keys. Any other kind drops rows on purpose.
bool joinsByKeysAlone(const Scope &scope)
{
    const auto keyed = [](const Json *join) {
        const auto other = [](const Json &part) {
            return !isColumn(part) && member(part, "type") != "COMPARE_EQUAL" &&
                   member(part, "type") != "CONJUNCTION_AND";
        };
        return (member(*join, "join_type") == "INNER" || member(*join, "join_type") == "LEFT") &&
               member(*join, "ref_type") != "CROSS" && !contains(member(*join, "condition"), other);
    };
    QSet<const Table *> tables;
    for (const Relation &relation : scope.relations())
        tables.insert(relation.table);
    return std::ranges::all_of(scope.joins(), keyed) && !tables.contains(nullptr) &&
           tables.size() == scope.relations().size();
}

QString nameOf(const Relation &relation)
{
    return relation.table ? relation.table->name : relation.alias;
}

Result<> examineJoins(const Subject &subject, const Scope &scope, const QList<Relation> &measured,
                      QList<Finding> &findings)
{
    std::optional<Counts> first;
    for (const Relation &relation : measured) {
        const Counts counts = TRY(countRows(subject, scope, relation, true));
        first = first.value_or(counts);
        if (counts.joined > counts.distinct)
            continue;
        if (!joinsByKeysAlone(scope))
            return {};
        const bool allSeen = scope["where_clause"].is_null() && scope.relations().size() == 2 &&
                             counts.distinct == relation.table->rowCount;
        const qint64 dropped =
            allSeen ? 0 : relation.table->rowCount - TRY(countRows(subject, scope, relation, false)).distinct;
        if (dropped > 0)
            findings.append({.message = Tr::tr("The join leaves out %Ln row(s) of %1 that found no match.",
                                               nullptr, int(dropped))
                                            .arg(nameOf(relation))});
        return {};
    }
    if (first) {
        findings.append(
            {.message =
                 Tr::tr("The join turns %1 rows of %2 into %3, so some are counted more than once.")
                     .arg(formatCount(first->distinct), nameOf(measured[0]), formatCount(first->joined)),
             .objection =
                 u"The join repeats rows of %1 under an aggregate, so they count more than once. Aggregate or deduplicate the other side before joining."_s
                     .arg(nameOf(measured[0]))});
    }
    return {};
}
} // namespace

Result<Findings> joinRows(const Subject &subject)
{
    Findings findings;
    for (const Scope &scope : subject.top.selects()) {
        const auto relations = scope.relations();
        const auto filtersOnly = [](const Json *join) {
            return member(*join, "join_type") == "SEMI" || member(*join, "join_type") == "ANTI";
        };
        // Unnesting and self-joins multiply rows by design.
        const auto deliberate = [&relations](const Relation &relation) {
            return (!relation.table && !relation.query) ||
                   (relation.table && std::ranges::count(relations, relation.table, &Relation::table) > 1);
        };
        if (relations.size() < 2 || std::ranges::any_of(scope.joins(), filtersOnly) ||
            std::ranges::any_of(relations, deliberate))
            continue;
        QList<QList<const Json *>> examined;
        for (const Json *aggregate : scope.aggregates()) {
            const QString name = functionName(*aggregate);
            // Repeated rows change no distinct count, and no minimum or maximum.
            if (member(*aggregate, "distinct") == true ||
                !(name == u"sum" || name == u"avg" || name == u"mean" || name.startsWith(u"count")))
                continue;
            const QList<Relation> measured = measuredBy(scope, *aggregate);
            QList<const Json *> key;
            std::ranges::transform(measured, std::back_inserter(key), &Relation::reference);
            if (!examined.contains(key))
                TRY(examineJoins(subject, scope, measured, applied(findings)));
            examined.append(key);
        }
    }
    return findings;
}

} // namespace rowan::checks
