#pragma once

#include "answer/outcome.h"

namespace rowan::history {

/// Whether the part's code would give the same again on the same data: it uses neither the clock nor chance.
Result<bool> isRepeatable(const AnswerPart &part);

} // namespace rowan::history
