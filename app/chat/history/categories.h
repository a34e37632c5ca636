#pragma once

#include "answer/outcome.h"

/// The values of the text columns that answers used, kept because next month's file often replaces this one.
namespace rowan::history {

/// Nothing if the column has more than 500 different values.
Result<std::optional<QStringList>> categoriesOf(const Table &table, const QString &column,
                                                const Cancel &cancel);

Result<> saveCategories(const QString &chat, const Outcome &answer);
/// By column.
Result<QMap<QString, QStringList>> savedCategories(const QString &chat, const Table &table);

} // namespace rowan::history
