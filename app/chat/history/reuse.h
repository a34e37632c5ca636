#pragma once

#include "agent/request.h"

/// Ask twice, pay once. An answer is given again only for the same question, history, model, sharing level,
/// settings and data.
namespace rowan::history {

/// What to file the answer under; empty if it must not be given again.
QString reuseKey(const Request &request, const Outcome &answer);
/// Whether it was answered on any data.
bool wasAsked(const Request &request);
std::optional<Revision> savedAnswer(const Request &request, const Tables &tables);

} // namespace rowan::history
