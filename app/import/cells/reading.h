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
        DottedCodes,
        YearOrder,
        DeclaredText,
        Choices,
        MixedSigns,
        MixedZones
    };
    /// What the flags after its numbers do to their sign.
    enum class Signs { AsWritten, DebitsNegative, CreditsNegative, NoneFromFlags };
    /// What its times are, if they are stored as seconds.
    enum class Durations { No, Full, HoursMinutes, MinutesSeconds, AssumedMinutes };

    ColumnType type = ColumnType::Text;
    /// Unknown where it makes no difference.
    DecimalMark decimalMark = DecimalMark::Unknown;
    DateOrder dateOrder = DateOrder::Unknown;
    /// Dates written as 20240131, or as a spreadsheet's day numbers.
    bool compactDates = false;
    /// The cells are in different time zones, so all are moved to UTC. In one zone, with or without daylight
    /// saving, they stay as written.
    bool toUtc = false;
    /// No year of two digits is read as one to come.
    bool pastOnly = false;
    Durations durations = Durations::No;
    /// See Column.
    int exactPlaces = 0;
    Signs signs = Signs::AsWritten;
    /// Its flags go to a column of their own.
    bool keepsFlags = false;
    /// It has groups among its countries, which a column of their own marks.
    bool marksGroups = false;
    bool shortScales = false;
    /// An unnamed column with nothing in it.
    bool dropped = false;
    QString unit;
    Doubt doubt = Doubt::None;
    /// A cell that shows the doubt.
    QString example;

    /// Whether both turn the same cells into the same values.
    bool storesLike(const Reading &other) const;
};
ROWAN_JSON(Reading, type, decimalMark, dateOrder, compactDates, toUtc, pastOnly, durations, exactPlaces,
           signs, keepsFlags, marksGroups, shortScales, unit, doubt, example)

struct ColumnEvidence
{
    QString name;
    bool named = true;
    const Tally *tally = nullptr;
    /// From a row of units, or the table's title.
    QString unit;
};

/// Decides all columns together, since one column's "13/04/2024" settles another's "03/04/2024".
/// `usualMark` is what the file's format implies, if anything.
QList<Reading> decideReadings(const QList<ColumnEvidence> &columns, const TableChoices &choices,
                              DecimalMark usualMark);

} // namespace rowan
