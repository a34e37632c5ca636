#pragma once

#include "base/json.h"
#include "base/result.h"

/// What the user has decided or noted about a source, kept by its path or address.
namespace rowan::memory {

/// Null when there are none.
Result<Json> importChoices(const QString &location);
Result<> saveImportChoices(const QString &location, const Json &choices);

Result<QString> tableNotes(const QString &location, const QString &title);
Result<> saveTableNotes(const QString &location, const QString &title, const QString &notes);

} // namespace rowan::memory
