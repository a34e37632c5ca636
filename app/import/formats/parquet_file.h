#pragma once

#include "tables/table.h"

namespace rowan {

/// Reads the file where it lies, through a link in `folder`. It is copied only if a type or name must change.
Result<Table> importParquet(const QString &path, bool allText, const Folder::Ptr &folder, const QString &stem,
                            const Cancel &cancel);

} // namespace rowan
