#pragma once

#include "llm/configuration.h"
#include "llm/provider.h"

namespace rowan {

/// The request's limit on tokens, lowered to what the caps leave after `question`'s calls so far. Fails if
/// too little is left for a reply. Blocks.
Result<int> affordableTokens(const ModelRequest &request, const ServiceFacts &facts, const SpendingCaps &caps,
                             const Usage &question);

} // namespace rowan
