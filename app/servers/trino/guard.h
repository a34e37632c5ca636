#pragma once

#include "engine/query_engine.h"

#include <QMap>

namespace rowan::trino {

/// The text to send for a model's or the user's query: one read-only statement that can name only `tables`,
/// under the names that they are keyed by. It relies on the session having no default catalog.
Result<QString> vetted(const QString &sql, const QMap<QString, RemoteTable> &tables);

} // namespace rowan::trino
