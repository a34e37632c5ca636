#include "doctor/sample.h"

#include "import/source.h"

#include <QFile>

namespace rowan {

Result<Table> sampleTable(const Cancel &cancel)
{
    QFile sample(u":/samples/sales.csv"_s);
    if (!sample.open(QIODevice::ReadOnly))
        return fail(sample.errorString());
    Table table = TRY(openSource(TRY(Source::from(sample, u"sales.csv"_s)), {}, {cancel})).tables.first();
    table.name = tableNameFor(table.title);
    return table;
}

} // namespace rowan
