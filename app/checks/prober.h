#pragma once

#include "sandbox/sql_runner.h"
#include "sql/lineage/scope.h"

namespace rowan::sql {

/// Builds small queries from pieces of a model's query, and runs them in the confined child.
class Prober
{
public:
    /// The column that numbered() adds.
    static constexpr QStringView rowNumber = u"rowan_row";

    Prober(SqlRunner &runner, Cancel cancel) : m_runner(runner), m_cancel(std::move(cancel)) {}

    Result<QString> text(const Json &expression) const;
    Result<QStringList> texts(const Expressions &expressions) const;
    /// The SQL of a query node that stands where `scope` does.
    Result<QString> query(const Scope &scope, Json node) const;

    struct Rows
    {
        /// Whether the scope's WHERE applies.
        bool filtered = true;
        /// Stands in for its FROM clause.
        Json from;
    };
    /// "SELECT `selectList` FROM … WHERE …" over the rows that the scope reads, ending in a condition,
    /// so that "AND …" or "GROUP BY …" can follow.
    Result<QString> over(const Scope &scope, const QString &selectList, const Rows &rows) const;
    Result<QString> over(const Scope &scope, const QString &selectList) const
    {
        return over(scope, selectList, Rows());
    }
    /// The scope's FROM clause, in which `relation` has gained a column that numbers its rows from 0.
    Result<Json> numbered(const Scope &scope, const Scope::Relation &relation) const;

    /// Just that relation, with its numbers in `column`.
    Result<Json> numberedRelation(const Scope::Relation &relation, const QString &column) const;

    Result<Json> rows(const QString &sql) const { return m_runner.probe(sql, m_cancel); }
    Result<Json> parse(const QString &sql) const { return m_runner.parse(sql, m_cancel); }
    Result<Json> row(const QString &sql) const;
    const Cancel &cancel() const { return m_cancel; }

private:
    SqlRunner &m_runner;
    Cancel m_cancel;
};

/// A cell of a probe's row as a number; 0 if it is none.
double numberAt(const Json &row, size_t column);

} // namespace rowan::sql
