#pragma once

#include "agent/execution/workbench.h"

namespace rowan {

/// If the part's result is a cleaned copy of one table, fills in which rows went and which cells changed.
/// Leaves the part alone where that cannot be told exactly.
void describeChanges(Workbench &bench, AnswerPart &part, const QString &question, const Cancel &cancel);

} // namespace rowan
