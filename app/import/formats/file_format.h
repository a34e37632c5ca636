#pragma once

#include "base/result.h"

namespace rowan {

enum class FileFormat {
    Text,
    Xlsx,
    Ods,
    BinaryWorkbook,
    Archive,
    Parquet,
    Json,
    Sqlite,
    Html,
    Spss,
    SpssPortable,
    Stata,
    Sas,
    SasTransport
};

/// Judged by the file's first bytes, since names lie: many an ".xls" is a web page or plain text.
/// Fails with the reason if it is not a readable file, or is plainly not a table.
Result<FileFormat> formatOf(const QString &path);

/// The file's name without its suffixes: "Sales (2024)" for "Sales (2024).csv.gz".
QString titleOf(const QString &path);

} // namespace rowan
