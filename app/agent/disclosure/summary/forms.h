#pragma once

#include "sql/lineage/scope.h"

namespace rowan::summary {

// The shapes of query that Rowan can vouch for at the summary level. It lists what is allowed, so whatever it
// has not thought of is private.

/// A SELECT that aggregates the rows of open tables, read directly or through queries that only pass them on,
/// under conditions that cannot count out one row's value.
bool summarisesRows(const sql::Scope &scope);

/// What an aggregate works on.
struct Figure
{
    /// Null for count(*).
    const Json *argument = nullptr;
    bool isCount = false;
    /// Its FILTER, and the tests inside its argument.
    sql::Expressions conditions;
    /// The references to the numbers that it adds up.
    sql::Expressions numbers;
};

/// Nothing unless it is a count, or a sum, mean or spread of plain arithmetic. The least, the most, the
/// median and their kin are each one row's cell.
std::optional<Figure> figureOf(const sql::Scope &scope, const Json &aggregate);

/// The columns whose cells can show through a group's key; nothing if those cannot be told. A CASE that gives
/// only constants shows none.
std::optional<QList<sql::TableColumn>> columnsShownBy(const sql::Scope &scope, const Json &key);

/// The expressions directly inside one, whatever its class. A subquery's own are not among them.
sql::Expressions operandsOf(const Json &expression);

} // namespace rowan::summary
