#pragma once

#include "base/frame.h"
#include "import/cells/choices.h"

namespace rowan {

struct Tally;

/// How the cells of a column become values.
struct Reading
{
    /// Why a column that looks like values stayed text.
    enum class Doubt {
        None,
        Codes,
        DateOrder,
        DecimalMark,
        MixedUnits,
        MixedOrders,
        MixedMarks,
        MixedKinds,
        DottedCodes
    };

    ColumnType type = ColumnType::Text;
    /// Unknown where it makes no difference.
    DecimalMark decimalMark = DecimalMark::Unknown;
    DateOrder dateOrder = DateOrder::Unknown;
    /// Dates written as 20240131, or as a spreadsheet's day numbers.
    bool compactDates = false;
    /// The cells are in different time zones, so all are moved to UTC. With one zone they stay as written.
    bool toUtc = false;
    /// An unnamed column with nothing in it.
    bool dropped = false;
    QString unit;
    Doubt doubt = Doubt::None;
    /// A cell that shows the doubt.
    QString example;

    /// Whether both turn the same cells into the same values.
    bool storesLike(const Reading &other) const;
};
ROWAN_JSON(Reading, type, decimalMark, dateOrder, compactDates, toUtc, unit, doubt, example)

struct ColumnEvidence
{
    QString name;
    bool named = true;
    const Tally *tally = nullptr;
};

/// Decides all columns together, since one column's "13/04/2024" settles another's "03/04/2024".
/// `usualMark` is what the file's format implies, if anything.
QList<Reading> decideReadings(const QList<ColumnEvidence> &columns, const TableChoices &choices,
                              DecimalMark usualMark);

} // namespace rowan
