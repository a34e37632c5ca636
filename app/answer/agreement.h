#pragma once

#include "answer/outcome.h"

namespace rowan {

/// Whether two results hold the same values within 1e-9, whatever their columns are called.
/// One may have extra columns. Row order counts only if `ordered`.
Result<bool> resultsAgree(const Table &one, const Table &other, bool ordered, const Cancel &cancel);

bool isAsBefore(const Outcome &answer, const Earlier &earlier, const Cancel &cancel);
/// What a second, independent solution says about the first.
Check compareAnswers(const Outcome &first, const Outcome &second, const Cancel &cancel);

} // namespace rowan
