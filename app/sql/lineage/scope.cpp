#include "sql/lineage/scope.h"

namespace rowan::sql {

namespace {
bool sameName(const QString &one, const QString &other)
{
    return one.compare(other, Qt::CaseInsensitive) == 0;
}

const Json &queryOf(const Json &cte)
{
    return member(member(member(cte, "value"), "query"), "node");
}

void addJoins(const Json &from, QList<const Json *> &joins)
{
    if (member(from, "type") != "JOIN")
        return;
    addJoins(member(from, "left"), joins);
    addJoins(member(from, "right"), joins);
    joins.append(&from);
}
} // namespace

Scope::Scope(const Json &node, const Tables &tables, QList<const Json *> outerCtes)
    : m_node(&node), m_tables(&tables), m_ctes(std::move(outerCtes))
{
    for (const Json &cte : member(member(node, "cte_map"), "map"))
        m_ctes.append(&cte);
}

Scope Scope::inner(const Json &query) const
{
    // A WITH entry sees only those before it. That also keeps a recursive one from looping here.
    const auto own =
        std::ranges::find_if(m_ctes, [&query](const Json *cte) { return &queryOf(*cte) == &query; });
    return {query, *m_tables, m_ctes.first(own - m_ctes.begin())};
}

void Scope::addSelects(const Json &node, QList<Scope> &found) const
{
    for (auto child = node.begin(); node.is_structured() && child != node.end(); ++child) {
        if (child->contains("cte_map"))
            found += inner(*child).selects();
        else
            addSelects(*child, found);
    }
}

QList<Scope> Scope::selects() const
{
    QList<Scope> found;
    if (isSelect())
        found.append(*this);
    addSelects(*m_node, found);
    return found;
}

QList<Scope> Scope::branches() const
{
    QList<Scope> found;
    for (const char *side : {"left", "right"}) {
        if ((*this)[side].is_object())
            found.append(inner((*this)[side]));
    }
    for (const Json &child : (*this)["children"])
        found.append(inner(child));
    return found;
}

void Scope::addRelations(const Json &from, QList<Relation> &relations) const
{
    const QString type = textAt(from, "type");
    if (type == u"JOIN") {
        addRelations(member(from, "left"), relations);
        addRelations(member(from, "right"), relations);
        return;
    }
    if (type.isEmpty() || type == u"EMPTY")
        return;
    Relation &relation = relations.emplace_back(&from, textAt(from, "alias"));
    if (type == u"SUBQUERY")
        relation.query = &member(member(from, "subquery"), "node");
    if (type != u"BASE_TABLE")
        return;
    const QString name = textAt(from, "table_name");
    relation.alias = relation.alias.isEmpty() ? name : relation.alias;
    for (const Json *cte : m_ctes) {
        if (sameName(textAt(*cte, "key"), name))
            relation.query = &queryOf(*cte);
    }
    relation.table = relation.query ? nullptr : findTable(*m_tables, name);
}

QList<Scope::Relation> Scope::relationsOf(const Json &from) const
{
    QList<Relation> relations;
    addRelations(from, relations);
    return relations;
}

QList<const Json *> Scope::joins() const
{
    QList<const Json *> joins;
    addJoins((*this)["from_table"], joins);
    return joins;
}

const Json *Scope::item(const QString &name) const
{
    if (!isSelect())
        return nullptr;
    for (const Json &item : (*this)["select_list"]) {
        const QString alias = textAt(item, "alias");
        if (sameName(alias.isEmpty() ? columnName(item) : alias, name))
            return &item;
        for (const Json &replacement : member(item, "replace_list")) {
            if (sameName(textAt(replacement, "key"), name))
                return &member(replacement, "value");
        }
    }
    return nullptr;
}

bool Scope::offers(const Relation &relation, const QString &name) const
{
    if (relation.table)
        return indexOf(relation.table->columns, name) >= 0;
    if (textsAt(*relation.reference, "column_name_alias").contains(name, Qt::CaseInsensitive))
        return true;
    if (!relation.query)
        return false;
    Scope query = inner(*relation.query);
    while (!query.branches().isEmpty())
        query = query.branches().first();
    return query.item(name) || (std::ranges::any_of(query["select_list"], isStar) &&
                                query.relationOf(makeColumn({name})) && query.resolveOutput(name));
}

std::optional<Scope::Relation> Scope::relationOf(const Json &column) const
{
    const QStringList parts = textsAt(column, "column_names");
    for (const Relation &relation : relations()) {
        if (parts.size() > 1 ? sameName(relation.alias, parts[parts.size() - 2])
                             : offers(relation, parts.value(0)))
            return relation;
    }
    return std::nullopt;
}

TableColumn Scope::resolve(const Json &expression) const
{
    const auto relation = isColumn(expression) ? relationOf(expression) : std::nullopt;
    if (relation && relation->query)
        return inner(*relation->query).resolveOutput(columnName(expression));
    const int index =
        relation && relation->table ? indexOf(relation->table->columns, columnName(expression)) : -1;
    return index < 0 ? TableColumn() : TableColumn{relation->table, index};
}

TableColumn Scope::resolveOutput(const QString &name) const
{
    if (const Json *found = item(name))
        return resolve(*found);
    return isSelect() && std::ranges::any_of((*this)["select_list"], isStar) ? resolve(makeColumn({name}))
                                                                             : TableColumn();
}

Expressions Scope::aggregates() const
{
    return find((*this)["select_list"], isAggregate) + find((*this)["having"], isAggregate) +
           find((*this)["modifiers"], isAggregate);
}

bool Scope::groups() const
{
    return !(*this)["group_expressions"].empty() || (*this)["aggregate_handling"] == "FORCE_AGGREGATES" ||
           !aggregates().isEmpty();
}

const Json *Scope::spelledOut(const Json &key, bool aliasFirst) const
{
    const Json &items = (*this)["select_list"];
    if (const auto position = numberConstant(key);
        position && *position >= 1 && *position <= double(items.size()))
        return &items[size_t(*position) - 1];
    const Json *aliased =
        isColumn(key) && member(key, "column_names").size() == 1 ? item(columnName(key)) : nullptr;
    return aliased && (aliasFirst || !relationOf(key)) ? aliased : &key;
}

Expressions Scope::groupKeys() const
{
    Expressions keys;
    for (const Json &key : (*this)["group_expressions"])
        keys.append(spelledOut(key, false));
    if ((*this)["aggregate_handling"] == "FORCE_AGGREGATES") {
        for (const Json &item : (*this)["select_list"]) {
            if (!contains(item, isAggregate) && contains(item, isColumn))
                keys.append(&item);
        }
    }
    return keys;
}

Expressions Scope::orderKeys() const
{
    Expressions keys;
    for (const Json &order : member(modifier(*m_node, "ORDER_MODIFIER"), "orders"))
        keys.append(spelledOut(member(order, "expression"), true));
    return keys;
}

} // namespace rowan::sql
