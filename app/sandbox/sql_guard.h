#pragma once

#include "engine/database.h"

namespace rowan {

struct VettedQuery
{
    /// Without a closing semicolon, ready to go between brackets.
    QString sql;
    /// DuckDB's syntax tree of the query; null for the PIVOT forms that it cannot serialise.
    Json tree;
};

/// Accepts exactly one SELECT (PIVOT and UNPIVOT included) that calls no table function off a short list.
/// Nothing is executed.
Result<VettedQuery> vetQuery(const Database &database, const QString &sql);
/// The tree that a PIVOT would have if its columns were listed; null if it still has none.
Json treeLikePivot(const Database &database, QString sql);

} // namespace rowan
