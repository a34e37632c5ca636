#pragma once

#include "import/cells/choices.h"
#include "tables/table.h"
#include "ui/widgets/notice.h"

namespace rowan {

using ChangeChoices = std::function<void(TableChoices &)>;

/// What to tell or ask about how a table was read. Their buttons call `settle` with the user's answer.
QList<Notice *> readingNotices(const Table &table, const std::function<void(const ChangeChoices &)> &settle);

} // namespace rowan
