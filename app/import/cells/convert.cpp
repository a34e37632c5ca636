#include "import/cells/convert.h"

#include "import/cells/tally.h"

#include <chrono>
#include <cmath>

namespace rowan {

namespace {
constexpr qint64 microsecondsPerDay = 86'400'000'000;

bool flagTurnsSign(const Number &number, Reading::Signs signs)
{
    switch (signs) {
    case Reading::Signs::DebitsNegative:
        return isDebit(number.flag);
    case Reading::Signs::CreditsNegative:
        return isCredit(number.flag);
    case Reading::Signs::NoneFromFlags:
        return number.flag == "-";
    case Reading::Signs::AsWritten:
        break;
    }
    return false;
}

bool appendNumber(const Number &number, const Reading &reading, ColumnBuffer &column)
{
    static constexpr std::array<double, 5> powers{1, 1e1, 1e2, 1e3, 1e4};
    const Number::Value &value = reading.decimalMark == DecimalMark::Comma ? number.comma : number.point;
    if (!value.valid || (reading.type == ColumnType::Integer && !value.whole))
        return false;
    // "-4.00 DR" is no credit.
    const bool turned = !number.flag.empty() && flagTurnsSign(number, reading.signs) &&
                        (value.real > 0 || number.flag == "-");
    const double real = turned ? -value.real : value.real;
    if (reading.type == ColumnType::Integer) {
        column.appendInteger(turned ? -value.integer : value.integer);
    } else if (reading.exactPlaces > 0) {
        // Only a guess that the tally is about to overturn can be past the limit.
        const double digits = std::clamp(real * powers.at(size_t(reading.exactPlaces)), -9e17, 9e17);
        column.appendInteger(qint64(digits + std::copysign(0.5, digits)));
    } else {
        column.appendDecimal(real);
    }
    return true;
}

bool appendDuration(const Moment &moment, const Reading &reading, ColumnBuffer &column)
{
    const bool inMinutes = moment.twoParts && reading.durations != Reading::Durations::HoursMinutes;
    const qint64 microseconds = inMinutes ? moment.microseconds / 60 : moment.microseconds;
    if (reading.type == ColumnType::Integer)
        column.appendInteger(microseconds / 1'000'000);
    else
        column.appendDecimal(double(microseconds) / 1e6);
    return true;
}

qint32 dayOf(const Moment &moment, const Reading &reading)
{
    using namespace std::chrono;
    static const qint32 now = today();
    qint32 day = reading.dateOrder == DateOrder::MonthFirst ? moment.monthFirst : moment.dayFirst;
    if (reading.dateOrder == DateOrder::YearFirst && moment.shortYear)
        day = moment.yearFirst;
    if (reading.pastOnly && moment.shortYear && day > now)
        return qint32(sys_days(year_month_day(sys_days(days(day))) - years(100)).time_since_epoch().count());
    return day;
}

bool appendMoment(const Cell &cell, const Reading &reading, ColumnBuffer &column)
{
    constexpr qint64 microsecondsPerMinute = 60'000'000;
    const Moment &moment = cell.moment;
    qint32 days = Moment::none;
    if (cell.kind == CellKind::Date)
        days = dayOf(moment, reading);
    else if (cell.kind == CellKind::Number && reading.compactDates)
        days = compactDate(cell.number);
    if (days == Moment::none)
        return false;
    const qint64 shift = reading.toUtc && moment.zone != Moment::none ? moment.zone : 0;
    if (reading.type == ColumnType::Date)
        column.appendDate(days);
    else
        column.appendInteger((days * 1440LL - shift) * microsecondsPerMinute + moment.microseconds);
    return true;
}
} // namespace

bool appendValue(const Cell &cell, const Reading &reading, ColumnBuffer &column)
{
    switch (reading.type) {
    case ColumnType::Integer:
    case ColumnType::Decimal:
        if (reading.durations != Reading::Durations::No)
            return cell.kind == CellKind::Time && appendDuration(cell.moment, reading, column);
        return cell.kind == CellKind::Number && appendNumber(cell.number, reading, column);
    case ColumnType::Date:
    case ColumnType::Timestamp:
        return appendMoment(cell, reading, column);
    case ColumnType::Time:
        if (cell.kind != CellKind::Time || cell.moment.microseconds < 0 ||
            cell.moment.microseconds >= microsecondsPerDay)
            return false;
        column.appendInteger(cell.moment.microseconds);
        return true;
    case ColumnType::Boolean:
        if (cell.kind == CellKind::Boolean)
            column.appendBoolean(cell.truth);
        return cell.kind == CellKind::Boolean;
    case ColumnType::Text:
        break;
    }
    return false;
}

} // namespace rowan
