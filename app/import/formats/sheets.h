#pragma once

#include "import/text/text_import.h"

/// Formats that are first spooled as sheets in `work`. A sheet with no title takes the file's.
namespace rowan {

/// JSON and JSON Lines. Nested objects become dotted columns, and nested lists JSON text.
Result<QList<Sheet>> jsonSheets(const QString &path, const Folder &work, const Cancel &cancel);
Result<QList<Sheet>> sqliteSheets(const QString &path, const Folder &work, const Cancel &cancel);
/// The data tables of a page, with spanned cells filled in and footnote marks left out.
Result<QList<Sheet>> htmlSheets(const QString &path, const Folder &work, const Cancel &cancel);

} // namespace rowan
