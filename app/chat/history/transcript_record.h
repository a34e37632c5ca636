#pragma once

#include "answer/transcript.h"

namespace rowan::history {

/// What the card showed is left out, since a revision keeps its own outcome.
Json transcriptToJson(const Transcript &transcript);
Transcript transcriptFromJson(const Json &record);

} // namespace rowan::history
