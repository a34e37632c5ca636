#include "data/limits.h"
#include "data/sources/sheets.h"
#include "sandbox/python_runner.h"

namespace rowan {

Result<QList<Sheet>> workbookSheets(const QString &path, const Folder &work, const Cancel &cancel)
{
    const auto child = TRY(startPython(u"workbook.py"_s, {path}, {.seconds = 600}));
    const Json reply =
        TRY(child->ask({{"path", path}, {"unpacked_limit", limits::unpackedWorkbookBytes}}, cancel));
    child->kill();
    QList<Sheet> sheets;
    for (const Json &title : member(reply, "sheets")) {
        const QString file = u"%1.csv"_s.arg(sheets.size());
        TRY(child->take(file, work.file(file)));
        sheets.append({.title = textOf(title),
                       .path = work.file(file),
                       .format = u"Workbook"_s,
                       .usualMark = DecimalMark::Point});
    }
    return sheets;
}

} // namespace rowan
