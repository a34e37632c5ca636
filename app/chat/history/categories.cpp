#include "chat/history/categories.h"

#include "engine/engine.h"
#include "sql/quoting.h"
#include "store/store.h"

namespace rowan::history {

Result<std::optional<QStringList>> categoriesOf(const Table &table, const QString &column,
                                                const Cancel &cancel)
{
    constexpr int most = 500;
    constexpr qint64 glance = 20'000;
    const auto among = [&](qint64 rows) {
        return engine::query(
            u"SELECT DISTINCT %1 FROM %2 WHERE %1 IS NOT NULL AND file_row_number < %3 LIMIT %4"_s.arg(
                quoteName(column), table.scan(), QString::number(rows), QString::number(most + 1)),
            cancel);
    };
    Frame found = TRY(among(glance));
    if (found.rows.size() <= most && table.rowCount > glance)
        found = TRY(among(table.rowCount));
    if (found.rows.size() > most)
        return std::nullopt;
    QStringList values;
    for (const QVariantList &row : std::as_const(found.rows))
        values << row[0].toString();
    values.sort();
    return values;
}

Result<> saveCategories(const QString &chat, const Outcome &answer)
{
    QList<QVariantList> rows;
    for (const Table &table : answer.tablesRead()) {
        if (!table.isValid() || table.isSample())
            continue;
        const auto known = TRY(TRY(openStore())
                                   .query(u"SELECT name FROM categories WHERE chat = ? AND version = ?"_s,
                                          {chat, table.version}));
        for (const Column &column : table.columns) {
            if (column.type != ColumnType::Text || known.contains(QVariantList{column.name}) ||
                !answer.mentions(column.name))
                continue;
            const auto values = TRY(categoriesOf(table, column.name, {}));
            rows.append({chat, table.version, column.name,
                         QString::fromUtf8(toBytes(values ? Json(*values) : Json()))});
        }
    }
    if (rows.isEmpty())
        return {};
    return changeStore([&rows](const Sqlite &store) {
        return store.executeEach(u"REPLACE INTO categories VALUES (?, ?, ?, ?)"_s, rows);
    });
}

Result<QMap<QString, QStringList>> savedCategories(const QString &chat, const Table &table)
{
    QMap<QString, QStringList> saved;
    for (const QVariantList &row :
         TRY(TRY(openStore())
                 .query(u"SELECT name, list FROM categories WHERE chat = ? AND version = ?"_s,
                        {chat, table.version}))) {
        if (const auto values = fromJson<QStringList>(parseJson(row[1].toString().toUtf8())))
            saved[row[0].toString()] = *values;
    }
    return saved;
}

} // namespace rowan::history
