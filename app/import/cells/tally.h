#pragma once

#include "import/cells/cell.h"
#include "import/cells/dotted_codes.h"

#include <bitset>

namespace rowan {

/// The least and the most of some numbers.
struct Extent
{
    qint32 least = std::numeric_limits<qint32>::max();
    qint32 most = std::numeric_limits<qint32>::min();

    void add(qint32 value)
    {
        least = std::min(least, value);
        most = std::max(most, value);
    }
    qint64 span() const { return std::max<qint64>(qint64(most) - least, 0); }
};

/// What stood around the digits of a column's numbers.
struct Ornaments
{
    qint64 flags = 0;
    qint64 letterFlags = 0;
    qint64 trailingPluses = 0;
    qint64 trailingMinuses = 0;
    qint64 debits = 0;
    qint64 credits = 0;
    /// "12K", and those of them that are plainly amounts, such as "1.2K" and "$12K".
    qint64 shortScales = 0;
    qint64 sureShortScales = 0;
    qint64 thousands = 0;
    /// In cells that their source declares as text.
    qint64 inStrings = 0;
    /// "1,3", which may be the first and third of some choices.
    qint64 risingPairs = 0;

    void add(const Cell &cell);
};

/// What the cells of one column have been, from which its reading is decided.
struct Tally
{
    /// A column with more cells than this that fit no type is text, whatever else it holds.
    static constexpr qint64 maxUnreadable = 100'000;

    qint64 rows = 0;
    qint64 blanks = 0;
    qint64 markers = 0;
    qint64 words = 0;
    /// Words such as "C5363", which make the whole numbers around them codes.
    qint64 codeWords = 0;
    qint64 booleans = 0;
    qint64 times = 0;
    qint64 shortClocks = 0;
    qint64 twoPartTimes = 0;
    qint64 sureClocks = 0;
    qint64 sureDurations = 0;
    qint64 possibleDurations = 0;
    qint64 splitSeconds = 0;
    qint64 literals = 0;
    qint64 errors = 0;
    qint64 unsaved = 0;

    qint64 numbers = 0;
    qint64 pointOnly = 0;
    qint64 commaOnly = 0;
    /// "1,234" and "1.234".
    qint64 eitherWithComma = 0;
    qint64 eitherWithPoint = 0;
    /// Whole under both conventions, but too large for 64 bits, or written with an exponent.
    qint64 oversized = 0;
    qint64 pointFractions = 0;
    qint64 commaFractions = 0;
    qint64 codes = 0;
    qint64 lookalikes = 0;
    DottedCodes dottedCodes;
    /// Whole numbers that could stand for a day.
    qint64 compactDates = 0;
    qint64 nonZero = 0;
    qint64 nonZeroWithUnit = 0;
    std::string unit;
    bool mixedUnits = false;
    double pointSum = 0;
    double commaSum = 0;
    quint8 pointPlaces = 0;
    quint8 commaPlaces = 0;
    double largest = 0;
    /// Whole numbers with no mark, but for zero.
    Extent bare;
    /// "12.500": a program that writes 870 beside it would have written 12.5.
    qint64 paddedWithPoint = 0;
    Ornaments ornaments;

    qint64 dates = 0;
    qint64 dayFirstOnly = 0;
    qint64 monthFirstOnly = 0;
    qint64 eitherOrder = 0;
    qint64 eitherOrderDotted = 0;
    qint64 datesWithTime = 0;
    Extent zones;
    /// Dates of three short numbers that could start with the year, and how far they reach in each order.
    qint64 yearFirst = 0;
    qint64 yearFirstOnly = 0;
    qint64 dashed = 0;
    Extent asYearFirst;
    Extent asDayFirst;
    Extent asMonthFirst;
    qint64 shortYears = 0;
    /// Cells such as "Jan-23", with the months and the numbers among them.
    qint64 yearsOrDays = 0;
    std::bitset<12> monthsSeen;
    std::bitset<100> numbersSeen;

    /// The first cell that could be read in two ways.
    std::string doubtful;

    void add(const Cell &cell);
    qint64 filled() const { return rows - blanks - markers; }
    bool settledAsText() const { return words > maxUnreadable || codes > maxUnreadable; }

private:
    void addNumber(const Cell &cell);
    void addDate(const Cell &cell);
    void addTime(const Cell &cell);
};

/// The day that 20240131, or a spreadsheet's day number such as 45322, stands for; else Moment::none.
qint32 compactDate(const Number &number);

} // namespace rowan
