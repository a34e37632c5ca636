#include "ui/charts/ticks.h"

#include "chart/data.h"

#include <QTimeZone>

namespace rowan {

namespace {
constexpr double day = 86'400;

QDateTime momentAt(double seconds)
{
    return QDateTime::fromSecsSinceEpoch(qint64(seconds), QTimeZone::UTC);
}

QList<Tick> monthTicks(double low, double high, int months, DateGrain grain)
{
    const QDate first = momentAt(low).date();
    QList<Tick> ticks;
    for (int index = (first.year() * 12 + first.month() - 1) / months * months; ticks.size() < 100;
         index += months) {
        const QDateTime moment = QDate(index / 12, index % 12 + 1, 1).startOfDay(QTimeZone::UTC);
        const auto position = double(moment.toSecsSinceEpoch());
        if (position > high || !moment.isValid())
            break;
        if (position < low)
            continue;
        const bool withYear = ticks.isEmpty() || index % 12 == 0;
        if (months >= 12 || grain == DateGrain::Quarter)
            ticks.append({position, formatDate(moment, months >= 12 ? DateGrain::Year : grain)});
        else
            ticks.append(
                {position, withYear ? formatDate(moment, DateGrain::Month)
                                    : QLocale().standaloneMonthName(index % 12 + 1, QLocale::ShortFormat)});
    }
    return ticks;
}
double roundSeconds(double rough)
{
    for (const double step : {15, 30, 60, 120, 300, 600, 900, 1800}) {
        if (rough <= step)
            return rough <= 10 ? roundStep(rough) : step;
    }
    return std::ceil(roundStep(rough / 3600)) * 3600;
}

/// Unlike formatBrief(), it shortens the small ticks of an axis too.
QString formatTick(double value, const CellStyle &style)
{
    return style.meaning.kind == Meaning::Kind::Duration
               ? formatBrief(value, style)
               : withUnit(formatCompact(value * style.meaning.scale), style.meaning.unit);
}
} // namespace

QList<Tick> numberTicks(double low, double high, int count, const CellStyle &style, bool wholeNumbers)
{
    const double rough = (high - low) / count;
    const double step =
        std::max(style.meaning.kind == Meaning::Kind::Duration ? roundSeconds(rough) : roundStep(rough),
                 wholeNumbers ? 1.0 : 0.0);
    const double largest = std::max(std::abs(low), std::abs(high));
    // Close up, "1.2M" would be every label.
    const bool compact = style.grouped && largest * style.meaning.scale >= 10'000 && step >= largest / 200;
    CellStyle exact{style.meaning, style.grouped,
                    std::clamp(int(-std::floor(std::log10(step * (style.meaning.kind == Meaning::Kind::Percent
                                                                      ? style.meaning.scale
                                                                      : 1)) +
                                               1e-9)),
                               0, 12)};
    exact.meaning.places = -1;
    QList<Tick> ticks;
    for (int index = 0; index <= count + 2; ++index) {
        const double position = (std::ceil(low / step - 1e-9) + index) * step + 0.0;
        if (position <= high + step * 1e-9)
            ticks.append({position, compact ? formatTick(position, style) : formatCell(position, exact)});
    }
    return ticks;
}

QList<Tick> logTicks(double low, double high, int count, const CellStyle &style)
{
    const int stride = std::max(1, int(std::ceil((high - low) / count)));
    // With few powers of ten in view, there is room for labels between them.
    QList<double> factors{1};
    if (high - low < count / 2.5)
        factors = {1, 2, 5};
    QList<Tick> ticks;
    for (int power = int(std::floor(low)); power <= high; power += stride) {
        for (const double factor : std::as_const(factors)) {
            if (const double position = power + std::log10(factor); position >= low && position <= high)
                ticks.append({position, formatBrief(factor * std::pow(10, power), style)});
        }
    }
    return ticks;
}

QList<Tick> timeTicks(double low, double high, int count, DateGrain grain)
{
    constexpr std::array finest{365 * day, 89 * day, 28 * day, day, 60.0, 1.0};
    const double rough = std::max((high - low) / count, finest.at(size_t(grain)));
    if (rough > 14 * day) {
        const double months = rough / (30.5 * day);
        const int step = months > 6 ? 12 * int(roundStep(std::max(1.0, months / 12)))
                                    : (months > 3 ? 6 : (months > 2 ? 3 : int(std::ceil(months))));
        return monthTicks(low, high, step, grain);
    }
    constexpr std::array<double, 15> steps{1,    5,        15,       30,  60,      300,     900,     1800,
                                           3600, 3 * 3600, 6 * 3600, day, 2 * day, 7 * day, 14 * day};
    const double step = *std::ranges::lower_bound(steps, rough);
    // Weeks start on Monday, and 1970 began on a Thursday.
    const double origin = step >= 7 * day ? 4 * day : 0;
    QList<Tick> ticks;
    for (int index = 0; index <= count + 1; ++index) {
        const double position = (std::ceil((low - origin) / step) + index) * step + origin;
        const QDateTime moment = momentAt(position);
        QString label = moment.time().toString(step < 60 ? u"HH:mm:ss"_s : u"HH:mm"_s);
        if (moment.time() == QTime(0, 0))
            label = index == 0 ? formatDate(moment, DateGrain::Day)
                               : QLocale().toString(moment.date(), Tr::tr("d MMM"));
        else if (index == 0)
            label.prepend(QLocale().toString(moment.date(), Tr::tr("d MMM")) + u' ');
        if (position <= high)
            ticks.append({position, label});
    }
    return ticks;
}

} // namespace rowan
