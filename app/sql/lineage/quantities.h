#pragma once

#include "sql/lineage/quantity.h"
#include "sql/lineage/scope.h"

namespace rowan::sql {

/// Follows the meanings of the tables' columns through a query, to each of its result's columns.
QList<Quantity> resultQuantities(const Json &tree, const QList<Column> &result, const Tables &tables);

/// For an expression that stands alone, and names each column with its table.
Quantity quantityOf(const Json &expression, const Tables &tables);

} // namespace rowan::sql
