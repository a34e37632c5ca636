#pragma once

#include "import/formats/file_format.h"
#include "tables/table.h"

namespace rowan {

/// An SPSS, Stata or SAS file, which the confined Python reads.
Result<Table> importStatisticsFile(const QString &path, FileFormat format, const TableChoices &choices,
                                   const Folder::Ptr &folder, const QString &stem, const Cancel &cancel);

} // namespace rowan
