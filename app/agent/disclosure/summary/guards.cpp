#include "agent/disclosure/summary/guards.h"

#include "agent/disclosure/summary/column_facts.h"
#include "sql/quoting.h"
#include "tables/personal_data.h"

namespace rowan::summary {

namespace {
using namespace sql;

QString numberColumn(qsizetype relation)
{
    return Prober::rowNumber + QString::number(relation);
}

/// The FROM clause with each relation in turn replaced by one that also numbers its rows.
Result<Json> everyRelationNumbered(const Json &from, const Scope &scope, const Prober &prober)
{
    if (member(from, "type") == "JOIN") {
        Json copy = from;
        for (const char *side : {"left", "right"})
            copy[side] = TRY(everyRelationNumbered(member(from, side), scope, prober));
        return copy;
    }
    const auto relations = scope.relations();
    const auto own = std::ranges::find(relations, &from, &Scope::Relation::reference);
    return prober.numberedRelation(*own, numberColumn(own - relations.begin()));
}

/// The one table whose rows a relation of a summarising SELECT passes on.
const Table &tableUnder(const Scope &scope, const Scope::Relation &relation)
{
    if (relation.table)
        return *relation.table;
    const Scope inner = scope.inner(*relation.query);
    return tableUnder(inner, inner.relations().first());
}
} // namespace

QString Guards::enoughRows(const QString &condition, const Expressions &columns) const
{
    const auto relations = m_scope.relations();
    const auto isEnough = [](const QString &count) {
        return u"%1 NOT BETWEEN 1 AND %2"_s.arg(count, QString::number(leastRows - 1));
    };
    if (relations.size() == 1)
        return isEnough(u"count(*) FILTER (%1)"_s.arg(condition));
    QStringList counts;
    QStringList tests;
    for (qsizetype index = 0; index < relations.size(); ++index) {
        const bool isRead = std::ranges::any_of(columns, [&](const Json *column) {
            return m_scope.relationOf(*column).value_or(Scope::Relation()).reference ==
                   relations[index].reference;
        });
        counts << u"count(DISTINCT %1) FILTER (%2)"_s.arg(numberColumn(index), condition);
        // One person's twenty orders are still about one person, whichever columns are read.
        if (isRead || mayListPeople(tableUnder(m_scope, relations[index])))
            tests << isEnough(counts.last());
    }
    tests << isEnough(u"greatest(%1)"_s.arg(counts.join(u',')));
    const bool allTraced = std::ranges::all_of(
        columns, [this](const Json *column) { return m_scope.relationOf(*column).has_value(); });
    return allTraced ? tests.join(u" AND ") : u"false"_s;
}

Result<bool> Guards::differsByFewRowsFrom(const Scope &other) const
{
    if (!same(m_scope["from_table"], other["from_table"]) ||
        same(m_scope["where_clause"], other["where_clause"]))
        return false;
    QStringList takes;
    for (const Json *where : {&m_scope["where_clause"], &other["where_clause"]})
        takes << (where->is_null() ? u"true"_s : u"(%1 IS TRUE)"_s.arg(TRY(m_prober.text(*where))));
    const QString onlyIn = u"%1 AND NOT %2"_s;
    Json select = TRY(m_prober.parse(u"SELECT %1 AND %2"_s.arg(enoughRows(onlyIn.arg(takes[0], takes[1])),
                                                               enoughRows(onlyIn.arg(takes[1], takes[0])))));
    select["from_table"] = TRY(numberedFrom());
    select["cte_map"] = m_scope["cte_map"];
    return element(TRY(m_prober.row(TRY(m_prober.query(m_scope, select)))), 0) != true;
}

Result<QString> Guards::ofFigure(const Json &aggregate, const Figure &figure) const
{
    const Json &filter = member(aggregate, "filter");
    const QString taken = filter.is_null() ? u"true"_s : TRY(m_prober.text(filter));
    if (!figure.argument)
        return enoughRows(taken);
    if (figure.isCount)
        return enoughRows(u"%1 AND %2 IS NOT NULL"_s.arg(taken, TRY(m_prober.text(*figure.argument))));

    QStringList tests;
    // A zero adds nothing, so the figure is about the rows that are not zero, in each term as in the whole.
    const auto matters = [&taken](const QString &value) {
        return u"%1 AND %2::DOUBLE <> 0"_s.arg(taken, value);
    };
    for (const Json *number : figure.numbers)
        tests << enoughRows(matters(TRY(m_prober.text(*number))), {number});
    for (const Json &given : member(aggregate, "children")) {
        const QString value = TRY(m_prober.text(given)) + u"::DOUBLE"_s;
        tests << enoughRows(matters(value), figure.numbers);
        if (figure.numbers.isEmpty())
            continue;
        // A total that is mostly one row's, or a mean of one value repeated, is that row's cell. A flag's 1
        // is no secret.
        tests << u"coalesce(max(abs(%1)) FILTER (%2) <= 0.8 * sum(abs(%1)) FILTER (%2), true)"_s.arg(value,
                                                                                                     taken)
              << u"coalesce(min(%1) FILTER (%2) < max(%1) FILTER (%2) OR max(%1) FILTER (%2) = 1, true)"_s
                     .arg(value, matters(value));
    }
    return tests.join(u" AND ");
}

QString Guards::ofKey(const Json &key) const
{
    // Each genre is one row of its own table, and that is no secret. Each patient is too, and that is.
    const auto namesKinds = [](const TableColumn &column) {
        return senseOfColumn(*column.table, column.index) == HeaderSense::Kind;
    };
    const QList<TableColumn> shown = columnsShownBy(m_scope, key).value();
    const bool isLookup = !shown.isEmpty() && std::ranges::all_of(shown, namesKinds);
    return enoughRows(u"true"_s, isLookup ? Expressions() : find(key, isColumn));
}

Result<QString> Guards::of(const Ingredients &part, bool adds) const
{
    QStringList tests{enoughRows(u"true"_s)};
    QStringList splits;
    for (const Json *key : part.keys)
        tests << ofKey(*key);
    const bool subtracts = adds && part.aggregates.size() > 1;
    for (const Json *aggregate : part.aggregates) {
        const Figure figure = figureOf(m_scope, *aggregate).value();
        tests << TRY(ofFigure(*aggregate, figure));
        for (const QString &condition : TRY(m_prober.texts(figure.conditions)))
            splits << condition + u" IS TRUE"_s;
        if (subtracts && figure.argument)
            splits << TRY(m_prober.text(*figure.argument)) + u" IS NULL"_s;
        if (subtracts && !figure.conditions.isEmpty() && m_scope.relations().size() > 1)
            return u"false"_s;
    }
    // The conditions cut a group into pieces, and a difference of figures can be about any one piece.
    if (!splits.isEmpty())
        tests << u"coalesce(list_min(map_values(histogram(concat(%1)))) >= %2, true)"_s.arg(
            splits.join(u','), QString::number(leastRows));
    return tests.join(u" AND ");
}

Result<Json> Guards::selectWith(const QStringList &guards) const
{
    Json select = m_scope.node();
    const Json added = TRY(m_prober.parse(u"SELECT "_s + guards.join(u',')));
    for (qsizetype index = 0; index < guards.size(); ++index) {
        select["select_list"].push_back(element(member(added, "select_list"), size_t(index)));
        select["select_list"].back()["alias"] = u"rowan_guard%1"_s.arg(index);
    }
    select["from_table"] = TRY(numberedFrom());
    return select;
}

Result<Json> Guards::numberedFrom() const
{
    if (m_scope.relations().size() == 1)
        return m_scope["from_table"];
    return everyRelationNumbered(m_scope["from_table"], m_scope, m_prober);
}

} // namespace rowan::summary
