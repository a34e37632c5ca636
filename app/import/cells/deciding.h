#pragma once

#include "import/cells/reading.h"
#include "import/cells/tally.h"

namespace rowan {

/// One cell in this many, or fewer, is a slip rather than a habit.
constexpr qint64 cellsPerSlip = 20;

/// What the table as a whole says about marks and orders that a column leaves open.
struct Conventions
{
    DecimalMark mark = DecimalMark::Unknown;
    DateOrder order = DateOrder::Unknown;
    /// The cells or the user settled the mark, and not just the file's format.
    bool markIsShown = false;
    /// Some column has decimal commas that cannot be anything else.
    bool sureOfCommas = false;
    /// Some column has letters after only some of its figures.
    bool usesLetterFlags = false;
};

/// Whether the cells that do not fit are few enough to report, rather than make the column text.
bool fewMisfits(qint64 fitting, const Tally &tally);
Reading textBecause(Reading::Doubt doubt, const Tally &tally);

/// Whether all its commas could separate the numbers of choices.
bool mayListChoices(const Tally &tally);
Reading numberWith(DecimalMark mark, const ColumnEvidence &column);
Reading decideNumber(const ColumnEvidence &column, const Conventions &conventions);

Reading dateWith(DateOrder order, const ColumnEvidence &column);
Reading decideDate(const ColumnEvidence &column, const Conventions &conventions);
/// Whether its dates may start with the year, and so say nothing about days and months elsewhere.
bool leavesYearOpen(const Tally &tally);
Reading durationWith(Reading::Durations form, const Tally &tally);
Reading decideTime(const ColumnEvidence &column);

} // namespace rowan
