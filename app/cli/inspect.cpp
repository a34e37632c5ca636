#include "base/format.h"
#include "cli/commands.h"
#include "cli/output.h"
#include "cli/session.h"
#include "tables/receipt_text.h"
#include "tables/receipt_warnings.h"

namespace rowan::cli {

namespace {
Result<Json> toJson(const Table &table)
{
    const Receipt &receipt = table.receipt;
    Json columns = Json::array();
    for (int index = 0; index < table.columns.size(); ++index) {
        const Column &column = table.columns[index];
        columns.push_back({{"name", column.name},
                           {"type", sqlType(column)},
                           {"unit", column.meaning.unit},
                           {"meaning", column.meaning.kind},
                           {"scale", column.meaning.scale},
                           {"adds_up", column.meaning.addsUp},
                           {"label", column.label},
                           {"reading", describeReading(table, index)},
                           {"unreadable", receipt.columns.value(index).unreadable}});
    }
    const Table aside = TRY(setAsideRows(table));
    Json lines = Json::array();
    if (aside.isValid()) {
        for (const QVariantList &row : TRY(readRows(aside, 0, aside.rowCount)).rows)
            lines.push_back({{"line", row[0].toLongLong()},
                             {"reason", row[1].toString()},
                             {"column", row[2].toString()},
                             {"text", row[3].toString()}});
    }
    return Json{{"name", table.name},
                {"format", receipt.format},
                {"encoding", receipt.encoding},
                {"separator", receipt.separator},
                {"first_line", receipt.firstLine},
                {"header_rows", receipt.headerRows},
                {"row_count", table.isSample() ? (table.remote.rows < 0 ? Json() : Json(table.remote.rows))
                                               : Json(table.rowCount)},
                {"sample_rows", table.isSample() ? Json(table.rowCount) : Json()},
                {"hidden", table.hidden},
                {"summary_of", table.summaryOf.isEmpty() ? Json() : Json(table.summaryOf)},
                {"columns", columns},
                {"set_aside", lines},
                {"warnings", receiptWarnings(table, true)}};
}

Result<> printReceipt(const Table &table)
{
    constexpr qint64 shownLines = 50;
    print(Tr::tr("%1: %2 rows × %3 columns")
              .arg(table.name, formatCount(table.rowCount), formatCount(table.columns.size())) +
          u'\n');
    print(summarizeReceipt(table) + u"\n\n"_s);
    const qsizetype width =
        std::min<qsizetype>(40, std::ranges::max(namesOf(table.columns), {}, &QString::size).size());
    for (int index = 0; index < table.columns.size(); ++index)
        print(u"  %1  %2\n"_s.arg(table.columns[index].name.leftJustified(width),
                                  describeReading(table, index)));
    const Table aside = TRY(describeSetAsideRows(table));
    if (aside.isValid()) {
        print(u'\n' + Tr::tr("Set aside:") + u'\n');
        for (const QVariantList &row : TRY(readRows(aside, 0, shownLines)).rows)
            print(u"  "_s +
                  Tr::tr("line %1, %2: %3")
                      .arg(row[0].toString(), row[1].toString(),
                           shortened(row[3].toString().simplified(), 80)) +
                  u'\n');
        if (aside.rowCount > shownLines)
            print(u"  "_s +
                  Tr::tr("… and %1 more, which --json lists.").arg(formatCount(aside.rowCount - shownLines)) +
                  u'\n');
    }
    print(u"\n"_s);
    return {};
}
} // namespace

Result<ExitCode> inspect(const Call &call, const Program &)
{
    Session session(call);
    TRY(session.open(call.files));
    Json tables = Json::array();
    for (const Table &table : TRY(session.tables())) {
        if (call.json)
            tables.push_back(TRY(toJson(table)));
        else
            TRY(printReceipt(table));
    }
    if (call.json)
        printJson({{"tables", tables}});
    session.warnAboutTables();
    return Done;
}

} // namespace rowan::cli
