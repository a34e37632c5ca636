#pragma once

#include "agent/execution/workbench.h"

namespace rowan::summary {

/// What the summary level shows of a result.
struct SafeRows
{
    /// The first rows that have anything to show, rounded. A cell that is withheld holds nothing, not even
    /// NULL.
    QList<QList<std::optional<QVariant>>> rows;
    /// Some rows were left out, as being about too few.
    bool someWithheld = false;
};

/// Runs the part's query once more, with tests of how many rows each value is about.
Result<SafeRows> safeRowsOf(const AnswerPart &part, qint64 mostRows, Workbench &bench, const Cancel &cancel);

} // namespace rowan::summary
