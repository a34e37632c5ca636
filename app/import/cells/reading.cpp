#include "import/cells/reading.h"

#include "import/cells/deciding.h"
#include "import/cells/period.h"

namespace rowan {

namespace {
Reading decide(const ColumnEvidence &column, ColumnChoice choice, const Conventions &conventions)
{
    using Doubt = Reading::Doubt;
    const Tally &tally = *column.tally;
    switch (choice) {
    case ColumnChoice::Text:
        return {};
    case ColumnChoice::NumberPoint:
        return numberWith(DecimalMark::Point, column);
    case ColumnChoice::NumberComma:
        return numberWith(DecimalMark::Comma, column);
    case ColumnChoice::DayFirst:
        return dateWith(DateOrder::DayFirst, column);
    case ColumnChoice::MonthFirst:
        return dateWith(DateOrder::MonthFirst, column);
    case ColumnChoice::YearFirst:
        return dateWith(DateOrder::YearFirst, column);
    case ColumnChoice::TimeOfDay:
        return {.type = ColumnType::Time};
    case ColumnChoice::HoursMinutes:
        return durationWith(Reading::Durations::HoursMinutes, tally);
    case ColumnChoice::MinutesSeconds:
        return durationWith(Reading::Durations::MinutesSeconds, tally);
    case ColumnChoice::Automatic:
        break;
    }
    if (tally.settledAsText())
        return textBecause(tally.codes > tally.words ? Doubt::Codes : Doubt::None, tally);
    if (fewMisfits(tally.numbers, tally))
        return decideNumber(column, conventions);
    if (fewMisfits(tally.dates, tally))
        return decideDate(column, conventions);
    if (fewMisfits(tally.times, tally))
        return decideTime(column);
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
    Conventions conventions{choices.decimalMark, choices.dateOrder};
    bool point = false, comma = false, dayFirst = false, monthFirst = false;
    for (const ColumnEvidence &column : columns) {
        const Tally &tally = *column.tally;
        const qint64 ambiguous = tally.eitherWithComma + tally.eitherWithPoint;
        if (fewMisfits(tally.numbers, tally) && tally.codes == 0) {
            // A column speaks for the table only if its telling cells are more than slips.
            point =
                point || (tally.pointOnly > tally.commaOnly && tally.pointOnly * cellsPerSlip >= ambiguous);
            comma =
                comma || (tally.commaOnly > tally.pointOnly && tally.commaOnly * cellsPerSlip >= ambiguous &&
                          (usualMark != DecimalMark::Point || !mayListChoices(tally)));
            conventions.usesLetterFlags =
                conventions.usesLetterFlags ||
                (tally.ornaments.letterFlags > 0 && tally.ornaments.letterFlags < tally.numbers);
        } else if (fewMisfits(tally.dates, tally) && !leavesYearOpen(tally)) {
            dayFirst = dayFirst || tally.dayFirstOnly > tally.monthFirstOnly;
            monthFirst = monthFirst || tally.monthFirstOnly > tally.dayFirstOnly;
        }
    }
    conventions.sureOfCommas = comma;
    conventions.markIsShown = point || comma || conventions.mark != DecimalMark::Unknown;
    if (conventions.mark == DecimalMark::Unknown)
        conventions.mark = point == comma ? usualMark : (point ? DecimalMark::Point : DecimalMark::Comma);
    if (conventions.order == DateOrder::Unknown && dayFirst != monthFirst)
        conventions.order = dayFirst ? DateOrder::DayFirst : DateOrder::MonthFirst;
    return conventions;
}
/// An empty year among years of figures must not be text, or they could not be unpivoted together.
void typeEmptyPeriods(const QList<ColumnEvidence> &columns, QList<Reading> &readings)
{
    const auto isEmpty = [](const ColumnEvidence &column) { return column.tally->filled() == 0; };
    if (std::ranges::none_of(columns, isEmpty))
        return;
    const Reading *figures = nullptr;
    for (qsizetype column = 0; column < columns.size() && !figures; ++column) {
        if (Column{.type = readings[column].type}.isNumber() && periodIn(columns[column].name))
            figures = &readings[column];
    }
    for (qsizetype column = 0; figures && column < columns.size(); ++column) {
        if (isEmpty(columns[column]) && periodIn(columns[column].name))
            readings[column] = {
                .type = figures->type, .exactPlaces = figures->exactPlaces, .unit = figures->unit};
    }
}
} // namespace

bool fewMisfits(qint64 fitting, const Tally &tally)
{
    const qint64 misfits = tally.filled() - fitting;
    // Slips, or one or two in a short column, as long as three cells fit for each that does not.
    return fitting > 0 && misfits * 3 <= fitting &&
           misfits <= std::clamp<qint64>(tally.filled() / cellsPerSlip, 1 + qint64(fitting >= 10),
                                         Tally::maxUnreadable);
}

Reading textBecause(Reading::Doubt doubt, const Tally &tally)
{
    return {.doubt = doubt, .example = fromUtf8(tally.doubtful)};
}

bool Reading::storesLike(const Reading &other) const
{
    const auto storage = [](const Reading &reading) {
        return std::tuple(reading.type, reading.decimalMark == DecimalMark::Comma,
                          std::max(reading.dateOrder, DateOrder::DayFirst), reading.compactDates,
                          reading.toUtc, reading.pastOnly, reading.durations, reading.exactPlaces,
                          reading.signs, reading.keepsFlags, reading.marksGroups, reading.dropped);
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
    if (!choices.allText)
        typeEmptyPeriods(columns, readings);
    if (std::ranges::all_of(readings, &Reading::dropped))
        readings.first().dropped = false;
    return readings;
}

} // namespace rowan
