#pragma once

#include "base/cancel.h"
#include "base/result.h"

/// The runtimes that Rowan installs on demand, each from its list in packaging/environments.
namespace rowan {

/// What is happening, and how far it has come; negative if that is not known.
using InstallProgress = std::function<void(const QString &, double fraction)>;

/// The one installed beside the program, or else the one in the user's data folder; empty if there is
/// neither.
QString environmentFolder(const QString &name);
/// Downloads it into the data folder. `title` is what the user calls it. Blocks.
Result<> installEnvironment(const QString &name, const QString &title, const InstallProgress &progress,
                            const Cancel &cancel);

} // namespace rowan
