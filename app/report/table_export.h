#pragma once

#include "report/destination.h"
#include "tables/table.h"

namespace rowan {

/// Every row, in the format that `suffix` names. Only a workbook or a database holds several tables.
/// `forSpreadsheet` adds to CSV the byte-order mark without which Excel misreads UTF-8.
WriteContent writeTables(const Tables &tables, const QString &suffix, bool forSpreadsheet,
                         const Cancel &cancel);
/// Saves them for a spreadsheet at `path`, in as many numbered files as its format needs.
Result<> exportTables(const Tables &tables, const QString &path, const Tables &sources, const Cancel &cancel);
QStringList tableExportSuffixes();
/// The path's suffix in lower case, if it is one of these.
Result<QString> suffixAmong(const QString &path, const QStringList &suffixes);

/// With an apostrophe before it if a spreadsheet would take it for a formula.
QString asSpreadsheetText(const QString &cell);
/// Tab-separated cells for the clipboard, where no text can turn into a formula.
QString toClipboardText(const Frame &frame, bool withHeader);
QString toClipboardHtml(const Frame &frame, bool withHeader);
/// Its text cells are marked so that spreadsheets keep them as text.
QString htmlTable(const QList<Column> &columns, const QList<QStringList> &rows, bool withHeader);

} // namespace rowan
