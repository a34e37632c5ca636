#include "import/formats/parquet_file.h"

#include "engine/engine.h"
#include "engine/parquet_writer.h"
#include "engine/plain_columns.h"
#include "import/cells/header_meaning.h"
#include "import/refusals.h"
#include "sql/quoting.h"

#include <QFile>

namespace rowan {

Result<Table> importParquet(const QString &path, bool stays, const TableChoices &choices,
                            const Folder::Ptr &folder, const QString &stem, const Cancel &cancel)
{
    const auto database = TRY(engine::database());
    const QString source = u"FROM "_s + parquetScan(path);
    const Result<PlainColumns> plain = plainColumns(*database, source);
    if (!plain)
        return damagedFile();
    const QString file = Table{.folder = folder, .stem = stem}.file();
    if (plain->changed || choices.allText || !stays || !QFile::link(path, file)) {
        const QString rows = u"SELECT %1 %2"_s.arg(plain->selectList, source);
        engine::makeRoomFor(plain->selectList.count(u'#'));
        TRY(engine::query(
            copyToParquet(choices.allText ? u"SELECT COLUMNS(*)::VARCHAR FROM (%1)"_s.arg(rows) : rows, file),
            cancel));
    }
    Table table = TRY(tableAt(folder, stem));
    table.receipt.format = formatName::parquet;
    for (int index = 0; index < table.columns.size(); ++index) {
        Column &column = table.columns[index];
        column.meaning = plain->durations.contains(index) && column.isNumber()
                             ? Meaning{.kind = Meaning::Kind::Duration, .addsUp = true}
                             : meaningOfColumn(column, {}, std::nullopt, choices);
    }
    return table;
}

} // namespace rowan
