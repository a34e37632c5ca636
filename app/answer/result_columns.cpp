#include "answer/result_columns.h"

#include "sql/lineage/quantities.h"

#include <QRegularExpression>

namespace rowan {

namespace {
bool comesFromSchemaOrCode(const QString &name, const QString &code, const Tables &tables)
{
    static const QRegularExpression word(u"[\\p{L}\\p{N}]+"_s);
    if (std::ranges::any_of(tables, [&name](const Table &table) {
            return indexOf(table.columns, name) >= 0 && !table.columnsNamedByData.contains(name);
        }))
        return true;
    QSet<QString> known{u"result"_s, u"star"_s, u"main"_s};
    for (const QRegularExpressionMatch &match : word.globalMatch(code))
        known.insert(match.captured().toLower());
    for (const QRegularExpressionMatch &match : word.globalMatch(name)) {
        if (!known.contains(match.captured().toLower()))
            return false;
    }
    return true;
}
} // namespace

void describeResultColumns(AnswerPart &part, const ResultLineage &lineage, const Tables &tables)
{
    QList<Column> &columns = part.result.columns;
    const QList<sql::Quantity> quantities = sql::resultQuantities(lineage.tree, columns, tables);
    const QStringList inPercent = slotsInPercent(part.written.text);
    for (int index = 0; index < columns.size(); ++index) {
        Column &column = columns[index];
        const Json &own = member(lineage.expressions, column.name.toStdString().c_str());
        const Json &expression = own.is_null() ? member(lineage.expressions, "") : own;
        if (column.isNumber() && lineage.durations.contains(index))
            column.meaning = {.kind = Meaning::Kind::Duration, .computed = true};
        else if (column.isNumber())
            column.meaning = sql::settledMeaning(
                expression.is_null() ? quantities[index] : sql::quantityOf(expression, tables), column.name,
                inPercent.contains(column.name, Qt::CaseInsensitive));
        if (!comesFromSchemaOrCode(column.name, part.written.code, tables))
            part.result.columnsNamedByData << column.name;
    }
}

QStringList additiveColumns(const Table &result)
{
    QStringList names;
    for (const Column &column : result.columns) {
        // Of a table's own columns, only these kinds are sure to.
        if (column.meaning.addsUp && (column.meaning.computed || column.meaning.kind != Meaning::Kind::Plain))
            names << column.name;
    }
    return names;
}

} // namespace rowan
