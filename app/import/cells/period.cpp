#include "import/cells/period.h"

#include "import/cells/cell.h"

#include <QRegularExpression>

namespace rowan {

std::optional<NamedPeriod> periodIn(const QString &name)
{
    using Grain = NamedPeriod::Grain;
    static const QRegularExpression year(
        uR"(^(?:(?:Y|YR|FY|X|_) ?)?((?:1[89]|20)\d\d)(?:\.0| \[YR\d+\]|年| ?\*+)?$)"_s);
    static const QRegularExpression month(uR"(^((?:19|20)\d\d)(?:[-/ ]?M|[-/年])(\d\d?)月?$)"_s);
    static const QRegularExpression other(
        uR"(^(?:(?:FY ?)?\d{2,4}[- ]?)?(?:[QT][1-4]|H[12]|W(?:eek|k)? ?\d\d?|KW ?\d\d?)(?:[- /'](?:FY)?\d{2,4})?$|^FY ?\d\d$|^(?:19|20)\d\d[-/–]\d\d(?:\d\d)?$)"_s,
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression named(
        uR"(^(?:(?<rest>.*\pL.*?)[ _](?<period>(?:19|20)\d\d|Q[1-4])|(?<period2>(?:19|20)\d\d)[ _](?<rest2>\pL.*))$)"_s);
    const std::string bytes = name.toStdString();
    if (monthNamed(bytes) > 0)
        return NamedPeriod{Grain::MonthName, name};
    if (std::ranges::none_of(bytes, isDigit))
        return std::nullopt;
    if (const auto match = year.match(name); match.hasMatch())
        return NamedPeriod{Grain::Year, match.captured(1)};
    if (const auto match = month.match(name); match.hasMatch() && match.captured(2).toInt() <= 12)
        return NamedPeriod{
            Grain::Date, name, {}, QDate(match.captured(1).toInt(), match.captured(2).toInt(), 1)};
    if (name.contains(other))
        return NamedPeriod{Grain::Other, name};
    if (const Cell cell(bytes, CellKind::Date); cell.kind == CellKind::Date) {
        const bool sure = cell.moment.dayFirst == cell.moment.monthFirst &&
                          cell.moment.dayFirst != Moment::none && cell.moment.yearOrDay < 0;
        return NamedPeriod{sure ? Grain::Date : Grain::Other,
                           name,
                           {},
                           sure ? QDate(1970, 1, 1).addDays(cell.moment.dayFirst) : QDate()};
    }
    const auto match = named.match(name);
    const QString period = match.captured(u"period") + match.captured(u"period2");
    if (period.isEmpty())
        return std::nullopt;
    return NamedPeriod{period[0].isDigit() ? Grain::Year : Grain::Other, period,
                       match.captured(u"rest") + match.captured(u"rest2")};
}

} // namespace rowan
