#pragma once

#include "base/frame.h"

#include <QDateTime>

/// Values as people read them, in the default QLocale.
namespace rowan {

enum class DateGrain { Year, Quarter, Month, Day, Minute, Second };

/// How one column's values are shown, so that they look alike.
struct CellStyle
{
    Meaning meaning;
    /// False for years and identifiers.
    bool grouped = true;
    /// Fixed decimal places, or -1 for what each value needs.
    int decimals = -1;
    DateGrain grain = DateGrain::Second;
};

/// The style for prose and charts, judged from a column's name and the values in `frame`.
/// Dates count as months or years only if the name says so or every value starts one.
CellStyle styleOf(const Frame &frame, int column);
/// The style for a grid of data, which never coarsens dates or hides a digit that was written.
CellStyle gridStyleOf(const Frame &frame, int column);

/// Short enough for a sentence: no float noise, and nothing small shown as zero.
QString formatNumber(double value, bool grouped = true);
QString formatCount(qint64 count);
/// 1.2M rather than 1200000.
QString formatCompact(double value);
QString formatDate(const QDateTime &moment, DateGrain grain);
QString formatCell(const QVariant &cell, const CellStyle &style);
QString withUnit(const QString &number, const QString &unit);
/// The figure that is written for a value: 15 for a percent held as 0.15.
double shownValue(double value, const Meaning &meaning);
/// A written shownValue() with its unit, and "k" or "M" if it counts thousands or millions.
QString withMeaning(const QString &number, const Meaning &meaning);
/// As short as a chart's label needs.
QString formatBrief(double value, const CellStyle &style);
QString formatDuration(double seconds, Meaning::Clock clock);
/// The value less the noise that floating point left in it.
double withoutNoise(double value, const Meaning &meaning);
QString formatBytes(qint64 bytes);
QString formatSeconds(double seconds);

/// Locale-free and complete, for programs and the clipboard.
QString exactText(const QVariant &cell);
QDateTime toMoment(const QVariant &cell);
/// "total_revenue" as "Total revenue".
QString humanized(const QString &name);
bool isIdentifierName(const QString &name);

} // namespace rowan
