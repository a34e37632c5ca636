#include "tests/support/tables/tables.h"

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
    const Result<Tables> tables = openFile(writeFile(name, bytes));
    if (!tables)
        qFatal("%s", qPrintable(tables.error().text()));
    return tables->first();
}

QByteArray rowsOf(const Table &table)
{
    return table.isValid() ? rowsOf(readRows(table, 0, table.rowCount).value_or(Frame())) : "no table";
}

int writeWorkbook(const QString &path, const QString &body)
{
    const QString script =
        u"import sys, datetime, xlsxwriter\nwith xlsxwriter.Workbook(sys.argv[1]) as b:\n"_s + body;
    return QProcess::execute(python::environment() + u"/bin/python3"_s, {u"-c"_s, script, path});
}

} // namespace rowan::testing
