#pragma once

#include "base/cancel.h"
#include "base/result.h"

/// The Python that Rowan manages: the one installed beside the program, or else one in the user's data
/// folder.
namespace rowan::python {

/// Empty when there is none.
QString environment();
/// Why Python cannot run here, if it cannot.
Result<> available();
/// Downloads the environment into the data folder, reporting each line of the installer's progress.
Result<> install(const std::function<void(const QString &)> &report, const Cancel &cancel);

} // namespace rowan::python
