#pragma once

#include "data/table.h"

namespace rowan {

/// Writes every row, in the format that the path's suffix names: csv, tsv, json or parquet.
/// `forSpreadsheet` adds the byte-order mark without which Excel misreads UTF-8.
Result<> exportTable(const Table &table, const QString &path, bool forSpreadsheet, const Cancel &cancel);
QStringList tableExportSuffixes();

/// Fails if `path` is one of the tables' source files, under any name.
Result<> refuseSources(const QString &path, const Tables &tables);

/// Tab-separated cells for the clipboard, where no text can turn into a formula.
QString toClipboardText(const Frame &frame, bool withHeader);

} // namespace rowan
