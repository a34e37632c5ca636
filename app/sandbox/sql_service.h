#pragma once

#include "platform/confinement.h"

namespace rowan {

/// The confined side of SqlRunner: answers requests on standard input until it closes.
int serveSql(const Confinement &confinement);

/// Writes one reply line.
void sendReply(const Result<Json> &reply);

} // namespace rowan
