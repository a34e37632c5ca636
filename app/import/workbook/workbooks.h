#pragma once

#include "import/formats/zip_archive.h"
#include "import/text/sheet.h"

namespace rowan {

// Each spools the sheets of a workbook into `work`.

Result<QList<Sheet>> xlsxSheets(ZipArchive &archive, const Folder &work);
Result<QList<Sheet>> odsSheets(ZipArchive &archive, const Folder &work);
/// .xls and .xlsb, which the confined Python reads.
Result<QList<Sheet>> binaryWorkbookSheets(const QString &path, const Folder &work, const Cancel &cancel);

} // namespace rowan
