#pragma once

#include "net/http.h"

namespace rowan {

/// What an error reply means for the user, and whether it is worth trying again. Status 200 stands for an
/// error inside a stream. The service's keys are kept out of the text.
Error serviceError(const HttpReply &reply, const QStringList &keys);

/// The tokens that the model can hold, as a refusal states them; 0 if it does not.
int contextSizeIn(const HttpReply &reply);

} // namespace rowan
