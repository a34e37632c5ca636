#include "engine/plain_columns.h"

#include "sql/quoting.h"

#include <QRegularExpression>

namespace rowan {

namespace {
QString plainExpression(const QString &column, const QString &type)
{
    static const QRegularExpression plain(
        u"^(BOOLEAN|U?(TINYINT|SMALLINT|INTEGER|BIGINT)|FLOAT|DOUBLE|VARCHAR|DATE|TIME|TIMESTAMP|DECIMAL\\([0-9,]+\\))$"_s);
    if (plain.match(type).hasMatch())
        return column;
    if (type.endsWith(u']') || type.startsWith(u"STRUCT") || type.startsWith(u"MAP"))
        return u"to_json(%1)::VARCHAR"_s.arg(column);
    if (type.endsWith(u"HUGEINT"))
        return column + u"::DECIMAL(38,0)"_s;
    if (type == u"INTERVAL")
        return u"epoch(%1)"_s.arg(column);
    return column + (type.startsWith(u"TIMESTAMP") ? u"::TIMESTAMP"_s : u"::VARCHAR"_s);
}
} // namespace

Result<PlainColumns> plainColumns(const Database &database, const QString &query)
{
    const Frame described = TRY(database.query(u"DESCRIBE "_s + query));
    QStringList written;
    for (const QVariantList &row : described.rows)
        written.append(row[0].toString());
    const QStringList names = distinctColumnNames(written);

    PlainColumns plain{.changed = names != written};
    QStringList items;
    for (qsizetype index = 0; index < names.size(); ++index) {
        const QString column = u'#' + QString::number(index + 1);
        const QString expression = plainExpression(column, described.at(index, 1).toString());
        plain.changed = plain.changed || expression != column;
        if (described.at(index, 1) == u"INTERVAL"_s)
            plain.durations << int(index);
        items.append(expression + u" AS "_s + quoteName(names[index]));
    }
    plain.selectList = items.join(u", ");
    return plain;
}

QStringList distinctColumnNames(const QStringList &names)
{
    QSet<QString> taken{u"file_row_number"_s};
    QStringList distinct;
    for (const QString &name : names)
        distinct.append(claimName(name.isEmpty() ? u"column_%1"_s.arg(distinct.size() + 1) : name, taken));
    return distinct;
}

} // namespace rowan
