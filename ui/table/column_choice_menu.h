#pragma once

#include "tables/table.h"
#include "ui/table/reading_notices.h"

#include <QMenu>

namespace rowan {

/// What the user has chosen for a column, in a word or two.
QString describeChoice(const Column &column, const TableChoices &choices);

/// Fills a menu with the ways to read a column, and the meanings it can be given.
void addColumnChoices(QMenu &menu, const Table &table, int column,
                      const std::function<void(const ChangeChoices &)> &settle);

} // namespace rowan
