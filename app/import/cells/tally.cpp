#include "import/cells/tally.h"

namespace rowan {

qint32 compactDate(const Number &number)
{
    const qint64 digits = number.point.integer;
    constexpr qint32 spreadsheetDayOf1970 = 25'569;
    // A spreadsheet's days from 1982 to 2064. Other numbers are more likely counts.
    if (digits >= 30'000 && digits <= 60'000 && number.comma.whole && number.unit.empty())
        return qint32(digits) - spreadsheetDayOf1970;
    if (digits < 1900'01'01 || digits > 2100'12'31 || !number.comma.whole)
        return Moment::none;
    return daysOf(int(digits / 10000), int(digits / 100 % 100), int(digits % 100));
}

void Tally::add(const Cell &cell)
{
    ++rows;
    switch (cell.kind) {
    case CellKind::Number:
        addNumber(cell);
        break;
    case CellKind::Date:
        addDate(cell);
        break;
    case CellKind::Blank:
        ++blanks;
        break;
    case CellKind::Missing:
        ++markers;
        break;
    case CellKind::Time:
        ++times;
        shortClocks += cell.moment.shortClock;
        break;
    case CellKind::Boolean:
        ++booleans;
        break;
    case CellKind::Word:
        ++words;
        codeWords += std::ranges::any_of(cell.text, isDigit) && std::ranges::all_of(cell.text, [](char c) {
                         return isDigit(c) || isLetter(c) || c == '-' || c == '_';
                     });
        break;
    }
}

void Tally::addNumber(const Cell &cell)
{
    const Number &number = cell.number;
    ++numbers;
    if (!number.comma.valid) {
        ++pointOnly;
        pointFractions += !number.point.whole;
    } else if (!number.point.valid) {
        ++commaOnly;
        commaFractions += !number.comma.whole;
    } else if (number.point.whole != number.comma.whole) {
        ++(number.point.whole ? eitherWithComma : eitherWithPoint);
        if (doubtful.empty())
            doubtful = cell.text;
    } else {
        oversized += !number.point.whole;
        compactDates += compactDate(number) != Moment::none;
    }
    if (number.point.valid && !number.point.whole)
        dottedCodes.add(cell.text);
    codes += number.codeLike;
    lookalikes += number.lookalike;
    pointSum += number.point.real;
    commaSum += number.comma.real;
    const bool zero = number.point.real == 0 && number.comma.real == 0;
    nonZero += !zero;
    if (!number.unit.empty()) {
        nonZeroWithUnit += !zero;
        if (unit.empty())
            unit = number.unit;
        mixedUnits = mixedUnits || unit != number.unit;
    }
}

void Tally::addDate(const Cell &cell)
{
    const Moment &moment = cell.moment;
    ++dates;
    datesWithTime += moment.microseconds != 0;
    if (moment.monthFirst == Moment::none) {
        ++dayFirstOnly;
    } else if (moment.dayFirst == Moment::none) {
        ++monthFirstOnly;
    } else if (moment.dayFirst != moment.monthFirst) {
        ++eitherOrder;
        eitherOrderDotted += moment.dotted;
        if (doubtful.empty())
            doubtful = cell.text;
    }
    if (moment.zone != Moment::none) {
        mixedZones = mixedZones || (zone != Moment::none && zone != moment.zone);
        zone = moment.zone;
    }
}

} // namespace rowan
