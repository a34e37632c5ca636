#pragma once

#include "tables/table.h"

namespace rowan {

enum class Language { Sql, Python };

/// Those of `tables` that the code reads, in their order. This is the only place that decides it. It goes by
/// tokens, since it is needed before the code runs, and for SQL that has no syntax tree.
Tables tablesReadBy(const QString &code, Language language, const Tables &tables);

} // namespace rowan
