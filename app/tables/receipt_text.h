#pragma once

#include "tables/table.h"

/// A receipt in words, the same in the window and on the command line.
namespace rowan {

QString describeSeparator(const QString &separator);
QString describeHeader(const Receipt &receipt);
QString describeSample(const Table &table);
QString describeType(ColumnType type);
/// Such as "money in $" or "duration".
QString describeMeaning(const Meaning &meaning);
QString describeReading(const Table &table, int column);
QString describeReason(SetAside::Reason reason);
/// In English, as it is stored and as programs read it.
const char *reasonName(SetAside::Reason reason);
/// setAsideRows(), with its headings and reasons in the user's language.
Result<Table> describeSetAsideRows(const Table &table);
QString describeSetAside(const SetAside &lines);
/// What a doubtful cell such as "03/04/2024" or "1,234" would mean under the order or mark in `choice`; empty
/// if nothing.
QString describeCellUnder(const QString &cell, const TableChoices &choice);
/// One short line.
QString summarizeReceipt(const Table &table);

/// Why a column that looks like values stayed text.
QString describeDoubt(const Reading &reading);
QString describeUnreadable(const ColumnReceipt &column);

} // namespace rowan
