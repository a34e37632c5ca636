#include "import/text/row_source.h"

#include "base/format.h"
#include "tables/limits.h"

namespace rowan {

std::unexpected<Error> lineTooLong(qint64 line)
{
    return fail(
        Tr::tr("Line %1 is past the limit of %2 for a cell or %3 for a row.")
            .arg(QString::number(line), formatBytes(limits::cellBytes), formatBytes(limits::rowBytes)),
        Tr::tr("Check that the file is a table."));
}

} // namespace rowan
