#include "answer/result_columns.h"

#include "sql/lineage/scope.h"

#include <QRegularExpression>

namespace rowan {

namespace {
using namespace sql;

/// The expression behind each result column, where the select list lines up with them.
const Json *itemFor(const Scope &scope, const QList<Column> &columns, int column)
{
    const Json &items = scope["select_list"];
    const bool aligned = std::ssize(items) == columns.size() && !contains(items, isStar);
    return aligned ? &items[size_t(column)] : scope.item(columns[column].name);
}

/// Follows a reference into the subquery that defines it, and applies `inspect` there.
template <typename Inspect>
auto throughReference(const Scope &scope, const Json &column, Inspect inspect)
    -> decltype(inspect(scope, column))
{
    const auto relation = scope.relationOf(column);
    if (!relation || !relation->query)
        return {};
    const Scope inner = scope.inner(*relation->query);
    const Json *item = inner.item(columnName(column));
    return item ? inspect(inner, *item) : decltype(inspect(scope, column))();
}

QString unitOf(const Scope &scope, const Json &expression)
{
    static const QRegularExpression keepsUnit(
        u"^(sum|avg|mean|min|max|median|round|abs|quantile\\w*|first|last|any_value)$"_s);
    if (isColumn(expression))
        return scope.resolve(expression) ? scope.resolve(expression).column().unit
                                         : throughReference(scope, expression, unitOf);
    if (member(expression, "class") == "CAST")
        return unitOf(scope, member(expression, "child"));
    const QString name = functionName(expression);
    if (name.contains(keepsUnit))
        return unitOf(scope, argument(expression, 0));
    if (name != u"*" && name != u"+" && name != u"-")
        return {};
    const QString left = unitOf(scope, argument(expression, 0));
    const QString right = unitOf(scope, argument(expression, 1));
    if (name != u"*")
        return left == right && left != u"%" ? left : QString();
    // A price times a count is still money. Times anything else, nobody can say.
    const TableColumn factor = scope.resolve(argument(expression, left.isEmpty() ? 0 : 1));
    const bool counted =
        factor && factor.column().type == ColumnType::Integer && factor.column().unit.isEmpty();
    return counted && left + right != u"%" ? left + right : QString();
}

bool isAdditive(const Scope &scope, const Json &expression)
{
    if (isColumn(expression))
        return throughReference(scope, expression, isAdditive);
    if (member(expression, "class") == "CAST")
        return isAdditive(scope, member(expression, "child"));
    const QString name = functionName(expression);
    if (name == u"round")
        return isAdditive(scope, argument(expression, 0));
    return isAggregate(expression) && member(expression, "distinct") == false &&
           (name == u"sum" || name.startsWith(u"count"));
}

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

void describeResultColumns(AnswerPart &part, const Tables &tables)
{
    const Scope scope(part.tree, tables);
    QList<Column> &columns = part.result.columns;
    for (int index = 0; index < columns.size(); ++index) {
        const Json *item = itemFor(scope, columns, index);
        if (columns[index].isNumber())
            columns[index].unit = unitOf(scope, item ? *item : makeColumn({columns[index].name}));
        if (!comesFromSchemaOrCode(columns[index].name, part.written.code, tables))
            part.result.columnsNamedByData << columns[index].name;
    }
}

QStringList additiveColumns(const AnswerPart &part, const Tables &tables)
{
    const Scope scope(part.tree, tables);
    QStringList names;
    for (int index = 0; index < part.result.columns.size(); ++index) {
        const QString &name = part.result.columns[index].name;
        const Json *item = itemFor(scope, part.result.columns, index);
        if (isAdditive(scope, item ? *item : makeColumn({name})))
            names << name;
    }
    return names;
}

} // namespace rowan
