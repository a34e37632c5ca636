#include "import/cells/convert.h"

#include "import/cells/tally.h"

namespace rowan {

namespace {
bool appendNumber(const Number &number, const Reading &reading, ColumnBuffer &column)
{
    const Number::Value &value = reading.decimalMark == DecimalMark::Comma ? number.comma : number.point;
    if (!value.valid || (reading.type == ColumnType::Integer && !value.whole))
        return false;
    if (reading.type == ColumnType::Integer)
        column.appendInteger(value.integer);
    else
        column.appendDecimal(value.real);
    return true;
}

bool appendMoment(const Cell &cell, const Reading &reading, ColumnBuffer &column)
{
    constexpr qint64 microsecondsPerMinute = 60'000'000;
    const Moment &moment = cell.moment;
    qint32 days = Moment::none;
    if (cell.kind == CellKind::Date)
        days = reading.dateOrder == DateOrder::MonthFirst ? moment.monthFirst : moment.dayFirst;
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
        return cell.kind == CellKind::Number && appendNumber(cell.number, reading, column);
    case ColumnType::Date:
    case ColumnType::Timestamp:
        return appendMoment(cell, reading, column);
    case ColumnType::Time:
        if (cell.kind == CellKind::Time)
            column.appendInteger(cell.moment.microseconds);
        return cell.kind == CellKind::Time;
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
