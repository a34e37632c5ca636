#include "tables/receipt_text.h"

#include "base/format.h"
#include "import/cells/cell.h"
#include "sql/quoting.h"

namespace rowan {

namespace {
using Doubt = Reading::Doubt;
using Reason = SetAside::Reason;
} // namespace

QString describeDoubt(const Reading &reading)
{
    switch (reading.doubt) {
    case Doubt::Codes:
        return Tr::tr("codes, kept as written");
    case Doubt::DateOrder:
        return Tr::tr("“%1” could be day or month first").arg(reading.example);
    case Doubt::DecimalMark:
        return Tr::tr("“%1” could be a fraction or thousands").arg(reading.example);
    case Doubt::MixedUnits:
        return Tr::tr("its numbers are in different units");
    case Doubt::MixedOrders:
        return Tr::tr("some dates are day first and some month first");
    case Doubt::MixedMarks:
        return Tr::tr("some numbers have a decimal point and some a decimal comma");
    case Doubt::MixedKinds:
        return Tr::tr("too many of its cells are not numbers or dates");
    case Doubt::DottedCodes:
        return Tr::tr("in versions like these, 1.10 is not 1.1");
    case Doubt::YearOrder:
        return Tr::tr("“%1” could start with the year").arg(reading.example);
    case Doubt::DeclaredText:
        return Tr::tr("the database holds it as text, and not as plain numbers");
    case Doubt::Choices:
        return Tr::tr("cells such as 1,3 look like lists of choices");
    case Doubt::MixedSigns:
        return Tr::tr("some amounts are marked as neither debit nor credit");
    case Doubt::MixedZones:
        return Tr::tr("its times are in several named zones");
    case Doubt::None:
        break;
    }
    return {};
}

QString describeUnreadable(const ColumnReceipt &column)
{
    return Tr::tr("%Ln unreadable cell(s) left blank, such as “%1” on line %2", nullptr,
                  int(column.unreadable))
        .arg(shortened(column.firstUnreadable, 40), QString::number(column.firstUnreadableLine));
}

QString describeSeparator(const QString &separator)
{
    const QMap<QString, QString> names{{u","_s, Tr::tr("commas")},
                                       {u";"_s, Tr::tr("semicolons")},
                                       {u"\t"_s, Tr::tr("tabs")},
                                       {u"|"_s, Tr::tr("bars")},
                                       {u" "_s, Tr::tr("spaces")},
                                       {Receipt::noSeparator, Tr::tr("one column")},
                                       {Receipt::fixedWidth, Tr::tr("fixed width")}};
    return names.value(separator, separator);
}

QString describeHeader(const Receipt &receipt)
{
    if (receipt.headerRows == 0)
        return Tr::tr("no header");
    if (receipt.headerRows == 1)
        return Tr::tr("header on line %1").arg(receipt.firstLine);
    return Tr::tr("header of %n row(s) from line %1", nullptr, receipt.headerRows).arg(receipt.firstLine);
}

QString describeType(ColumnType type)
{
    switch (type) {
    case ColumnType::Text:
        return Tr::tr("Text");
    case ColumnType::Integer:
        return Tr::tr("Whole number");
    case ColumnType::Decimal:
        return Tr::tr("Number");
    case ColumnType::Boolean:
        return Tr::tr("True or false");
    case ColumnType::Date:
        return Tr::tr("Date");
    case ColumnType::Timestamp:
        return Tr::tr("Date and time");
    case ColumnType::Time:
        break;
    }
    return Tr::tr("Time");
}

QString describeMeaning(const Meaning &meaning)
{
    using Kind = Meaning::Kind;
    const QMap<Kind, QString> kinds{
        {Kind::Money, Tr::tr("money")},           {Kind::Ratio, Tr::tr("ratio")},
        {Kind::Duration, Tr::tr("duration")},     {Kind::Count, Tr::tr("count")},
        {Kind::Identifier, Tr::tr("identifier")}, {Kind::Category, Tr::tr("category")},
        {Kind::Moment, Tr::tr("point in time")},  {Kind::Flag, Tr::tr("flag")}};
    const QMap<double, QString> scales{
        {1e3, Tr::tr("in thousands")}, {1e6, Tr::tr("in millions")}, {1e9, Tr::tr("in billions")}};
    if (meaning.kind == Kind::Percent)
        return meaning.scale == 1 ? Tr::tr("percent") : Tr::tr("percent, held as a fraction");
    QStringList parts{kinds.value(meaning.kind),
                      meaning.unit.isEmpty() ? QString() : Tr::tr("in %1").arg(meaning.unit),
                      scales.value(meaning.scale)};
    parts.removeAll(QString());
    return parts.isEmpty() ? Tr::tr("plain number") : parts.join(u", ");
}

QString describeReading(const Table &table, int column)
{
    const ColumnReceipt receipt = table.receipt.columns.value(column);
    const Reading &reading = receipt.reading;
    const Column &described = table.columns[column];
    const Meaning &meaning = described.meaning;
    QStringList parts{meaning.kind == Meaning::Kind::Duration ? Tr::tr("Seconds")
                                                              : describeType(described.type)};
    const bool saysMore = described.isNumber() || described.type == ColumnType::Text;
    if (saysMore && (meaning.kind != Meaning::Kind::Plain || !meaning.unit.isEmpty() || meaning.scale != 1))
        parts << describeMeaning(meaning);
    if (described.isNumber() && !meaning.addsUp &&
        (meaning.kind == Meaning::Kind::Plain || meaning.kind == Meaning::Kind::Money))
        parts << Tr::tr("does not add up");
    if (described.added)
        parts << (described.type == ColumnType::Boolean ? Tr::tr("marks groups among the countries")
                                                        : Tr::tr("added by Rowan"));
    if (receipt.filledDown)
        parts << Tr::tr("labels filled down");
    if (reading.decimalMark == DecimalMark::Comma)
        parts << Tr::tr("written as 1.234,5");
    if (reading.dateOrder != DateOrder::Unknown)
        parts << QStringList{Tr::tr("day first"), Tr::tr("month first"), Tr::tr("year first")}.at(
            int(reading.dateOrder) - 1);
    if (reading.durations > Reading::Durations::Full)
        parts << (reading.durations == Reading::Durations::HoursMinutes
                      ? Tr::tr("written as hours and minutes")
                      : Tr::tr("written as minutes and seconds"));
    if (reading.shortScales)
        parts << Tr::tr("K, M and B multiplied out");
    if (reading.signs == Reading::Signs::DebitsNegative || reading.signs == Reading::Signs::CreditsNegative)
        parts << (reading.signs == Reading::Signs::DebitsNegative ? Tr::tr("debits are negative")
                                                                  : Tr::tr("credits are negative"));
    if (reading.keepsFlags)
        parts << Tr::tr("flags kept in a column of their own");
    if (reading.compactDates)
        parts << Tr::tr("written as plain numbers");
    if (reading.toUtc)
        parts << Tr::tr("moved to UTC from several time zones");
    if (reading.doubt != Doubt::None)
        parts << describeDoubt(reading);
    if (receipt.markers > 0)
        parts << Tr::tr("%Ln missing-value marker(s)", nullptr, int(receipt.markers));
    if (receipt.unreadable > 0)
        parts << describeUnreadable(receipt);
    if (!described.label.isEmpty())
        parts << u"“%1”"_s.arg(described.label);
    return parts.join(u", ");
}

const char *reasonName(Reason reason)
{
    switch (reason) {
    case Reason::Above:
        return QT_TRANSLATE_NOOP("Rowan", "above the table");
    case Reason::Ragged:
        return QT_TRANSLATE_NOOP("Rowan", "wrong number of cells");
    case Reason::Total:
        return QT_TRANSLATE_NOOP("Rowan", "totals");
    case Reason::Note:
        return QT_TRANSLATE_NOOP("Rowan", "note below the table");
    case Reason::RepeatedHeader:
        return QT_TRANSLATE_NOOP("Rowan", "repeated header");
    case Reason::Heading:
        return QT_TRANSLATE_NOOP("Rowan", "section heading");
    case Reason::Continuation:
        return QT_TRANSLATE_NOOP("Rowan", "joined to the row above");
    case Reason::Metadata:
        return QT_TRANSLATE_NOOP("Rowan", "about the columns");
    case Reason::Outside:
        return QT_TRANSLATE_NOOP("Rowan", "outside the grand total");
    case Reason::Unreadable:
        break;
    }
    return QT_TRANSLATE_NOOP("Rowan", "unreadable cell");
}

QString describeReason(Reason reason)
{
    return Tr::tr(reasonName(reason));
}

Result<Table> describeSetAsideRows(const Table &table)
{
    Table aside = TRY(setAsideRows(table));
    if (!aside.isValid())
        return aside;
    QString cases;
    for (int reason = 0; reason <= int(Reason::Outside); ++reason)
        cases += u" WHEN %1 THEN %2"_s.arg(quoteText(QString::fromLatin1(reasonName(Reason(reason)))),
                                           quoteText(describeReason(Reason(reason))));
    return materialize(
        uR"(SELECT line AS %1, CASE reason%2 END AS %3, "column" AS %4, text AS %5 FROM %6 ORDER BY line)"_s
            .arg(quoteName(Tr::tr("Line", "of a file")), cases, quoteName(Tr::tr("Reason")),
                 quoteName(Tr::tr("Column")), quoteName(Tr::tr("Text")), aside.scan()),
        {}, {});
}

QString describeSetAside(const SetAside &lines)
{
    QStringList numbers;
    for (const qint64 line : lines.lines)
        numbers << QString::number(line);
    if (lines.count > lines.lines.size())
        numbers << u"…"_s;
    return Tr::tr("%Ln row(s) set aside (%1): line(s) %2", nullptr, int(lines.count))
        .arg(describeReason(lines.reason), numbers.join(u", "));
}

QString describeCellUnder(const QString &cell, const TableChoices &choice)
{
    const std::string bytes = cell.toStdString();
    const Cell read(bytes);
    if (choice.dateOrder != DateOrder::Unknown) {
        const qint32 days =
            std::array{read.moment.dayFirst, read.moment.monthFirst, read.moment.yearFirst}.at(
                size_t(choice.dateOrder) - 1);
        return days == Moment::none ? QString()
                                    : formatCell(QDate(1970, 1, 1).addDays(days), {.grain = DateGrain::Day});
    }
    const Number::Value &value =
        choice.decimalMark == DecimalMark::Comma ? read.number.comma : read.number.point;
    return (value.whole ? Tr::tr("%1, a whole number") : Tr::tr("%1, with a fraction"))
        .arg(formatCell(value.real, {.grouped = false, .decimals = 0}));
}

QString describeSample(const Table &table)
{
    const QString rows = Tr::tr("%Ln row(s)", nullptr, int(table.rowCount));
    return table.remote.rows > table.rowCount
               ? Tr::tr("A sample: %1 of about %2").arg(rows, formatCount(table.remote.rows))
               : Tr::tr("A sample: %1").arg(rows);
}

QString summarizeReceipt(const Table &table)
{
    const Receipt &receipt = table.receipt;
    const QString format = receipt.format == formatName::workbook ? Tr::tr("Workbook") : receipt.format;
    QStringList parts{receipt.encoding.isEmpty() ? format : receipt.encoding,
                      describeSeparator(receipt.separator)};
    if (table.isSample())
        parts << describeSample(table);
    if (receipt.firstLine > 0 && (receipt.firstLine != 1 || receipt.headerRows != 1))
        parts << describeHeader(receipt);
    if (receipt.longForm)
        parts << Tr::tr("long form");
    qint64 unreadable = 0;
    for (const ColumnReceipt &column : receipt.columns) {
        unreadable += column.unreadable;
        if (column.reading.decimalMark == DecimalMark::Comma)
            parts << u"1.234,5"_s;
    }
    qint64 rows = 0;
    for (const SetAside &lines : receipt.setAside)
        rows += lines.count;
    if (rows > 0)
        parts << Tr::tr("%Ln row(s) set aside", nullptr, int(rows));
    if (unreadable > 0)
        parts << Tr::tr("%Ln unreadable cell(s)", nullptr, int(unreadable));
    parts.removeDuplicates();
    parts.removeAll(QString());
    return parts.join(u" · ");
}

} // namespace rowan
