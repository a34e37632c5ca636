#pragma once

#include "agent/request.h"

namespace rowan {

/// The request that runs an answer again with one part's code changed, less whatever wording that makes
/// untrue.
Request editedRequest(Request original, const Answer &answer, int part, const QString &code);

} // namespace rowan
