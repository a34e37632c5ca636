#pragma once

#include "base/json.h"

#include <functional>

/// Reading the expressions in DuckDB's syntax tree, as json_serialize_sql gives it.
namespace rowan::sql {

using Expressions = QList<const Json *>;

bool isColumn(const Json &expression);
bool isConstant(const Json &expression);
bool isStar(const Json &expression);
/// In lower case; empty for anything but a function call. Window calls have a name too.
QString functionName(const Json &expression);
const Json &argument(const Json &expression, size_t index);
/// The last part of a column reference.
QString columnName(const Json &expression);
std::optional<QString> textConstant(const Json &expression);
std::optional<double> numberConstant(const Json &expression);

bool isAggregate(const Json &expression);
/// Aggregates that hand back cells as they are: first, list, string_agg and so on.
bool isCollecting(const Json &expression);

/// Every expression under `node`, itself included, that passes `test`. Subqueries are not entered.
Expressions find(const Json &node, const std::function<bool(const Json &)> &test);
bool contains(const Json &node, const std::function<bool(const Json &)> &test);
bool isSubqueryOrWindow(const Json &expression);
/// Equal but for aliases, positions and table qualifiers.
bool same(const Json &one, const Json &other);

/// The modifier of a query node with this type, such as "ORDER_MODIFIER"; null if there is none.
const Json &modifier(const Json &node, const char *type);

Json makeColumn(const QStringList &parts);

} // namespace rowan::sql
