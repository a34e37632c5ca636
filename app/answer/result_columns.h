#pragma once

#include "answer/outcome.h"

namespace rowan {

/// What running some code told of where its result's columns come from.
struct ResultLineage
{
    /// For SQL: a syntax tree.
    Json tree;
    /// For Python: an expression by column name, in the same form. The one under "" is for all other columns.
    Json expressions;
    /// The positions of intervals, which are stored as seconds.
    QList<int> durations;
};

/// Gives the result's columns their meanings, and notes which were named by data.
void describeResultColumns(AnswerPart &part, const ResultLineage &lineage, const Tables &tables);

/// The result's columns whose values may be added together.
QStringList additiveColumns(const Table &result);

} // namespace rowan
