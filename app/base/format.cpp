#include "base/format.h"

#include "base/vocabulary.h"

#include <QLocale>
#include <QRegularExpression>
#include <QTimeZone>

#include <cmath>

namespace rowan {

namespace {
constexpr int significantDigits = 15;

QLocale numberLocale(bool grouped)
{
    QLocale locale;
    locale.setNumberOptions(grouped ? QLocale::DefaultNumberOptions : QLocale::OmitGroupSeparator);
    return locale;
}

/// The decimal places that `value` has once float noise is rounded away.
int placesIn(double value, int digits = significantDigits)
{
    if (!std::isfinite(value))
        return 0;
    const QByteArray text = QByteArray::number(std::abs(value), 'e', digits - 1);
    const qsizetype exponentAt = text.indexOf('e');
    qsizetype last = exponentAt - 1;
    while (last > 1 && text[last] == '0')
        --last;
    return std::max(0, int(last) - 1 - text.mid(exponentAt + 1).toInt());
}

bool nameHas(const QString &name, const QRegularExpression &words)
{
    return wordsOfName(name).join(u' ').contains(words);
}

bool holdsYears(const Frame &frame, int column)
{
    static const QRegularExpression year(
        u"\\b(years?|yr|yyyy|jahr|ano|año|année|anno|season|vintage|decade)\\b|年"_s);
    static const QRegularExpression amount(u"\\b(count|total|sum|number|n|per)\\b"_s);
    const QString &name = frame.columns[column].name;
    const bool named = nameHas(name, year) && !nameHas(name, amount);
    // With no telling name it takes several values, all recent years. A first column is likelier a key.
    if (!named && (frame.rows.size() < (column == 0 ? 2 : 3) || nameHas(name, amount)))
        return false;
    return std::ranges::all_of(frame.rows, [&](const QVariantList &row) {
        const double value = row[column].toDouble();
        return row[column].isNull() ||
               (value == std::floor(value) && value >= (named ? 1000 : 1900) && value <= 2100);
    });
}

DateGrain grainOf(const Frame &frame, int column)
{
    static const QRegularExpression year(u"\\b(year|jahr|ano|año)\\b"_s);
    static const QRegularExpression quarter(u"\\b(quarter|quartal|trimestre)\\b"_s);
    static const QRegularExpression month(u"\\b(month|monat|mês|mes|mois)\\b"_s);
    DateGrain grain = DateGrain::Year;
    QSet<QDate> days;
    for (const QVariantList &row : frame.rows) {
        if (row[column].isNull())
            continue;
        const QDateTime moment = toMoment(row[column]);
        const QDate day = moment.date();
        days.insert(day);
        if (moment.time().second() != 0)
            return DateGrain::Second;
        if (moment.time() != QTime(0, 0))
            grain = DateGrain::Minute;
        else if (day.day() != 1)
            grain = std::max(grain, DateGrain::Day);
        else if (day.month() != 1)
            grain = std::max(grain, day.month() % 3 == 1 ? DateGrain::Quarter : DateGrain::Month);
    }
    const QString &name = frame.columns[column].name;
    if (nameHas(name, month))
        return std::max(grain, DateGrain::Month);
    if (nameHas(name, quarter))
        return std::max(grain, DateGrain::Quarter);
    // One or two dates can fall on the first of a month by chance.
    return nameHas(name, year) || days.size() >= 3 ? grain : std::max(grain, DateGrain::Day);
}

/// The locale's long form, less the weekday and with a short month. Its short form is often ambiguous.
QString dayFormat(const QLocale &locale)
{
    static const QRegularExpression weekday(u"[ ,.]*dddd[ ,]*"_s);
    return locale.dateFormat(QLocale::LongFormat).remove(weekday).replace(u"MMMM"_s, u"MMM"_s);
}

using ShortForms = QList<std::pair<double, QString>>;

ShortForms shortForms()
{
    //: Short forms of a trillion, a billion, a million and a thousand, for chart labels.
    return {{1e12, Tr::tr("%1T")}, {1e9, Tr::tr("%1B")}, {1e6, Tr::tr("%1M")}, {1e3, Tr::tr("%1k")}};
}

bool isCurrencySign(const QString &unit)
{
    return !unit.isEmpty() && unit.back().category() == QChar::Symbol_Currency;
}

QString formatFraction(double value, const CellStyle &style)
{
    int places = style.decimals < 0 || style.meaning.computed ? style.decimals
                                                              : std::max(style.decimals, placesIn(value));
    if (places < 0 && style.meaning.kind == Meaning::Kind::Money && std::abs(value) >= 0.1 &&
        placesIn(value, 12) > 0 && style.meaning.scale == 1)
        places = 2;
    const bool wouldVanish =
        style.meaning.computed && value != 0 && std::abs(value) < 0.5 * std::pow(10, -places);
    if (places < 0 || !std::isfinite(value) || wouldVanish)
        return formatNumber(value, style.grouped);
    const bool extreme = places > 17 || std::abs(value) >= 1e18;
    return numberLocale(style.grouped)
        .toString(value, extreme ? 'g' : 'f', extreme ? significantDigits : places);
}

/// The places that line up a column of results without burying the digits that matter.
int placesForResults(int needed, double largest, Meaning::Kind kind)
{
    constexpr int plainlyExact = 4;
    const bool twoAreUsual = kind == Meaning::Kind::Money || kind == Meaning::Kind::Percent;
    if (needed <= (twoAreUsual ? 2 : plainlyExact))
        return needed;
    return largest >= 1 || twoAreUsual ? 2 : plainlyExact;
}
} // namespace

bool isIdentifierName(const QString &name)
{
    static const QRegularExpression last(u"\\b(id|key|code|zip|no|nr|sku|invoice|line|row)$|^id\\b"_s);
    return nameHas(name, last);
}

CellStyle styleOf(const Frame &frame, int column)
{
    const Column &described = frame.columns[column];
    using Kind = Meaning::Kind;
    CellStyle style{.meaning = described.meaning};
    const Kind kind = described.meaning.kind;
    if (kind == Kind::Identifier || kind == Kind::Moment)
        style.grouped = false;
    else if (described.isNumber() && kind == Kind::Plain && described.meaning.unit.isEmpty())
        style.grouped = !isIdentifierName(described.name) && !holdsYears(frame, column);
    if (described.isDate())
        style.grain = grainOf(frame, column);
    return style;
}

CellStyle gridStyleOf(const Frame &frame, int column)
{
    CellStyle style = styleOf(frame, column);
    style.grain = frame.columns[column].type == ColumnType::Date ? DateGrain::Day : DateGrain::Second;
    style.decimals = 0;
    if (frame.columns[column].type != ColumnType::Decimal)
        return style;
    const Meaning &meaning = style.meaning;
    double largest = 0;
    for (const QVariantList &row : frame.rows) {
        const double value = shownValue(row[column].toDouble(), meaning);
        style.decimals = std::max(style.decimals, placesIn(value));
        largest = std::max(largest, std::abs(value));
    }
    // Rows further down may need more places than these.
    if (meaning.computed)
        style.decimals = style.decimals == 0 ? -1
                                             : placesForResults(std::max(style.decimals, meaning.places),
                                                                largest, meaning.kind);
    else if (style.decimals > 6) // Padding every cell to a long fraction would bury the digits that matter.
        style.decimals = 0;
    if (style.decimals == 1 && meaning.kind == Meaning::Kind::Money && meaning.scale == 1)
        style.decimals = 2;
    return style;
}

QString formatNumber(double value, bool grouped)
{
    const QLocale locale = numberLocale(grouped);
    const double size = std::abs(value);
    if (!std::isfinite(value) || size >= 1e18 || (size != 0 && size < 1e-6))
        return locale.toString(value, 'g', 4);
    int places = placesIn(value, size >= 1e10 ? significantDigits : 12);
    if (size >= 1 && places > 0)
        places = size < 1000 && places <= 4 ? places : 2;
    else if (size != 0 && size < 1)
        places = placesIn(value, 3);
    if (places == 1 && size >= 1000)
        places = 2;
    return locale.toString(value + 0.0, 'f', places);
}

QString formatCount(qint64 count)
{
    return numberLocale(true).toString(count);
}

QString formatCompact(double value)
{
    const double size = std::abs(value);
    for (const auto &[step, form] : shortForms()) {
        if (size >= step && size < 1e15)
            return form.arg(QLocale().toString(value / step, 'f', placesIn(value / step, 4)));
    }
    return size >= 1e15 ? QLocale().toString(value, 'g', 3) : formatNumber(value);
}

QString formatDate(const QDateTime &moment, DateGrain grain)
{
    const QLocale locale;
    const QDate day = moment.date();
    switch (grain) {
    case DateGrain::Year:
        return QString::number(day.year());
    case DateGrain::Quarter:
        return Tr::tr("Q%1 %2").arg((day.month() + 2) / 3).arg(day.year());
    case DateGrain::Month:
        return locale.toString(day, Tr::tr("MMM yyyy"));
    case DateGrain::Day:
        return locale.toString(day, dayFormat(locale));
    case DateGrain::Minute:
        return formatDate(moment, DateGrain::Day) + moment.time().toString(u" HH:mm"_s);
    case DateGrain::Second:
        break;
    }
    return formatDate(moment, DateGrain::Day) + moment.time().toString(u" HH:mm:ss"_s);
}

QString formatCell(const QVariant &cell, const CellStyle &style)
{
    switch (cell.typeId()) {
    case QMetaType::LongLong:
    case QMetaType::Double: {
        const Meaning &meaning = style.meaning;
        if (meaning.kind == Meaning::Kind::Duration)
            return formatDuration(cell.toDouble(), meaning.clock);
        // A double would lose the last digits of a long identifier.
        if (cell.typeId() == QMetaType::LongLong && meaning.kind != Meaning::Kind::Percent)
            return withMeaning(numberLocale(style.grouped).toString(cell.toLongLong()), meaning);
        return withMeaning(formatFraction(shownValue(cell.toDouble(), meaning), style), meaning);
    }
    case QMetaType::QDate:
    case QMetaType::QDateTime:
        return formatDate(toMoment(cell), style.grain);
    default:
        return exactText(cell);
    }
}

QString withUnit(const QString &number, const QString &unit)
{
    if (unit.isEmpty() || unit == u"%")
        return number + unit;
    if (!isCurrencySign(unit))
        return number + QChar(QChar::Nbsp) + unit;
    return number.startsWith(u'-') ? u'-' + unit + number.mid(1) : unit + number;
}

double withoutNoise(double value, const Meaning &meaning)
{
    if (!std::isfinite(value))
        return value;
    const bool limited = meaning.places >= 0 && std::abs(value) < 1e15;
    // Sums made on several cores differ from the thirteenth digit on.
    const int digits = meaning.computed && std::abs(value) < 1e10 ? 12 : significantDigits;
    return QByteArray::number(value, limited ? 'f' : 'g', limited ? meaning.places : digits).toDouble() + 0.0;
}

double shownValue(double value, const Meaning &meaning)
{
    if (meaning.computed)
        value = withoutNoise(value, meaning);
    return meaning.kind == Meaning::Kind::Percent ? value * meaning.scale : value;
}

QString withMeaning(const QString &number, const Meaning &meaning)
{
    for (const auto &[step, form] : meaning.scale >= 1000 ? shortForms() : ShortForms()) {
        if (meaning.scale == step)
            return withUnit(form.arg(number), meaning.unit);
    }
    return withUnit(number, meaning.unit);
}

QString formatBrief(double value, const CellStyle &style)
{
    if (style.meaning.kind == Meaning::Kind::Duration)
        return formatDuration(value, style.meaning.clock);
    if (!style.grouped)
        return formatNumber(value, false);
    value *= style.meaning.scale;
    const double size = std::abs(value);
    return withUnit(size >= 10'000 ? formatCompact(value)
                                   : formatNumber(size >= 100 ? std::round(value) : value),
                    style.meaning.unit);
}

QString formatDuration(double seconds, Meaning::Clock clock)
{
    if (!std::isfinite(seconds) || std::abs(seconds) > 1e15)
        return formatNumber(seconds);
    // Hundredths matter in a race, and not in an hour.
    const double size = std::abs(seconds);
    const qint64 hundredths = size < 3600 ? std::llround(size * 100) : std::llround(size) * 100;
    const qint64 whole = hundredths / 100;
    const auto two = [](qint64 part) { return u":%1"_s.arg(part, 2, 10, u'0'); };
    QString text = clock == Meaning::Clock::MinutesSeconds
                       ? QString::number(whole / 60)
                       : QString::number(whole / 3600) + two(whole / 60 % 60);
    if (clock != Meaning::Clock::HoursMinutes || hundredths % 6000 != 0)
        text += two(whole % 60);
    if (hundredths % 100 != 0)
        text += QLocale().decimalPoint() + two(hundredths % 100).mid(1);
    return seconds < 0 && hundredths > 0 ? u'-' + text : text;
}

QString formatBytes(qint64 bytes)
{
    return QLocale().formattedDataSize(bytes, bytes % 1'000'000 == 0 && bytes < 1'000'000'000 ? 0 : 1,
                                       QLocale::DataSizeSIFormat);
}

QString formatSeconds(double seconds)
{
    return Tr::tr("%1 s").arg(QLocale().toString(seconds, 'f', seconds < 0.1 ? 2 : 1));
}

QString exactText(const QVariant &cell)
{
    // Qt's ISO form is empty for a year past 9999.
    const auto day = [](QDate date) { return date.toString(u"yyyy-MM-dd"); };
    const auto clock = [](QTime time) {
        return time.toString(time.msec() == 0 ? u"HH:mm:ss"_s : u"HH:mm:ss.zzz"_s);
    };
    switch (cell.typeId()) {
    case QMetaType::Double: {
        const double size = std::abs(cell.toDouble());
        const bool plain = size == 0 || (size >= 1e-6 && size < 1e18);
        return QString::number(cell.toDouble(), plain ? 'f' : 'g', QLocale::FloatingPointShortest);
    }
    case QMetaType::QDate:
        return day(cell.toDate());
    case QMetaType::QDateTime:
        return day(cell.toDateTime().date()) + u' ' + clock(cell.toDateTime().time());
    case QMetaType::QTime:
        return clock(cell.toTime());
    default:
        return cell.toString();
    }
}

QDateTime toMoment(const QVariant &cell)
{
    return cell.typeId() == QMetaType::QDate ? cell.toDate().startOfDay(QTimeZone::UTC) : cell.toDateTime();
}

QString humanized(const QString &name)
{
    QString words = QString(name).replace(u'_', u' ').simplified();
    if (!words.isEmpty() && words == words.toLower())
        words[0] = words[0].toUpper();
    return words.isEmpty() ? name : words;
}

} // namespace rowan
