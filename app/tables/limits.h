#pragma once

#include <QtGlobal>

/// Past these a source is refused. They are listed in docs/files.md.
namespace rowan::limits {

constexpr qint64 columns = 16'384;
constexpr qint64 rows = 2'000'000'000;
constexpr qint64 cellBytes = 16'000'000;
constexpr qint64 rowBytes = 64'000'000;
constexpr qint64 tablesPerSource = 500;
constexpr qint64 downloadBytes = 5'000'000'000;
constexpr qint64 pageBytes = 100'000'000;
constexpr int jsonDepth = 100;
/// A gzip file may unpack to this many times its size, and always to unpackedFloor.
constexpr qint64 unpackedRatio = 400;
constexpr qint64 unpackedFloor = 100'000'000;
constexpr qint64 unpackedArchiveBytes = 4'000'000'000;
constexpr qint64 cacheBytes = 10'000'000'000;
/// A longer table is not refused, but only its totals below their parts are found.
constexpr qint64 tidiedBytes = 32'000'000;
/// Longer JSON is streamed, so only lists of records and of lists are found in it.
constexpr qint64 reshapedJsonBytes = 32'000'000;

} // namespace rowan::limits
