#pragma once

#include "tables/table.h"

/// The formats that hold several tables. Each writes a new file at `path`, and may use `work` meanwhile.
namespace rowan {

/// A table longer than a sheet goes on in further sheets. What Excel would round or misread is written as
/// text.
Result<> writeWorkbook(const Tables &tables, const QString &path, const Folder &work, const Cancel &cancel);
/// Dates and times are ISO text.
Result<> writeSqlite(const Tables &tables, const QString &path, const Cancel &cancel);

} // namespace rowan
