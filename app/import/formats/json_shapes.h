#pragma once

#include "base/json.h"

namespace rowan {

/// Lists of records for a document that holds its tables in another of the shapes that web services use:
/// after a page's details, as lists under column names, as columns, or keyed by date or name. Nothing if it
/// needs no such help.
std::optional<Json> asListsOfRecords(const Json &document);

} // namespace rowan
