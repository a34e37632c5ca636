#pragma once

#include "base/json.h"

namespace rowan::history {

// The records that 0.2 and 0.3 stored stay as they are, and are brought up to date as they are read.

void upgradeRevision(Json &record);
void upgradeRecipe(Json &record, qsizetype position);

} // namespace rowan::history
