#pragma once

#include "tables/table.h"

/// Imported tables, kept so that a file opens at once the next time. An entry appears whole or not at all.
namespace rowan::cache {

/// `version` covers all that the import depended on: the file's stamp and the choices.
QString keyFor(const QString &path, const QByteArray &version);

/// Empty if there is no usable entry.
Tables find(const QString &key);
/// Makes the temporary folder of these tables the entry for `key`. If that fails they stay temporary.
void store(const QString &key, const Tables &tables);

/// Removes the least recently used entries that are not open, until at most `bytes` remain.
void trim(qint64 bytes);
qint64 size();

} // namespace rowan::cache
