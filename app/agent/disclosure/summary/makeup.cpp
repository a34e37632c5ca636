#include "agent/disclosure/summary/makeup.h"

namespace rowan::summary {

namespace {
using namespace sql;
using Found = std::optional<Makeup>;

Found ofExpression(const Scope &scope, const Json &expression);

Found madeOf(const Ingredients &part)
{
    Makeup makeup;
    makeup.parts << part;
    return makeup;
}

void mergeInto(Makeup &whole, const Makeup &other)
{
    whole.adds = whole.adds || other.adds;
    whole.spansGroups = whole.spansGroups || other.spansGroups;
    for (const Ingredients &part : other.parts) {
        const auto known = std::ranges::find(whole.parts, &part.scope.node(),
                                             [](const Ingredients &own) { return &own.scope.node(); });
        if (known == whole.parts.end()) {
            whole.parts << part;
        } else {
            known->aggregates += part.aggregates;
            known->keys += part.keys;
        }
    }
}

/// The summarising SELECTs whose groups are this query's rows; nothing if it has rows from elsewhere.
Found groupsUnder(const Scope &scope)
{
    if (summarisesRows(scope))
        return madeOf({scope});
    QList<Scope> below = scope.branches();
    for (const Scope::Relation &relation : scope.relations()) {
        if (!relation.query)
            return std::nullopt;
        below << scope.inner(*relation.query);
    }
    if (below.isEmpty() && !scope.isSelect())
        return std::nullopt;
    Makeup all;
    for (const Scope &query : std::as_const(below)) {
        const Found groups = groupsUnder(query);
        if (!groups)
            return std::nullopt;
        mergeInto(all, *groups);
    }
    return all;
}

Found ofReference(const Scope &scope, const Json &column)
{
    const auto relation = scope.relationOf(column);
    if (relation && relation->query && !summarisesRows(scope) &&
        member(*relation->reference, "column_name_alias").empty())
        return makeupOf(scope.inner(*relation->query), -1, columnName(column));
    // An alias from earlier in the same list. It is followed only backwards, so it cannot loop.
    const Json *aliased = relation ? nullptr : scope.item(columnName(column));
    const bool isEarlier = aliased &&
                           integerAt(*aliased, "query_location") < integerAt(column, "query_location") &&
                           !contains(*aliased, [&column](const Json &part) { return &part == &column; });
    return isEarlier ? ofExpression(scope, *aliased) : std::nullopt;
}

/// Products and quotients of rounded figures leave no remainder.
bool onlyScales(const Json &expression)
{
    static const QStringList scaling = u"* / round nullif"_s.split(u' ');
    return scaling.contains(functionName(expression)) || member(expression, "class") == "CAST";
}

Found ofExpression(const Scope &scope, const Json &expression)
{
    if (isConstant(expression))
        return Makeup();
    if (summarisesRows(scope)) {
        const Expressions itself{&expression};
        if (isAggregate(expression))
            return figureOf(scope, expression) ? madeOf({.scope = scope, .aggregates = itself})
                                               : std::nullopt;
        const Expressions keys = scope.groupKeys();
        if (std::ranges::any_of(keys, [&expression](const Json *key) { return same(*key, expression); }))
            return columnsShownBy(scope, expression) ? madeOf({.scope = scope, .keys = itself})
                                                     : std::nullopt;
    }
    if (isColumn(expression))
        return ofReference(scope, expression);
    if (member(expression, "subquery_type") == "SCALAR")
        return makeupOf(scope.inner(member(member(expression, "subquery"), "node")), 0, {});
    static const QStringList composed =
        u"FUNCTION WINDOW CAST CASE OPERATOR COMPARISON CONJUNCTION BETWEEN"_s.split(u' ');
    if (!composed.contains(textAt(expression, "class")))
        return std::nullopt;

    const bool spans = isAggregate(expression) || member(expression, "class") == "WINDOW";
    Found groups = spans ? groupsUnder(scope) : Makeup();
    if (!groups)
        return std::nullopt;
    Makeup whole = *groups;
    for (const Json *operand : operandsOf(expression)) {
        const Found part = ofExpression(scope, *operand);
        if (!part)
            return std::nullopt;
        mergeInto(whole, *part);
    }

    whole.spansGroups = whole.spansGroups || spans;
    whole.adds = whole.adds || !onlyScales(expression);
    // Two SELECTs can differ by a single row, and no probe of either would show it.
    const auto withFigures = std::ranges::count_if(
        whole.parts, [](const Ingredients &part) { return !part.aggregates.isEmpty(); });
    return withFigures > 1 && !onlyScales(expression) ? std::nullopt : Found(whole);
}

/// Only where the name leaves no doubt which column it is: one plain star on one query.
Found ofListWithStar(const Scope &scope, const QString &name)
{
    const Expressions stars = find(scope["select_list"], isStar);
    const auto relations = scope.relations();
    const bool isPlain = stars.size() == 1 && member(*stars[0], "columns") != true &&
                         member(*stars[0], "rename_list").empty() && relations.size() == 1 &&
                         member(*relations[0].reference, "column_name_alias").empty();
    if (!isPlain)
        return std::nullopt;
    const Scope below = scope.inner(*relations[0].query);
    const Json *own = scope.item(name);
    if (!own)
        return makeupOf(below, -1, name);
    const bool standsTwice = below.item(name) || contains(below["select_list"], isStar) || !below.isSelect();
    return standsTwice ? std::nullopt : ofExpression(scope, *own);
}

/// A UNION pairs its columns by position.
Found ofUnion(const Scope &scope, int position)
{
    if (position < 0 || scope["setop_type"] != "UNION")
        return std::nullopt;
    Makeup all;
    for (const Scope &branch : scope.branches()) {
        const Found part = makeupOf(branch, position, {});
        if (!part)
            return std::nullopt;
        mergeInto(all, *part);
    }
    return all;
}
} // namespace

std::optional<Makeup> makeupOf(const Scope &top, int position, const QString &name)
{
    if (!groupsUnder(top))
        return std::nullopt;
    if (!top.isSelect())
        return ofUnion(top, position);
    const Json &items = top["select_list"];
    if (contains(items, isStar))
        return ofListWithStar(top, name);
    const Json *item = position >= 0 ? &element(items, size_t(position)) : top.item(name);
    return item ? ofExpression(top, *item) : std::nullopt;
}

} // namespace rowan::summary
