#include "import/cells/deciding.h"

#include "base/vocabulary.h"

namespace rowan {

namespace {
constexpr qint64 daylightSavingMinutes = 60;

/// "Jan-23" is a month if the numbers count on like years, more slowly than the months change.
bool countsYears(const Tally &tally)
{
    constexpr size_t highestDay = 31;
    size_t runs = 0;
    for (size_t number = 0; number < 100; ++number)
        runs += tally.numbersSeen[number] && !tally.numbersSeen[(number + 99) % 100];
    const size_t numbers = tally.numbersSeen.count();
    return (tally.numbersSeen >> (highestDay + 1)).any() || tally.numbersSeen[0] ||
           (runs == 1 &&
            (tally.monthsSeen.count() > numbers || (tally.monthsSeen.count() >= 4 && numbers < 28)));
}

/// Whether dates such as "15-01-24" could as well start with the year. Read the wrong way round, a file's
/// days become years, so they scatter and run into the future.
bool mayStartWithYear(const Tally &tally)
{
    if (tally.yearFirst < tally.dates)
        return false;
    const Extent &otherwise =
        tally.asDayFirst.span() <= tally.asMonthFirst.span() ? tally.asDayFirst : tally.asMonthFirst;
    constexpr qint32 yearAhead = 366;
    if (tally.asYearFirst.most > today() + yearAhead && otherwise.most <= today() + yearAhead)
        return false;
    // Few countries put the year first without dashes, so there it takes a closer fit to raise the doubt.
    return tally.dashed > 0 ? tally.asYearFirst.span() <= otherwise.span() * 4
                            : tally.asYearFirst.span() * 4 < otherwise.span();
}
} // namespace

Reading dateWith(DateOrder order, const ColumnEvidence &column)
{
    static const Vocabulary birth(
        u"birth birthday birthdate dateofbirth born dob geburtsdatum geburtstag geboren geb nascimento nasc nacimiento naissance 出生 生日");
    const Tally &tally = *column.tally;
    const bool ordered = tally.dayFirstOnly + tally.monthFirstOnly + tally.eitherOrder + tally.yearFirst > 0;
    const bool toUtc =
        tally.zones.span() > daylightSavingMinutes && tally.zones.most < Moment::firstNamedZone;
    return {.type = tally.datesWithTime > 0 || toUtc ? ColumnType::Timestamp : ColumnType::Date,
            .dateOrder = ordered ? order : DateOrder::Unknown,
            .compactDates = tally.dates == 0 && tally.compactDates > 0,
            .toUtc = toUtc,
            .pastOnly = tally.shortYears > 0 && birth.foundIn(column.name)};
}

Reading decideDate(const ColumnEvidence &column, const Conventions &conventions)
{
    using Doubt = Reading::Doubt;
    constexpr qint64 datesPerSlip = 50;
    const Tally &tally = *column.tally;
    if (tally.yearsOrDays > 0 && !countsYears(tally))
        return {};
    if (tally.zones.span() > 0 && tally.zones.most >= Moment::firstNamedZone)
        return textBecause(Doubt::MixedZones, tally);
    if (tally.yearFirst == tally.dates &&
        (tally.yearFirstOnly * datesPerSlip > tally.dates || conventions.order == DateOrder::YearFirst))
        return dateWith(DateOrder::YearFirst, column);
    if (conventions.order == DateOrder::Unknown && mayStartWithYear(tally))
        return textBecause(Doubt::YearOrder, tally);
    const auto [minority, majority] = std::minmax(tally.dayFirstOnly, tally.monthFirstOnly);
    // With both orders in use, nobody can tell which one an open cell follows.
    if (minority * datesPerSlip > majority || tally.yearFirstOnly * datesPerSlip > tally.dates)
        return textBecause(Doubt::MixedOrders, tally);
    DateOrder order = tally.dayFirstOnly > tally.monthFirstOnly ? DateOrder::DayFirst : DateOrder::MonthFirst;
    if (majority == 0)
        order = conventions.order == DateOrder::YearFirst ? DateOrder::Unknown : conventions.order;
    if (order == DateOrder::Unknown && tally.eitherOrderDotted == tally.eitherOrder)
        order = DateOrder::DayFirst;
    return order == DateOrder::Unknown ? textBecause(Doubt::DateOrder, tally) : dateWith(order, column);
}

bool leavesYearOpen(const Tally &tally)
{
    return tally.yearFirstOnly > 0 || mayStartWithYear(tally);
}

Reading durationWith(Reading::Durations form, const Tally &tally)
{
    return {.type = tally.splitSeconds > 0 ? ColumnType::Decimal : ColumnType::Integer,
            .durations = form,
            .example = form == Reading::Durations::AssumedMinutes ? fromUtf8(tally.doubtful) : QString()};
}

Reading decideTime(const ColumnEvidence &column)
{
    using Durations = Reading::Durations;
    static const Vocabulary ofDay(
        u"start starts started end ends ended begin from to until at in out open opens opening close closes closing departure depart "
        "departs dep arrival arrive arrives arr clock sunrise sunset bedtime kickoff slot uhrzeit uhr beginn ende von bis abfahrt ankunft hora horário "
        "início fim entrada saída 时刻 开始 结束");
    static const Vocabulary inMinutes(
        u"min mins minutes sec secs ss length len pace lap split song track talk hold wait handle aht länge minutos 分钟");
    static const Vocabulary inHours(
        u"hours hrs hh worked overtime shift sleep slept flight break stunden std *arbeitszeit pause horas 小时 工时");
    static const Vocabulary lasting(
        u"duration elapsed spent taken runtime total avg average *dauer laufzeit duração duración durée tempo 时长 用时");
    const Tally &tally = *column.tally;
    if (tally.possibleDurations == tally.times || (tally.sureClocks > 0 && tally.sureDurations > 0))
        return {};
    const QStringList words = wordsOfName(column.name + u' ' + column.unit);
    const bool minutes = inMinutes.foundIn(words);
    const bool hours = inHours.foundIn(words);
    const bool named = lasting.foundIn(words) || ((minutes || hours) && !ofDay.foundIn(words));
    // A timetable runs on past midnight, to 24:00 or 25:10.
    const bool cannotBeClock = tally.sureDurations + tally.possibleDurations > 0;
    const bool allShort = tally.shortClocks == tally.times && !ofDay.foundIn(words);
    if (!cannotBeClock && !named && (tally.sureClocks > 0 || !allShort))
        return {.type = ColumnType::Time};
    if (tally.twoPartTimes == 0)
        return durationWith(Durations::Full, tally);
    if (hours != minutes || ofDay.foundIn(words))
        return durationWith(minutes ? Durations::MinutesSeconds : Durations::HoursMinutes, tally);
    // Beside "1:02:30", a stopwatch's "58:10" has only dropped its hours.
    return durationWith(
        tally.twoPartTimes < tally.times ? Durations::MinutesSeconds : Durations::AssumedMinutes, tally);
}

} // namespace rowan
