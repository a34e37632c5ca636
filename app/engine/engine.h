#pragma once

#include "engine/database.h"

/// The process's own DuckDB, for queries that Rowan wrote. Code from a model runs in the sandbox instead.
namespace rowan::engine {

/// Opens it on first use, and anew now and then: what must share a state must share the pointer.
Result<std::shared_ptr<Database>> database();
/// From now on, the engine can write tables with this many columns of text.
void makeRoomFor(qsizetype columns);
Result<Frame> query(const QString &sql, const Cancel &cancel = {});
/// For a large sort, which would fill any memory it is given: it runs in a small engine of its own.
Result<std::vector<quint32>> sortRowNumbers(const QString &sql, const Cancel &cancel);
/// Closes it and removes what it spilled to disk. Call once no job is running.
void close();

} // namespace rowan::engine
