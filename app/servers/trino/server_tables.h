#pragma once

#include "servers/trino/address.h"

namespace rowan::trino {

Result<Tables> serverTables(const Address &address, const std::function<void(double)> &progress,
                            const Cancel &cancel);

} // namespace rowan::trino
