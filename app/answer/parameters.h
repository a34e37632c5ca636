#pragma once

#include "answer/figures.h"
#include "answer/outcome.h"

namespace rowan {

/// Allows the thresholds, windows and levels in a part's code. Comments, aliases, column positions,
/// rounding digits and constants selected as answers are not parameters.
void allowParameters(const AnswerPart &part, FigureRule &rule);

} // namespace rowan
