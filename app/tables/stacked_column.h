#pragma once

#include "tables/table.h"

namespace rowan {

/// One column of a stack, with the SQL that gives it from each of the parts.
struct StackedColumn
{
    Column column;
    QStringList values;
};

/// Brings the parts' columns of this name to one type and meaning. Fails, with what to do, where that would
/// take a guess.
Result<StackedColumn> stackColumn(const Tables &parts, const QString &name, const Cancel &cancel);

} // namespace rowan
