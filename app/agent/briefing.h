#pragma once

#include "agent/conversation.h"

namespace rowan {

// How a request is put to the model that it names.

StepOptions stepOptionsFor(const Request &request);
Disclosure disclosureFor(const Request &request, const Tables &tables, const StepOptions &options);
/// Has the model read all that comes before the question, so that it need not once the question is put.
Result<> briefAhead(const Request &request, const Cancel &cancel);

} // namespace rowan
