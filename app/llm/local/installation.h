#pragma once

#include "llm/connection.h"
#include "platform/environments.h"

/// llama.cpp and the model files that it runs. A model is named by a download in the catalogue, or by a path.
namespace rowan::local {

/// The llama-server on PATH, which is built for this computer, or else Rowan's own; empty if there is
/// neither.
QString serverProgram();
QString modelFile(const QString &model);
Result<> checkInstalled(const QString &model);

/// The bytes that install() would still add to the disk.
qint64 bytesToInstall(const Catalogue &catalogue, const QString &model);
/// Fetches whatever is missing. A download that broke off goes on where it was.
Result<> install(const QString &model, const InstallProgress &progress, const Cancel &cancel);

/// With no model named, the recommended one. It may see samples, since nothing leaves the computer.
Connection connection(const Catalogue &catalogue, const QString &model = {});

} // namespace rowan::local
