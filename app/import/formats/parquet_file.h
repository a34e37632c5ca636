#pragma once

#include "tables/table.h"

namespace rowan {

/// Reads the file where it lies, through a link in `folder`. It is copied if it does not `stay`, or if a type
/// or name must change.
Result<Table> importParquet(const QString &path, bool stays, const TableChoices &choices,
                            const Folder::Ptr &folder, const QString &stem, const Cancel &cancel);

} // namespace rowan
