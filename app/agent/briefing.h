#pragma once

#include "agent/model_policy.h"

namespace rowan {

/// All that precedes the model's first reply, with about `budget` characters on the tables. What stays the
/// same from question to question comes first, so that services can cache it. All that it says about the data
/// comes from the Disclosure.
Result<QList<Message>> briefingFor(const Request &request, const ModelPolicy &policy,
                                   const Disclosure &disclosure, qsizetype budget, const Cancel &cancel);

/// Has the model read all that comes before the question, so that it need not once the question is put.
Result<> briefAhead(const Request &request, const Cancel &cancel);

} // namespace rowan
