#pragma once

#include "answer/outcome.h"

namespace rowan::cli {

/// To standard output, with the control characters that could command a terminal made harmless.
void print(const QString &text);
/// Bytes that are already safe, such as JSON.
void printBytes(QByteArrayView bytes);
/// A line on standard error.
void printNote(const QString &text);
void printError(const Error &error);
void printWarnings(const Outcome &answer);
/// False if standard output could not take it all.
bool flushOutput();

/// Aligned columns: the first `most` rows, or all.
Result<> printTable(const Table &table, std::optional<qint64> most = {});
/// A few lines of cells. With `figures`, all columns but the first stand to the right.
void printColumns(const QList<QStringList> &lines, bool figures);
void printJson(const Json &json);
/// One line of JSON: `before`, then "columns" and "rows" streamed from the table, then `after`.
Result<> printJsonWithRows(const Json &before, const Table &table, const Json &after);

} // namespace rowan::cli
