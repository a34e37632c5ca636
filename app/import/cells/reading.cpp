#include "import/cells/reading.h"

#include "base/format.h"
#include "import/cells/tally.h"

#include <QRegularExpression>

namespace rowan {

namespace {
using Doubt = Reading::Doubt;

/// One cell in this many, or fewer, is a slip rather than a habit.
constexpr qint64 cellsPerSlip = 20;

/// What the table as a whole says about marks and orders that a column leaves open.
struct Conventions
{
    DecimalMark mark = DecimalMark::Unknown;
    DateOrder order = DateOrder::Unknown;
};

/// Whether the cells that do not fit are few enough to report, rather than make the column text.
bool fewMisfits(qint64 fitting, const Tally &tally)
{
    const qint64 misfits = tally.filled() - fitting;
    // Slips, or one or two in a short column, as long as three cells fit for each that does not.
    return fitting > 0 && misfits * 3 <= fitting &&
           misfits <= std::clamp<qint64>(tally.filled() / cellsPerSlip, 1 + qint64(fitting >= 10),
                                         Tally::maxUnreadable);
}

/// "order_date" and "OrderDate", but not "candidate" or "sales to date".
bool namesDate(const QString &name)
{
    static const QRegularExpression date(
        u"(?i:(?<!\\p{L}|to[ _-])(?:date|datum|fecha|dt))$|(?<=\\p{Ll})(?<!To)Date$|(?i:^(?:date|datum|fecha|data)[ _](?:of|de|da|key))"_s);
    return name.contains(date);
}

Reading textBecause(Doubt doubt, const Tally &tally)
{
    return {.doubt = doubt, .example = fromUtf8(tally.doubtful)};
}

Reading numberWith(DecimalMark mark, const Tally &tally)
{
    const bool comma = mark == DecimalMark::Comma;
    const qint64 fractions = tally.oversized + (comma ? tally.commaFractions + tally.eitherWithComma
                                                      : tally.pointFractions + tally.eitherWithPoint);
    const bool marked = tally.pointOnly + tally.commaOnly + tally.eitherWithComma + tally.eitherWithPoint > 0;
    return {.type = fractions > 0 ? ColumnType::Decimal : ColumnType::Integer,
            .decimalMark = marked ? mark : DecimalMark::Unknown,
            .unit = tally.mixedUnits ? QString() : fromUtf8(tally.unit)};
}

Reading dateWith(DateOrder order, const Tally &tally)
{
    const bool ordered = tally.dayFirstOnly + tally.monthFirstOnly + tally.eitherOrder > 0;
    const bool timed = tally.datesWithTime > 0 || tally.mixedZones;
    return {.type = timed ? ColumnType::Timestamp : ColumnType::Date,
            .dateOrder = ordered ? order : DateOrder::Unknown,
            .compactDates = tally.dates == 0 && tally.compactDates > 0,
            .toUtc = tally.mixedZones};
}

bool holdsCodes(const ColumnEvidence &column)
{
    const Tally &tally = *column.tally;
    const qint64 fractions = tally.pointFractions + tally.commaFractions;
    static const QRegularExpression dotted(u"(^|[ _])(version|release|icd-?\\d*)$"_s,
                                           QRegularExpression::CaseInsensitiveOption);
    // "12E4" is a number only among numbers, and "1.2" is none in a column called version.
    if (tally.lookalikes * 2 > tally.numbers || (tally.pointFractions > 0 && column.name.contains(dotted)))
        return true;
    // Fractions and units mark quantities, so a few leading zeros among them are slips.
    if (fractions * 2 > tally.numbers || !tally.unit.empty())
        return tally.codes * cellsPerSlip > tally.numbers;
    // Among whole numbers one code is enough, since reading it as a number would change it.
    if (tally.codes > 0 || (tally.codeWords > 0 && fractions == 0) ||
        (tally.words > 0 && isIdentifierName(column.name)))
        return true;
    static const QRegularExpression contact(
        u"^(?:\\p{L}+[ _])?(?:(?:tele|cell|mobile)?[ _]?phone|tel|telefone?|fax|zip|post(?:al)?[ _]?code|plz|cep)(?:[ _]?(?:code|number|no|nr))?\\.?$"_s,
        QRegularExpression::CaseInsensitiveOption);
    // Four digits or more, so that a count of phones stays a number.
    return fractions == 0 && tally.pointSum >= 1000.0 * double(tally.numbers) &&
           column.name.contains(contact);
}

Reading decideNumber(const ColumnEvidence &column, const Conventions &conventions)
{
    const Tally &tally = *column.tally;
    if (holdsCodes(column))
        return textBecause(Doubt::Codes, tally);
    if (tally.dottedCodes.found() && tally.unit.empty())
        return textBecause(Doubt::DottedCodes, tally);
    // 0.12 beside 12% is either of two numbers.
    if (tally.mixedUnits || (tally.unit == "%" && tally.nonZeroWithUnit < tally.nonZero))
        return textBecause(Doubt::MixedUnits, tally);
    if (tally.compactDates == tally.numbers && namesDate(column.name))
        return dateWith(DateOrder::Unknown, tally);

    const qint64 ambiguous = tally.eitherWithComma + tally.eitherWithPoint;
    const qint64 pointLead = tally.pointOnly - tally.commaOnly;
    DecimalMark mark = pointLead > 0 ? DecimalMark::Point : DecimalMark::Comma;
    // One slip such as "12,5" must not turn a column of "1,234" into fractions.
    if (pointLead == 0 ||
        (std::abs(pointLead) * cellsPerSlip < ambiguous && conventions.mark != DecimalMark::Unknown))
        mark = conventions.mark;
    // No coordinate runs to thousands.
    static const QRegularExpression coordinate(u"^(lat|lon|lng|latitude|longitude)$"_s,
                                               QRegularExpression::CaseInsensitiveOption);
    if (pointLead == 0 && ambiguous > 0 && column.name.contains(coordinate))
        mark = tally.eitherWithComma > 0 ? DecimalMark::Comma : DecimalMark::Point;
    if (mark == DecimalMark::Unknown && ambiguous > 0)
        return textBecause(Doubt::DecimalMark, tally);
    if (!fewMisfits(tally.numbers - (mark == DecimalMark::Comma ? tally.pointOnly : tally.commaOnly), tally))
        return textBecause(Doubt::MixedMarks, tally);
    return numberWith(mark, tally);
}

Reading decideDate(const Tally &tally, const Conventions &conventions)
{
    constexpr qint64 datesPerSlip = 50;
    const auto [minority, majority] = std::minmax(tally.dayFirstOnly, tally.monthFirstOnly);
    // With both orders in use, nobody can tell which one an open cell follows.
    if (minority * datesPerSlip > majority)
        return textBecause(Doubt::MixedOrders, tally);
    DateOrder order = tally.dayFirstOnly > tally.monthFirstOnly ? DateOrder::DayFirst : DateOrder::MonthFirst;
    if (majority == 0)
        order = conventions.order;
    if (order == DateOrder::Unknown && tally.eitherOrderDotted == tally.eitherOrder)
        order = DateOrder::DayFirst;
    return order == DateOrder::Unknown ? textBecause(Doubt::DateOrder, tally) : dateWith(order, tally);
}

Reading decide(const ColumnEvidence &column, ColumnChoice choice, const Conventions &conventions)
{
    const Tally &tally = *column.tally;
    switch (choice) {
    case ColumnChoice::Text:
        return {};
    case ColumnChoice::NumberPoint:
        return numberWith(DecimalMark::Point, tally);
    case ColumnChoice::NumberComma:
        return numberWith(DecimalMark::Comma, tally);
    case ColumnChoice::DayFirst:
        return dateWith(DateOrder::DayFirst, tally);
    case ColumnChoice::MonthFirst:
        return dateWith(DateOrder::MonthFirst, tally);
    case ColumnChoice::Automatic:
        break;
    }
    if (tally.settledAsText())
        return textBecause(tally.codes > tally.words ? Doubt::Codes : Doubt::None, tally);
    if (fewMisfits(tally.numbers, tally))
        return decideNumber(column, conventions);
    if (fewMisfits(tally.dates, tally))
        return decideDate(tally, conventions);
    // A column of nothing but "3:45" may be durations.
    if (fewMisfits(tally.times, tally) && tally.shortClocks < tally.times)
        return {.type = ColumnType::Time};
    if (tally.booleans > 0 && tally.booleans == tally.filled())
        return {.type = ColumnType::Boolean};
    // The user is warned only where the column looks meant for numbers or dates.
    const bool mostlyValues =
        std::max(tally.numbers, tally.dates) * 2 > tally.filled() && tally.codes + tally.codeWords == 0;
    return textBecause(mostlyValues ? Doubt::MixedKinds : Doubt::None, tally);
}

Conventions conventionsOf(const QList<ColumnEvidence> &columns, const TableChoices &choices,
                          DecimalMark usualMark)
{
    bool point = false, comma = false, dayFirst = false, monthFirst = false;
    for (const ColumnEvidence &column : columns) {
        const Tally &tally = *column.tally;
        const qint64 ambiguous = tally.eitherWithComma + tally.eitherWithPoint;
        if (fewMisfits(tally.numbers, tally) && tally.codes == 0) {
            // A column speaks for the table only if its telling cells are more than slips.
            point =
                point || (tally.pointOnly > tally.commaOnly && tally.pointOnly * cellsPerSlip >= ambiguous);
            comma =
                comma || (tally.commaOnly > tally.pointOnly && tally.commaOnly * cellsPerSlip >= ambiguous);
        } else if (fewMisfits(tally.dates, tally)) {
            dayFirst = dayFirst || tally.dayFirstOnly > tally.monthFirstOnly;
            monthFirst = monthFirst || tally.monthFirstOnly > tally.dayFirstOnly;
        }
    }
    Conventions conventions{choices.decimalMark, choices.dateOrder};
    if (conventions.mark == DecimalMark::Unknown)
        conventions.mark = point == comma ? usualMark : (point ? DecimalMark::Point : DecimalMark::Comma);
    if (conventions.order == DateOrder::Unknown && dayFirst != monthFirst)
        conventions.order = dayFirst ? DateOrder::DayFirst : DateOrder::MonthFirst;
    return conventions;
}
} // namespace

bool Reading::storesLike(const Reading &other) const
{
    const auto storage = [](const Reading &reading) {
        return std::tuple(reading.type, reading.decimalMark == DecimalMark::Comma,
                          reading.dateOrder == DateOrder::MonthFirst, reading.compactDates, reading.toUtc,
                          reading.dropped);
    };
    return storage(*this) == storage(other);
}

QList<Reading> decideReadings(const QList<ColumnEvidence> &columns, const TableChoices &choices,
                              DecimalMark usualMark)
{
    const Conventions conventions = conventionsOf(columns, choices, usualMark);
    QList<Reading> readings;
    for (const ColumnEvidence &column : columns) {
        const auto chosen = choices.columns.find(column.name.toStdString());
        const ColumnChoice choice =
            chosen == choices.columns.end() ? ColumnChoice::Automatic : chosen->second;
        readings.append(decide(column, choices.allText ? ColumnChoice::Text : choice, conventions));
        readings.last().dropped = !column.named && column.tally->blanks == column.tally->rows;
    }
    if (std::ranges::all_of(readings, &Reading::dropped))
        readings.first().dropped = false;
    return readings;
}

} // namespace rowan
