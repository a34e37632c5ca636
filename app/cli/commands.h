#pragma once

#include "cli/call.h"
#include "cli/cli.h"

namespace rowan::cli {

Result<ExitCode> ask(const Call &call, const ChartRenderer &renderer, const QElapsedTimer &started);
Result<ExitCode> sql(const Call &call, const ChartRenderer &renderer);
Result<ExitCode> inspect(const Call &call);
Result<ExitCode> cache(const Call &call);

} // namespace rowan::cli
