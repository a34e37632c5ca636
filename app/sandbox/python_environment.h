#pragma once

#include "platform/environments.h"

/// The Python that Rowan manages.
namespace rowan::python {

/// Empty when there is none.
QString environment();
/// Why Python cannot run here, if it cannot.
Result<> available();
Result<> install(const InstallProgress &progress, const Cancel &cancel);

} // namespace rowan::python
