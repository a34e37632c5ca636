#pragma once

#include "import/source.h"
#include "tests/support/basics/basics.h"

namespace rowan::testing {

Result<Tables> openFile(const QString &path, const ReadFlags &flags = {}, const TableChoices &choices = {});
/// The first table of a file with this content; aborts the test program if there is none.
Table tableFrom(QByteArrayView bytes, const QString &name = u"t.csv"_s);
QByteArray rowsOf(const Table &table);
/// As "a,1|b,5". Empty for an invalid table.
QString plainRows(const Table &table);

/// Runs `body`, indented by one space, with `b` as an XlsxWriter workbook. Returns Python's exit code.
int writeWorkbook(const QString &path, const QString &body);
/// Runs a script with `path` as sys.argv[1].
int runPython(const QString &script, const QString &path);

} // namespace rowan::testing
