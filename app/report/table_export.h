#pragma once

#include "data/table.h"

namespace rowan {

/// Writes every row, in the format that the path's suffix names. A workbook or a database holds all the
/// tables; in other formats each gets one of exportedFiles(). `forSpreadsheet` adds to CSV the byte-order
/// mark without which Excel misreads UTF-8.
Result<> exportTables(const Tables &tables, const QString &path, bool forSpreadsheet, const Cancel &cancel);
QStringList exportedFiles(const QString &path, qsizetype tables);
QStringList tableExportSuffixes();
/// The path's suffix in lower case, if it is one of these.
Result<QString> suffixAmong(const QString &path, const QStringList &suffixes);
/// chart.png, chart-2.png and so on.
QString numberedPath(const QString &path, qsizetype number);

/// Fails if `path` is one of the tables' source files, under any name.
Result<> refuseSources(const QString &path, const Tables &tables);

/// With an apostrophe before it if a spreadsheet would take it for a formula.
QString asSpreadsheetText(const QString &cell);
/// Tab-separated cells for the clipboard, where no text can turn into a formula.
QString toClipboardText(const Frame &frame, bool withHeader);
QString toClipboardHtml(const Frame &frame, bool withHeader);
/// Its text cells are marked so that spreadsheets keep them as text.
QString htmlTable(const QList<Column> &columns, const QList<QStringList> &rows, bool withHeader);

} // namespace rowan
