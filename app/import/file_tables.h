#pragma once

#include "import/text/text_import.h"

namespace rowan {

/// Reads every table in a file, into a temporary folder.
Result<Tables> readFileTables(const QString &path, const SourceChoices &remembered, const ReadFlags &flags,
                              const ImportWatch &watch);

} // namespace rowan
