#pragma once

#include <QString>
#include <QVariant>

namespace rowan {

QString quoteName(const QString &name);
QString quoteText(const QString &text);
QString quoteValue(const QVariant &cell);
/// Quoted only where SQL needs it, for code that people read.
QString readableName(const QString &name);
/// A word that cannot name a table or column without quotes.
bool isReservedWord(const QString &word);

/// DuckDB takes every path for a glob; this is the one that matches `path` alone.
QString parquetPattern(const QString &path);
/// The FROM item that reads exactly this Parquet file, whatever its path holds.
QString parquetScan(const QString &path);

} // namespace rowan
