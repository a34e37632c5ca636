#pragma once

#include "agent/execution/workbench.h"
#include "tables/row_view.h"

namespace rowan {

struct SourceRows
{
    Table table;
    RowNumbers rows;
};

/// Whether the query's shape lets the rows behind a result row be named exactly: one SELECT on open tables,
/// with every group key in the result. `column` narrows this to one figure; -1 is the whole row.
bool canTraceRows(const AnswerPart &part, const Tables &tables, int column);

/// The rows of the main table behind result row `row`.
Result<SourceRows> traceRows(Workbench &bench, const AnswerPart &part, qint64 row, int column,
                             const Cancel &cancel);

} // namespace rowan
