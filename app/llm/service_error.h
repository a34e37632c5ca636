#pragma once

#include "base/json.h"
#include "llm/http.h"

namespace rowan {

/// The service's own words from an error body in any of the usual shapes.
QString serviceMessage(const Json &body);

/// What an error reply means for the user, and whether it is worth trying again. `key` is kept out of the
/// text.
Error serviceError(const HttpReply &reply, const QString &key);

} // namespace rowan
