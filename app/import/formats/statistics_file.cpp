#include "import/formats/statistics_file.h"

#include "import/formats/parquet_file.h"
#include "sandbox/python_runner.h"

namespace rowan {

Result<Table> importStatisticsFile(const QString &path, FileFormat format, const TableChoices &choices,
                                   const Folder::Ptr &folder, const QString &stem, const Cancel &cancel)
{
    const std::map<FileFormat, std::pair<const char *, QString>> kinds{
        {FileFormat::Spss, {"sav", formatName::spss}},
        {FileFormat::SpssPortable, {"por", formatName::spss}},
        {FileFormat::Stata, {"dta", formatName::stata}},
        {FileFormat::Sas, {"sas7bdat", formatName::sas}},
        {FileFormat::SasTransport, {"xpt", formatName::sas}}};
    const auto &[kind, name] = kinds.at(format);
    const auto child = TRY(startPython(u"statistics_file.py"_s, {path}, {.seconds = 600}));
    const Json reply = TRY(child->ask({{"path", path}, {"kind", kind}}, cancel));
    child->kill();
    if (reply.contains("refusal"))
        return fail(Tr::tr("It could not be read as a file of %1 (%2).").arg(name, textAt(reply, "refusal")));
    const Folder::Ptr work = TRY(Folder::temporary());
    const QString written = work->file(u"table.parquet"_s);
    TRY(child->take(u"table.parquet"_s, written));
    Table table = TRY(importParquet(written, false, choices, folder, stem, cancel));
    table.receipt.format = name;
    const Json &labels = member(reply, "labels");
    for (qsizetype index = 0; index < table.columns.size(); ++index) {
        Column &column = table.columns[index];
        const QString label = textOf(element(labels, size_t(index)));
        column.label = label == column.name ? QString() : label.left(500);
        column.added = index >= std::ssize(labels);
    }
    return table;
}

} // namespace rowan
