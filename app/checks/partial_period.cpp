#include "base/format.h"
#include "checks/check.h"

#include <QTimeZone>

namespace rowan::checks {

namespace {
using namespace sql;

/// From longest to shortest.
enum class Period { Year, Quarter, Month, Week };

struct Grouping
{
    Period period;
    const Json *column;
    /// month(d) alone puts every January together.
    bool cycles = false;
};

std::optional<Period> periodNamed(const QString &name)
{
    static const QHash<QString, Period> periods{{u"year"_s, Period::Year},
                                                {u"quarter"_s, Period::Quarter},
                                                {u"month"_s, Period::Month},
                                                {u"week"_s, Period::Week}};
    const auto found = periods.constFind(name == u"monthname" ? u"month"_s : name.toLower());
    return found == periods.cend() ? std::nullopt : std::optional(*found);
}

std::optional<Grouping> groupingOf(const Json &call)
{
    const QString name = functionName(call);
    const QString first = textConstant(argument(call, 0)).value_or(QString());
    if (name == u"strftime") {
        const QString format = first + textConstant(argument(call, 1)).value_or(QString());
        const bool months = format.contains(u"%m") || format.contains(u"%b", Qt::CaseInsensitive);
        const bool years = format.contains(u"%y", Qt::CaseInsensitive);
        if (format.contains(u"%d") || format.contains(u"%W") || (!months && !years))
            return std::nullopt;
        return Grouping{months ? Period::Month : Period::Year, &argument(call, first.isEmpty() ? 0 : 1),
                        !years};
    }
    const bool truncates = name == u"date_trunc" || name == u"datetrunc";
    const bool byPart = truncates || name == u"date_part" || name == u"datepart";
    return periodNamed(byPart ? first : name).transform([&](Period period) {
        return Grouping{period, &argument(call, byPart ? 1 : 0), !truncates && period != Period::Year};
    });
}

/// The shortest period among the scope's group keys.
std::optional<Grouping> periodOf(const Scope &scope)
{
    std::optional<Grouping> shortest;
    bool hasYear = false;
    for (const Json *key : scope.groupKeys()) {
        for (const Json *call : find(*key, [](const Json &part) { return groupingOf(part).has_value(); })) {
            const auto grouping = groupingOf(*call);
            hasYear = hasYear || (grouping && !grouping->cycles);
            if (grouping && (!shortest || grouping->period > shortest->period))
                shortest = grouping;
        }
    }
    if (shortest)
        shortest->cycles = !hasYear;
    return shortest;
}

std::pair<QDate, QDate> bounds(QDate day, Period period)
{
    if (period == Period::Week)
        return {day.addDays(1 - day.dayOfWeek()), day.addDays(7 - day.dayOfWeek())};
    const int months = std::array{12, 3, 1}.at(size_t(period));
    const QDate start(day.year(), (day.month() - 1) / months * months + 1, 1);
    return {start, start.addMonths(months).addDays(-1)};
}

DateGrain grainOfPeriod(Period period)
{
    switch (period) {
    case Period::Year:
        return DateGrain::Year;
    case Period::Quarter:
        return DateGrain::Quarter;
    case Period::Month:
        return DateGrain::Month;
    case Period::Week:
        break;
    }
    return DateGrain::Day;
}

QString shown(QDate day, DateGrain grain)
{
    return formatDate(day.startOfDay(QTimeZone::UTC), grain);
}
} // namespace

Result<Findings> partialPeriod(const Subject &subject)
{
    Findings findings;
    for (const Scope &scope : subject.top.selects()) {
        const auto grouping = periodOf(scope);
        // A mean of half a month is still a fair mean.
        const auto accumulates = [](const Json *aggregate) {
            return functionName(*aggregate) == u"sum" || functionName(*aggregate).startsWith(u"count");
        };
        if (!grouping || std::ranges::none_of(scope.aggregates(), accumulates))
            continue;
        QList<Finding> &found = applied(findings);
        const QString days = TRY(subject.prober.over(
            scope, u"DISTINCT %1::DATE AS d"_s.arg(TRY(subject.prober.text(*grouping->column)))));
        // A high quantile rather than the longest gap, so that one outage does not pass for usual.
        const Json span = TRY(subject.prober.row(
            u"SELECT min(d), max(d), quantile_disc(gap, 0.98) FROM (SELECT d, d - lag(d) OVER (ORDER BY d) AS gap FROM (%1))"_s
                .arg(days)));
        const QDate first = QDate::fromString(textOf(element(span, 0)), Qt::ISODate);
        const QDate last = QDate::fromString(textOf(element(span, 1)), Qt::ISODate);
        const auto [firstStart, firstEnd] = bounds(first, grouping->period);
        const auto [lastStart, lastEnd] = bounds(last, grouping->period);
        if (!first.isValid() || firstStart == lastStart || (grouping->cycles && first.addYears(1) < last))
            continue;
        // Weekends, and data that comes once a month, leave gaps of their own.
        const double usualGap = std::max(numberAt(span, 2), double(firstStart.daysTo(firstEnd)) / 10);
        const DateGrain grain = grainOfPeriod(grouping->period);
        if (double(firstStart.daysTo(first)) > usualGap)
            found.append({.message = Tr::tr("The first period (%1) is incomplete: the data starts on %2.")
                                         .arg(shown(firstStart, grain), shown(first, DateGrain::Day))});
        if (double(last.daysTo(lastEnd)) > usualGap)
            found.append({.message = Tr::tr("The last period (%1) is incomplete: the data ends on %2.")
                                         .arg(shown(lastStart, grain), shown(last, DateGrain::Day))});
    }
    return findings;
}

} // namespace rowan::checks
