#pragma once

#include "tables/table.h"

namespace rowan {

/// Whether the user typed a query rather than a question.
bool looksLikeSql(const QString &text, const Tables &tables);

} // namespace rowan
