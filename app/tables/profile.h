#pragma once

#include "tables/table.h"

namespace rowan {

struct ColumnProfile
{
    qint64 missing = 0;
    /// An estimate when above `exactDistinctUpTo`, unless the profile is thorough.
    qint64 distinct = 0;
    /// For numbers, dates and times.
    QVariant minimum;
    QVariant maximum;
    /// For numbers.
    QVariant mean;
    /// Most frequent first. Empty for columns of mostly different values, unless the profile is thorough.
    QList<std::pair<QVariant, qint64>> frequent;
    /// Counts in equal steps from minimum to maximum, for numbers and dates.
    QList<qint64> histogram;

    static constexpr qint64 exactDistinctUpTo = 2000;
};

enum class ProfileDepth {
    /// Counts, range and the categories of text columns.
    Brief,
    /// Also the histogram.
    Shape,
    /// Also exact and frequent values for any column.
    Thorough,
};

/// Blocks while it scans the column. Profiles are remembered for as long as the process runs.
Result<ColumnProfile> profileColumn(const Table &table, int column, ProfileDepth depth, const Cancel &cancel);

} // namespace rowan
