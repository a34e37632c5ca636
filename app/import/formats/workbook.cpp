#include "base/format.h"
#include "import/formats/sheets.h"
#include "sandbox/python_runner.h"
#include "tables/limits.h"

namespace rowan {

namespace {
/// Puts the reader's refusal, which is a word of resources/python/workbook.py, into a sentence.
Result<> explainRefusal(const Json &reply)
{
    const QString refusal = textAt(reply, "refusal");
    if (refusal == u"archive")
        return fail(Tr::tr("It is a ZIP archive, not a workbook."),
                    Tr::tr("Unpack it and open the files inside."));
    if (refusal == u"size")
        return fail(Tr::tr("It unpacks to more than the limit of %1.")
                        .arg(formatBytes(limits::unpackedWorkbookBytes)),
                    Tr::tr("Export it as CSV."));
    if (refusal == u"password")
        return fail(Tr::tr("It is protected by a password."), Tr::tr("Save a copy without one."));
    if (!refusal.isEmpty())
        return fail(Tr::tr("It is not a workbook that can be read (%1).").arg(textAt(reply, "detail")));
    return {};
}
} // namespace

Result<QList<Sheet>> workbookSheets(const QString &path, const Folder &work, const Cancel &cancel)
{
    const auto child = TRY(startPython(u"workbook.py"_s, {path}, {.seconds = 600}));
    const Json reply =
        TRY(child->ask({{"path", path}, {"unpacked_limit", limits::unpackedWorkbookBytes}}, cancel));
    child->kill();
    TRY(explainRefusal(reply));
    QList<Sheet> sheets;
    for (const Json &sheet : member(reply, "sheets")) {
        const QString file = u"%1.csv"_s.arg(sheets.size());
        TRY(child->take(file, work.file(file)));
        sheets.append({.title = textAt(sheet, "title"),
                       .path = work.file(file),
                       .format = formatName::workbook,
                       .usualMark = DecimalMark::Point,
                       .hidden = member(sheet, "hidden") == true});
    }
    return sheets;
}

} // namespace rowan
