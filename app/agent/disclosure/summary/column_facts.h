#pragma once

#include "tables/profile.h"

namespace rowan::summary {

/// No figure is about fewer rows than this, at the summary level.
constexpr int leastRows = 5;

/// Whether a text column's cells are labels, given these `further` ones besides its most frequent.
Result<bool> isLabelColumn(const Table &table, int column, const QStringList &further, const Cancel &cancel);

/// Such as "about 12 to 480": from the fifth least value to the fifth most, rounded, so that neither end is
/// one row's. Empty for a column that has too few, or that identifies people.
Result<QString> roughRange(const Table &table, int column, const Cancel &cancel);

double roundedTo(double value, int digits);

} // namespace rowan::summary
