#pragma once

#include "answer/outcome.h"

namespace rowan {

/// Gives the result's columns the units of the columns they come from, and notes which were named by data.
void describeResultColumns(AnswerPart &part, const Tables &tables);

/// The result's columns that are sums or counts, and so may be added together.
QStringList additiveColumns(const AnswerPart &part, const Tables &tables);

} // namespace rowan
