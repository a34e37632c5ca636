#include "tests/support/tables/tables.h"

#include "base/format.h"
#include "sandbox/python_environment.h"

#include <QProcess>

namespace rowan::testing {

Result<Tables> openFile(const QString &path, const ReadFlags &flags, const TableChoices &choices)
{
    Source source = Source::at(path);
    source.choices = SourceChoices{{"t", choices}};
    return TRY(openSource(source, flags, {})).tables;
}

Table tableFrom(QByteArrayView bytes, const QString &name)
{
    const Result<Tables> tables = openFile(writeFile(name, bytes), {.useCache = false});
    if (!tables)
        qFatal("%s", qPrintable(tables.error().text()));
    return tables->first();
}

QByteArray rowsOf(const Table &table)
{
    return table.isValid() ? rowsOf(readRows(table, 0, table.rowCount).value_or(Frame())) : "no table";
}

QString plainRows(const Table &table)
{
    QStringList lines;
    for (const QVariantList &row :
         table.isValid() ? readRows(table, 0, table.rowCount)->rows : QList<QVariantList>())
        lines << (row | std::views::transform(exactText) | std::ranges::to<QStringList>()).join(u',');
    return lines.join(u'|');
}

int runPython(const QString &script, const QString &path)
{
    return QProcess::execute(python::environment() + u"/bin/python3"_s,
                             {u"-c"_s, u"import sys\n"_s + script, path});
}

int writeWorkbook(const QString &path, const QString &body)
{
    return runPython(u"import datetime, xlsxwriter\nwith xlsxwriter.Workbook(sys.argv[1]) as b:\n"_s + body,
                     path);
}

} // namespace rowan::testing
