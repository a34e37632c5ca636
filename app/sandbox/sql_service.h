#pragma once

#include "platform/confinement.h"

namespace rowan {

/// What a request asks for, under "do".
namespace sqlRequest {
constexpr const char *run = "run";
constexpr const char *probe = "probe";
constexpr const char *parse = "parse";
constexpr const char *render = "render";
} // namespace sqlRequest

/// The confined side of SqlRunner: answers requests on standard input until it closes.
int serveSql(const Confinement &confinement);

/// Writes one reply line.
void sendReply(const Result<Json> &reply);

} // namespace rowan
