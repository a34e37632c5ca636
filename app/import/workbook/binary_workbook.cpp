#include "import/workbook/workbooks.h"

#include "import/refusals.h"
#include "import/workbook/sheet_writer.h"
#include "sandbox/python_runner.h"

namespace rowan {

namespace {
/// A cell as resources/python/workbook.py gives it: its column, kind, value and format.
void addListedCell(const Json &cell, const std::vector<CellFormat> &formats, SheetWriter &writer)
{
    const auto numberAt = [&cell](size_t index) {
        return element(cell, index).is_number() ? element(cell, index).get<double>() : 0.0;
    };
    const auto column = size_t(std::clamp(numberAt(0), 0.0, 1e6));
    const auto index = size_t(std::clamp(numberAt(3), 0.0, 1e6));
    const CellFormat format = index < formats.size() ? formats[index] : CellFormat();
    const Json &kind = element(cell, 1);
    if (kind == "number") {
        writer.addNumber(column, numberAt(2), format);
    } else if (kind == "duration") {
        writer.addNumber(column, numberAt(2), {{NumberFormat::Kind::Duration}});
    } else if (kind == "error") {
        writer.add(column, textOf(element(cell, 2)).toStdString(), Declared::Error);
    } else {
        // Plain and raised runs take turns.
        std::string text;
        bool raised = false;
        for (const Json &run : element(cell, 2)) {
            if (std::exchange(raised, !raised) && !text.empty())
                appendRaised(text, textOf(run).toStdString());
            else
                text += textOf(run).toStdString();
        }
        writer.addText(column, text, format);
    }
}

Result<> addListedRows(const QString &path, const std::vector<CellFormat> &formats, SheetWriter &writer,
                       const Cancel &cancel)
{
    QFile rows(path);
    if (!rows.open(QIODevice::ReadOnly))
        return fail(Tr::tr("The table could not be cached: %1").arg(rows.errorString()));
    while (!rows.atEnd()) {
        if (cancel.requested())
            return stopped();
        const Json row = parseJson(rows.readLine());
        for (const Json &cell : member(row, "cells"))
            addListedCell(cell, formats, writer);
        writer.endRow(integerAt(row, "line"), int(integerAt(row, "outline")), member(row, "hidden") == true);
    }
    return {};
}
} // namespace

Result<QList<Sheet>> binaryWorkbookSheets(const QString &path, const Folder &work, const Cancel &cancel)
{
    const auto child = TRY(startPython(u"workbook.py"_s, {path}, {.seconds = 600}));
    const Json reply = TRY(child->ask({{"path", path}}, cancel));
    child->kill();
    if (member(reply, "refusal") == "password")
        return lockedByPassword();
    if (reply.contains("refusal"))
        return fail(Tr::tr("It is not a workbook that can be read (%1).").arg(textAt(reply, "detail")));
    std::vector<CellFormat> formats;
    for (const Json &format : member(reply, "formats"))
        formats.push_back({readNumberFormat(int(integerAt(format, "id")), textAt(format, "code")),
                           int(integerAt(format, "indent")), member(format, "bold") == true});
    QList<Sheet> sheets;
    int number = 0;
    for (const Json &sheet : member(reply, "sheets")) {
        const QString file = u"%1.jsonl"_s.arg(number++);
        TRY(child->take(file, work.file(file)));
        SheetWriter writer(work.file(file + u".cells"_s), member(reply, "from_1904") == true);
        TRY(addListedRows(work.file(file), formats, writer, cancel));
        for (const Json &merge : member(sheet, "merges"))
            writer.merge(
                {integerAt(merge, "top"), integerAt(merge, "bottom"), int(integerAt(merge, "column"))});
        if (!writer.isEmpty())
            sheets << TRY(writer.finish(textAt(sheet, "title"), member(sheet, "hidden") == true));
    }
    return sheets;
}

} // namespace rowan
