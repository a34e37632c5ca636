#pragma once

#include "import/cells/cell.h"
#include "import/cells/dotted_codes.h"

namespace rowan {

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

    qint64 dates = 0;
    qint64 dayFirstOnly = 0;
    qint64 monthFirstOnly = 0;
    qint64 eitherOrder = 0;
    qint64 eitherOrderDotted = 0;
    qint64 datesWithTime = 0;
    qint32 zone = Moment::none;
    bool mixedZones = false;

    /// The first cell that could be read in two ways.
    std::string doubtful;

    void add(const Cell &cell);
    qint64 filled() const { return rows - blanks - markers; }
    bool settledAsText() const { return words > maxUnreadable || codes > maxUnreadable; }

private:
    void addNumber(const Cell &cell);
    void addDate(const Cell &cell);
};

/// The day that 20240131, or a spreadsheet's day number such as 45322, stands for; else Moment::none.
qint32 compactDate(const Number &number);

} // namespace rowan
