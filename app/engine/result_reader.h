#pragma once

#include "base/frame.h"

struct DuckResult;

namespace rowan {

Frame readFrame(DuckResult &result);
std::vector<quint32> readRowNumbers(DuckResult &result);

} // namespace rowan
