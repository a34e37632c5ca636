#include "tables/receipt_warnings.h"

#include "base/format.h"
#include "tables/limits.h"
#include "tables/receipt_text.h"

namespace rowan {

namespace {
constexpr qsizetype listedOddTotals = 3;

bool isRoutine(SetAside::Reason reason)
{
    using enum SetAside::Reason;
    return reason == Above || reason == Heading || reason == Continuation || reason == Metadata;
}

QStringList columnWarnings(const QString &name, const ColumnReceipt &column, bool forCommandLine)
{
    using enum Reading::Doubt;
    const QMap<Reading::Doubt, QString> settling{{DateOrder, u"--date-order dmy|mdy"_s},
                                                 {YearOrder, u"--date-order dmy|mdy|ymd"_s},
                                                 {DecimalMark, u"--decimal point|comma"_s}};
    const Reading &reading = column.reading;
    QStringList facts;
    if (column.unreadable > 0)
        facts << describeUnreadable(column);
    if (column.errors > 0)
        facts << Tr::tr("%Ln cell(s) hold an error such as #DIV/0!, and no value", nullptr,
                        int(column.errors));
    if (column.unsaved > 0)
        facts << Tr::tr(
            "%Ln formula(s) have no saved result and are blank; save the workbook from a spreadsheet program to fill them",
            nullptr, int(column.unsaved));
    if (reading.durations == Reading::Durations::AssumedMinutes)
        facts << Tr::tr("“%1” was read as minutes and seconds, but could be hours and minutes")
                     .arg(reading.example);
    QStringList warnings;
    for (const QString &fact : std::as_const(facts))
        warnings << Tr::tr("Column “%1”: %2.").arg(name, fact);
    if (reading.doubt == None || reading.doubt == Codes)
        return warnings;
    warnings << Tr::tr("Column “%1” is kept as text: %2.").arg(name, describeDoubt(reading));
    if (forCommandLine && settling.contains(reading.doubt))
        warnings.last() += u' ' + Tr::tr("Settle it with %1.").arg(settling[reading.doubt]);
    return warnings;
}
} // namespace

QString describeOddTotal(const Table &table, const StatedTotal &total)
{
    const Column column = table.columns.value(total.column);
    CellStyle style{column.meaning};
    style.meaning.computed = true;
    const QString place =
        Tr::tr("“%1” on line %2").arg(shortened(total.label, 40), QString::number(total.line));
    const QString stated = formatCell(total.stated, style);
    const QString computed = formatCell(total.computed, style);
    if (total.kept && total.stated == total.computed)
        return Tr::
            tr("%1 is the sum of the other rows in “%2”, but nothing else marks it as a total, so it stays a row.")
                .arg(place, column.name);
    return (total.kept
                ? Tr::tr(
                      "%1 stays a row, since it does not add up: it says %2 for “%3”, and the other rows come to %4.")
                : Tr::tr("The total %1 does not add up: it says %2 for “%3”, and its parts come to %4."))
        .arg(place, stated, column.name, computed);
}

QStringList receiptWarnings(const Table &table, bool forCommandLine)
{
    const Receipt &receipt = table.receipt;
    QStringList warnings;
    for (const StatedTotal &total : receipt.oddTotals.mid(0, listedOddTotals))
        warnings << describeOddTotal(table, total);
    if (receipt.oddTotalCount > listedOddTotals)
        warnings << Tr::tr("%Ln more total(s) do not add up.", nullptr,
                           int(receipt.oddTotalCount - listedOddTotals));
    if (receipt.tooLongToTidy)
        warnings
            << Tr::tr(
                   "It is laid out as a report, but is over %1. Only totals below their parts were set aside, and no labels were filled in.")
                   .arg(formatBytes(limits::tidiedBytes));
    if (receipt.hiddenRows > 0)
        warnings << Tr::tr("%Ln row(s) are hidden in the workbook. They are included here.", nullptr,
                           int(receipt.hiddenRows));
    warnings += receipt.unopened;
    for (const SetAside &lines : receipt.setAside) {
        // The window's own line about the receipt counts these already.
        if (forCommandLine || !isRoutine(lines.reason))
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
    for (int index = 0; index < receipt.columns.size(); ++index)
        warnings += columnWarnings(table.columns[index].name, receipt.columns[index], forCommandLine);
    return warnings;
}

} // namespace rowan
