#pragma once

#include "sql/expression.h"
#include "tables/table.h"

namespace rowan::sql {

/// A column of an open table.
struct TableColumn
{
    const Table *table = nullptr;
    int index = -1;

    explicit operator bool() const { return table != nullptr; }
    const Column &column() const { return table->columns[index]; }
    bool operator==(const TableColumn &) const = default;
};

/// One query node with the names it can see. It borrows the tree and the tables.
class Scope
{
public:
    /// Something that FROM reads: an open table, another query, or neither (VALUES, a table function).
    struct Relation
    {
        const Json *reference = nullptr;
        QString alias;
        const Table *table = nullptr;
        const Json *query = nullptr;
    };

    Scope(const Json &node, const Tables &tables, QList<const Json *> outerCtes = {});

    const Json &node() const { return *m_node; }
    const Json &operator[](const char *key) const { return member(*m_node, key); }
    const Tables &tables() const { return *m_tables; }
    /// The WITH entries in reach, outermost first.
    const QList<const Json *> &ctes() const { return m_ctes; }
    bool isSelect() const { return (*this)["type"] == "SELECT_NODE"; }

    /// This scope and every SELECT inside it.
    QList<Scope> selects() const;
    /// The two sides of a UNION and its kin.
    QList<Scope> branches() const;
    QList<Relation> relations() const { return relationsOf((*this)["from_table"]); }
    QList<Relation> relationsOf(const Json &from) const;
    Scope inner(const Json &query) const;
    /// The JOIN nodes of its FROM clause.
    QList<const Json *> joins() const;

    /// The relation that a column reference reads; nothing if that cannot be told.
    std::optional<Relation> relationOf(const Json &column) const;
    /// The table column that a reference stands for, through subqueries that pass it on unchanged.
    TableColumn resolve(const Json &expression) const;
    /// The select item that gives the output column of this name; null if a star does, or none.
    const Json *item(const QString &name) const;

    Expressions aggregates() const;
    bool groups() const;
    /// With positions, aliases and GROUP BY ALL spelt out.
    Expressions groupKeys() const;
    /// The ORDER BY expressions, likewise.
    Expressions orderKeys() const;

private:
    void addRelations(const Json &from, QList<Relation> &relations) const;
    void addSelects(const Json &node, QList<Scope> &found) const;
    bool offers(const Relation &relation, const QString &name) const;
    TableColumn resolveOutput(const QString &name) const;
    const Json *spelledOut(const Json &key, bool aliasFirst) const;

    const Json *m_node;
    const Tables *m_tables;
    QList<const Json *> m_ctes;
};

} // namespace rowan::sql
