#include "tables/receipt_text.h"

#include "base/format.h"
#include "import/cells/cell.h"
#include "sql/quoting.h"

namespace rowan {

namespace {
using Doubt = Reading::Doubt;
using Reason = SetAside::Reason;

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
} // namespace

QString describeSeparator(const QString &separator)
{
    const QMap<QString, QString> names{
        {u","_s, Tr::tr("commas")}, {u";"_s, Tr::tr("semicolons")},
        {u"\t"_s, Tr::tr("tabs")},  {u"|"_s, Tr::tr("bars")},
        {u" "_s, Tr::tr("spaces")}, {Receipt::noSeparator, Tr::tr("one column")}};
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

QString describeReading(const Table &table, int column)
{
    const ColumnReceipt receipt = table.receipt.columns.value(column);
    const Reading &reading = receipt.reading;
    QStringList parts{describeType(table.columns[column].type)};
    if (!reading.unit.isEmpty())
        parts << Tr::tr("in %1").arg(reading.unit);
    if (reading.decimalMark == DecimalMark::Comma)
        parts << Tr::tr("written as 1.234,5");
    if (reading.dateOrder != DateOrder::Unknown)
        parts << (reading.dateOrder == DateOrder::DayFirst ? Tr::tr("day first") : Tr::tr("month first"));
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
    for (int reason = 0; reason <= int(Reason::Unreadable); ++reason)
        cases += u" WHEN %1 THEN %2"_s.arg(quoteText(QString::fromLatin1(reasonName(Reason(reason)))),
                                           quoteText(describeReason(Reason(reason))));
    return materialize(
        uR"(SELECT line AS %1, CASE reason%2 END AS %3, "column" AS %4, text AS %5 FROM %6)"_s.arg(
            quoteName(Tr::tr("Line", "of a file")), cases, quoteName(Tr::tr("Reason")),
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

QString describeMeaning(const QString &cell, const TableChoices &choice)
{
    const std::string bytes = cell.toStdString();
    const Cell read(bytes);
    if (choice.dateOrder != DateOrder::Unknown) {
        const qint32 days =
            choice.dateOrder == DateOrder::DayFirst ? read.moment.dayFirst : read.moment.monthFirst;
        return formatCell(QDate(1970, 1, 1).addDays(days), {.grain = DateGrain::Day});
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

QStringList receiptWarnings(const Table &table, bool forCommandLine)
{
    const Receipt &receipt = table.receipt;
    QStringList warnings;
    for (const SetAside &lines : receipt.setAside) {
        // The window's own line about the receipt counts the titles already.
        if (lines.reason != Reason::Above || forCommandLine)
            warnings << describeSetAside(lines) + u'.';
    }
    if (receipt.firstLine > 0 && receipt.headerRows == 0)
        warnings << Tr::tr("There is no header row, so the columns are numbered.");
    if (table.hidden && forCommandLine)
        warnings << Tr::tr(
            "This sheet is hidden in its workbook, so it is kept from the model. --hidden-sheets includes it.");
    if (table.headerInDoubt && forCommandLine)
        warnings << Tr::tr(
            "The first row was taken for the header, but may be a record. Below --share samples, the model is not told these names.");
    if (!table.headerInDoubt && !table.columnsNamedByData.isEmpty() && forCommandLine)
        warnings << Tr::tr(
                        "Some column names, such as “%1”, look like data. They are kept as private as cells.")
                        .arg(shortened(table.columnsNamedByData.first(), 40));
    if (receipt.headerTooShort)
        warnings << Tr::tr(
            "The rows have more cells than the header has names. A separator may be part of a value.");
    if (receipt.nextTableLine > 0)
        warnings << Tr::tr("Another table starts on line %1, and was opened as a table of its own.")
                        .arg(receipt.nextTableLine);
    if (receipt.encodingInDoubt) {
        warnings << Tr::tr("There is too little text to tell its encoding, and it looks wrong as %1.")
                        .arg(receipt.encoding);
        warnings.last() +=
            forCommandLine ? u' ' + Tr::tr("Settle it with %1.").arg(u"--encoding NAME"_s) : QString();
    }
    if (receipt.brokenCharacters > 0)
        warnings << Tr::tr("%Ln character(s) not valid in %1 became “\uFFFD”.", nullptr,
                           int(receipt.brokenCharacters))
                        .arg(receipt.encoding);
    for (int index = 0; index < receipt.columns.size(); ++index) {
        const ColumnReceipt &column = receipt.columns[index];
        const QString &name = table.columns[index].name;
        const Doubt doubt = column.reading.doubt;
        if (column.unreadable > 0)
            warnings << Tr::tr("Column “%1”: %2.").arg(name, describeUnreadable(column));
        if (doubt == Doubt::None || doubt == Doubt::Codes)
            continue;
        warnings << Tr::tr("Column “%1” is kept as text: %2.").arg(name, describeDoubt(column.reading));
        if (forCommandLine && (doubt == Doubt::DateOrder || doubt == Doubt::DecimalMark))
            warnings.last() += u' ' + Tr::tr("Settle it with %1.")
                                          .arg(doubt == Doubt::DateOrder ? u"--date-order dmy|mdy"_s
                                                                         : u"--decimal point|comma"_s);
    }
    return warnings;
}

} // namespace rowan
