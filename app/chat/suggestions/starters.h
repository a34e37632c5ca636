#pragma once

#include "answer/step.h"
#include "tables/table.h"

namespace rowan {

/// A question with its SQL already written, so that it needs no model.
struct Starter
{
    QString question;
    Step step;
};

/// Questions made from a table's columns: largest categories, trend, distribution, map and missing values.
/// Reads only the first rows.
Result<QList<Starter>> startersFor(const Table &table, const Cancel &cancel);

} // namespace rowan
