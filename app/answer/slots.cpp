#include "answer/slots.h"

#include "base/format.h"

#include <QRegularExpression>

namespace rowan {

namespace {
constexpr int listedItems = 12;

const QRegularExpression &placeholder()
{
    static const QRegularExpression pattern(FilledText::open + u"(\\d+)"_s + FilledText::close);
    return pattern;
}

QString place(FilledText &text, Slot slot)
{
    text.values.append(std::move(slot));
    return FilledText::open + QString::number(text.values.size() - 1) + FilledText::close;
}

/// Python's format specification, as far as models use it. Empty if it does not apply.
QString formatted(const QVariant &cell, const QString &format, CellStyle style)
{
    static const QRegularExpression specification(
        u"^[<>]?(\\+)?(?:0?(\\d{1,2}))?([,_])?(?:\\.(\\d{1,2}))?([dfFeEgG%n])?$"_s);
    const QRegularExpressionMatch match = specification.match(format);
    const double value = cell.toDouble();
    if (format.isEmpty() || !match.hasMatch() ||
        (cell.typeId() != QMetaType::Double && cell.typeId() != QMetaType::LongLong))
        return {};
    const QString kind = match.captured(5).toLower();
    const QString sign = match.hasCaptured(1) && value > 0 ? u"+"_s : QString();
    Meaning &meaning = style.meaning;
    if (meaning.kind == Meaning::Kind::Duration)
        return sign + formatCell(cell, style);
    // A column that is already in percent must not be multiplied again.
    if (kind == u"%")
        meaning = meaning.kind == Meaning::Kind::Percent
                      ? Meaning{Meaning::Kind::Percent, u"%"_s, meaning.scale}
                      : Meaning::fraction();
    const double shown = shownValue(value, meaning);
    // Four digits read well ungrouped, and may be a year.
    style.grouped = style.grouped && (match.hasCaptured(3) || std::abs(shown) >= 10'000);
    if (cell.typeId() == QMetaType::LongLong && kind != u"%" && match.captured(4).toInt() == 0)
        return sign + formatCell(cell, style);
    const int places = match.captured(4).toInt();
    const bool significant = kind == u"e" || kind == u"g";
    const bool wouldBeZero = !significant && shown != 0 && std::abs(shown) < 0.5 * std::pow(10, -places);
    if ((!match.hasCaptured(4) && kind != u"d") || wouldBeZero)
        return sign + withMeaning(formatNumber(shown, style.grouped), meaning);
    QLocale locale;
    locale.setNumberOptions(style.grouped ? QLocale::DefaultNumberOptions : QLocale::OmitGroupSeparator);
    return sign +
           withMeaning(locale.toString(shown, significant ? kind[0].toLatin1() : 'f', places), meaning);
}

const QRegularExpression &slotPattern()
{
    static const QRegularExpression slot(
        uR"re(\{\{?\s*(?:"(?<quoted>(?:[^"]|"")+)"|(?<name>[^{}:\[\]\n]+))\s*(?:\[(?<index>\s*(?:-?\d+|\*)\s*)\])?\s*(?::(?<format>[^{}]*))?\}\}?)re"_s);
    return slot;
}

QString nameInSlot(const QRegularExpressionMatch &match)
{
    return match.hasCaptured(u"quoted") ? match.captured(u"quoted").replace(u"\"\""_s, u"\""_s)
                                        : match.captured(u"name").trimmed();
}

/// The writer may have put the unit beside the slot already.
void dropWhatIsWritten(Meaning &meaning, QStringView before, QStringView after)
{
    static const QRegularExpression seconds(u"^(?:sec|sek|seg|s\\b|秒)"_s,
                                            QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression scale(
        u"^(?:thousand|million|billion|tausend|mil|mio|mrd|k\\b|m\\b|bn\\b|千|百万)"_s,
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression percent(u"^(?:per ?cent|prozent|por cento)"_s,
                                            QRegularExpression::CaseInsensitiveOption);
    if (before.endsWith(meaning.unit) ||
        (after.startsWith(meaning.unit) && !after.mid(meaning.unit.size()).startsWith(u'{')) ||
        (meaning.kind == Meaning::Kind::Percent && after.contains(percent)))
        meaning.unit.clear();
    if (meaning.kind == Meaning::Kind::Duration && after.contains(seconds))
        meaning = {.computed = true};
    if (meaning.scale >= 1000 && after.contains(scale))
        meaning.scale = 1;
}

Slot slotFor(const QVariant &cell, const QString &format, CellStyle style)
{
    if (cell.isNull() || (cell.typeId() == QMetaType::Double && !std::isfinite(cell.toDouble())))
        return {.text = cell.isNull() ? Tr::tr("(blank)") : Tr::tr("(undefined)"), .blank = true};
    if (format.contains(u"%Y") && !format.contains(u"%d"))
        style.grain = format.count(u'%') == 1 ? DateGrain::Year : DateGrain::Month;
    const QString text = formatted(cell, format, style);
    return {shortened(text.isEmpty() ? formatCell(cell, style) : text, 2000)};
}

Slot listOf(const SlotRows &rows, int column, const QString &format, const CellStyle &style)
{
    QStringList items;
    const qint64 shown = rows.rowCount <= listedItems ? rows.rowCount : listedItems - 2;
    for (qint64 row = 0; row < shown; ++row)
        items << slotFor(rows.head.at(row, column), format, style).text;
    if (shown < rows.rowCount)
        items << Tr::tr("%1 more").arg(formatCount(rows.rowCount - shown));
    const QString last = items.isEmpty() ? Tr::tr("none") : items.takeLast();
    return {items.isEmpty() ? last : Tr::tr("%1 and %2").arg(items.join(u", "), last), -1, column};
}

int findColumn(const QList<Column> &columns, const QString &name)
{
    const int found = indexOf(columns, name);
    return found >= 0 || !name.contains(u'.') ? found : indexOf(columns, name.section(u'.', -1));
}

Result<Slot> fill(const QRegularExpressionMatch &match, const SlotRows &rows, const QString &text)
{
    const QString format = match.captured(u"format").trimmed();
    const QString index = match.captured(u"index").trimmed();
    const QString name = nameInSlot(match);
    const int column = findColumn(rows.head.columns, name);
    if (column < 0 && name == u"row_count")
        return slotFor(rows.rowCount, format, {});
    if (column < 0)
        return fail(u"The slot %1 names no column of the result."_s.arg(match.captured()));

    CellStyle style = styleOf(rows.head, column);
    if (!format.endsWith(u'%'))
        dropWhatIsWritten(style.meaning, QStringView(text).left(match.capturedStart()).trimmed(),
                          QStringView(text).mid(match.capturedEnd()).trimmed());
    if (index == u"*")
        return listOf(rows, column, format, style);
    const qint64 row = index.toLongLong() + (index.startsWith(u'-') ? rows.rowCount : 0);
    const qint64 inTail = row - (rows.rowCount - rows.tail.size());
    if (row < 0 || row >= rows.rowCount || (row >= rows.head.rows.size() && inTail < 0))
        return fail(u"The slot %1 asks for a row that the result does not have."_s.arg(match.captured()));
    Slot slot = slotFor(inTail >= 0 ? rows.tail[inTail][column] : rows.head.at(row, column), format, style);
    slot.row = row;
    slot.column = column;
    return slot;
}
} // namespace

QString FilledText::plain() const
{
    QString text;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : placeholder().globalMatch(markdown)) {
        text +=
            markdown.mid(done, match.capturedStart() - done) + values.value(match.captured(1).toInt()).text;
        done = match.capturedEnd();
    }
    return text + markdown.mid(done);
}

QString FilledText::prose() const
{
    return QString(markdown).replace(placeholder(), u" … "_s);
}

FilledText unfilled(const QString &text)
{
    return {QString(text).remove(FilledText::open).remove(FilledText::close)};
}

Result<FilledText> fillSlots(const QString &text, const SlotRows &rows)
{
    static const QRegularExpression broken(u"\\{[^{}]*\\}"_s);
    const QString source = unfilled(text).markdown;
    FilledText filled;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : slotPattern().globalMatch(source)) {
        Result<Slot> value = fill(match, rows, source);
        // An empty result can be the right answer, though a sentence about its first row cannot.
        if (!value && rows.rowCount == 0)
            return captionFor(rows);
        filled.markdown +=
            source.mid(done, match.capturedStart() - done) + place(filled, TRY(std::move(value)));
        done = match.capturedEnd();
    }
    filled.markdown += source.mid(done);
    if (const QRegularExpressionMatch match = broken.match(filled.prose()); match.hasMatch())
        return fail(u"%1 is not a slot. Write {column}, {column[1]} or {column[*]}."_s.arg(match.captured()));
    return filled;
}

QStringList slotsInPercent(const QString &text)
{
    QStringList names;
    for (const QRegularExpressionMatch &match : slotPattern().globalMatch(text)) {
        if (match.captured(u"format").trimmed().endsWith(u'%'))
            names << nameInSlot(match);
    }
    return names;
}

FilledText captionFor(const SlotRows &rows)
{
    constexpr qsizetype mostColumns = 8;
    FilledText text;
    const QList<Column> &columns = rows.head.columns;
    if (rows.rowCount == 0) {
        text.markdown = Tr::tr("No rows match.");
    } else if (rows.rowCount > 1 || columns.size() > mostColumns) {
        text.markdown =
            Tr::tr("The result has %1.")
                .arg(place(text,
                           {Tr::tr("%Ln row(s)", nullptr, int(std::min<qint64>(rows.rowCount, INT_MAX)))}));
    } else {
        QStringList lines;
        for (int column = 0; column < columns.size(); ++column) {
            Slot slot = slotFor(rows.head.at(0, column), {}, styleOf(rows.head, column));
            slot.row = 0;
            slot.column = column;
            const QString name =
                columns[column].name == u"count_star()" ? Tr::tr("Count") : humanized(columns[column].name);
            const QString label = place(text, {name, Slot::label});
            lines << label + u": "_s + place(text, slot);
        }
        text.markdown = columns.size() == 1 ? lines[0] : u"- "_s + lines.join(u"\n- ");
    }
    return text;
}

} // namespace rowan
