#pragma once

#include "tables/table.h"

namespace rowan {

/// Marks the columns whose names may be data rather than a schema: those of a header that may be the first
/// record, and those that are themselves a person's name or an address. `headerIsSure` if the user has
/// vouched for it.
Result<> markDataNames(Table &table, bool headerIsSure, const Cancel &cancel);

/// Whether a header, a key or a title is itself a person's name or an address.
bool isPersonalName(const QString &name);

} // namespace rowan
