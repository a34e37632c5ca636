#pragma once

#include "data/text/text_import.h"

namespace rowan {

/// The tables that a Trino address names, each with its first rows as a sample. None is scanned.
Result<Tables> serverTables(const QString &location, const ImportWatch &watch);

} // namespace rowan
