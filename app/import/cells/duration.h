#pragma once

#include "import/cells/moment.h"

namespace rowan {

/// Reads what can only be a length of time into a fresh Moment: "27:15:00", "1:23.45", "1h 30m", "PT1H30M".
bool scanDuration(std::string_view text, Moment &moment);

} // namespace rowan
