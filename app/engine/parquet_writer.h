#pragma once

#include "engine/column_buffer.h"
#include "engine/database.h"

namespace rowan {

/// Gives the next batch, or one with no columns at the end. Called from the engine's threads, one at a time.
using BatchSource = std::function<Result<ColumnBatch>()>;

/// Streams batches into a Parquet file in order, while the engine encodes on its own threads.
Result<> writeParquet(const Database &database, const QList<Column> &columns, const BatchSource &next,
                      const QString &path, qint64 bytesPerRow, const Cancel &cancel);

/// The error for any write to the cache or its scratch files.
std::unexpected<Error> cannotCache(const QString &reason);

/// The statement that stores `query`, in row groups small enough to keep memory flat for rows of that size.
QString copyToParquet(const QString &query, const QString &path, qint64 bytesPerRow = 1);

} // namespace rowan
