#include "import/cells/tally.h"

#include <chrono>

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
        unsaved += cell.declared == Declared::Unsaved;
        break;
    case CellKind::Missing:
        ++markers;
        errors += cell.declared == Declared::Error;
        ornaments.flags += !cell.number.flag.empty();
        break;
    case CellKind::Time:
        addTime(cell);
        break;
    case CellKind::Boolean:
        ++booleans;
        break;
    case CellKind::Word:
        ++words;
        literals += cell.declared == Declared::Literal;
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
        paddedWithPoint += number.comma.whole && number.comma.integer % 10 == 0;
        if (doubtful.empty())
            doubtful = cell.text;
    } else {
        oversized += !number.point.whole;
        compactDates += compactDate(number) != Moment::none;
        if (number.point.integer != 0)
            bare.add(qint32(std::min(std::abs(number.point.real), 1e9)));
    }
    if (number.dressed)
        ornaments.add(cell);
    pointPlaces = std::max(pointPlaces, number.point.places);
    commaPlaces = std::max(commaPlaces, number.comma.places);
    largest = std::max(largest, std::abs(number.point.valid ? number.point.real : number.comma.real));
    if (number.point.valid && !number.point.whole && cell.declared != Declared::Number)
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
    if (moment.shortYear) {
        ++shortYears;
        dashed += moment.dashed;
    }
    if (moment.yearFirst != Moment::none) {
        ++yearFirst;
        asYearFirst.add(moment.yearFirst);
        asDayFirst.add(moment.dayFirst == Moment::none ? moment.monthFirst : moment.dayFirst);
        asMonthFirst.add(moment.monthFirst == Moment::none ? moment.dayFirst : moment.monthFirst);
        if (doubtful.empty() && moment.dayFirst != Moment::none && moment.dayFirst != moment.yearFirst)
            doubtful = cell.text;
    }
    if (moment.yearOrDay >= 0) {
        const std::chrono::year_month_day first{std::chrono::sys_days(std::chrono::days(moment.dayFirst))};
        ++yearsOrDays;
        monthsSeen.set(unsigned(first.month()) - 1);
        numbersSeen.set(size_t(moment.yearOrDay));
    }
    if (moment.monthFirst == Moment::none && moment.dayFirst == Moment::none) {
        ++yearFirstOnly;
    } else if (moment.monthFirst == Moment::none) {
        ++dayFirstOnly;
    } else if (moment.dayFirst == Moment::none) {
        ++monthFirstOnly;
    } else if (moment.dayFirst != moment.monthFirst) {
        ++eitherOrder;
        eitherOrderDotted += moment.dotted;
        if (eitherOrder == 1)
            doubtful = cell.text;
    }
    if (moment.zone != Moment::none)
        zones.add(moment.zone);
}

void Tally::addTime(const Cell &cell)
{
    const Moment &moment = cell.moment;
    ++times;
    shortClocks += moment.shortClock;
    twoPartTimes += moment.twoParts;
    splitSeconds += moment.microseconds % 1'000'000 != 0;
    sureClocks += moment.sense == Moment::Sense::Clock;
    sureDurations += moment.sense == Moment::Sense::Duration;
    possibleDurations += moment.sense == Moment::Sense::PerhapsDuration;
    codeWords += moment.sense == Moment::Sense::PerhapsDuration && !cell.text.contains(' ');
    if (doubtful.empty() && moment.twoParts)
        doubtful = cell.text;
}

void Ornaments::add(const Cell &cell)
{
    const Number &number = cell.number;
    inStrings += cell.declared == Declared::String;
    if (!number.flag.empty()) {
        ++flags;
        trailingPluses += number.flag == "+";
        trailingMinuses += number.flag == "-";
        debits += isDebit(number.flag);
        credits += isCredit(number.flag);
        letterFlags += isStatusFlag(number.flag) && !isDebit(number.flag) && !isCredit(number.flag);
    }
    if (number.shortScale != 0) {
        ++shortScales;
        thousands += number.shortScale == 'K';
        sureShortScales += !number.unit.empty() || cell.text.find_first_of(".,") != std::string_view::npos ||
                           (cell.text.back() != number.shortScale && cell.text.back() != 'k');
    }
    const std::string_view text = cell.text;
    risingPairs += text.size() >= 3 && text.size() <= 4 && text[1] == ',' && text[0] > '0' &&
                   (text.size() == 3 ? text[0] < text[2] : text[2] == '1' && isDigit(text[3]));
}

} // namespace rowan
