#pragma once

#include "sql/lineage/scope.h"
#include "tables/profile.h"

namespace rowan::checks {

/// A number column of an open table, as one aggregate takes it in.
struct Measure
{
    sql::Scope scope;
    const Json *aggregate;
    const Json *reference;
    sql::TableColumn column;

    QString function() const { return sql::functionName(*aggregate); }
};

/// Every number column under a sum, a mean or another statistic, in any part of the query.
/// Columns that only choose a branch of CASE are not measured.
QList<Measure> measuresIn(const sql::Scope &top);

} // namespace rowan::checks
