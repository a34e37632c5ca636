#include "agent/disclosure/summary/forms.h"

#include "base/format.h"
#include "tables/personal_data.h"

namespace rowan::summary {

namespace {
using namespace sql;

bool isOfClass(const Json &expression, const QString &classes)
{
    return classes.split(u' ').contains(textAt(expression, "class"));
}

bool isCondition(const Json &expression)
{
    return isOfClass(expression, u"COMPARISON CONJUNCTION BETWEEN"_s) ||
           functionName(expression).contains(u"~~") ||
           (isOfClass(expression, u"OPERATOR"_s) && member(expression, "type") != "OPERATOR_COALESCE");
}

/// Each of its rows is one row of one table.
bool passesRowsOn(const Scope &scope)
{
    const auto relations = scope.relations();
    const auto multiplies = [](const Json &call) {
        return functionName(call).contains(u"unnest") || functionName(call) == u"unlist" ||
               functionName(call) == u"generate_subscripts" || functionName(call).endsWith(u"_to_table");
    };
    if (!scope.isSelect() || scope.groups() || relations.size() != 1 || contains(scope.node(), multiplies))
        return false;
    const bool renames = !member(*relations[0].reference, "column_name_alias").empty();
    return !renames &&
           (relations[0].table || (relations[0].query && passesRowsOn(scope.inner(*relations[0].query))));
}

/// The expression that a reference stands for in the query below, with that query.
std::optional<std::pair<Scope, Json>> definitionOf(const Scope &scope, const Json &column)
{
    const auto relation = scope.relationOf(column);
    if (!relation || !relation->query)
        return std::nullopt;
    const Scope inner = scope.inner(*relation->query);
    const Json *item = inner.item(columnName(column));
    return std::pair{inner, item ? *item : makeColumn({columnName(column)})};
}

bool readsOnlyDates(const Scope &scope, const Json &expression)
{
    return !contains(expression, isSubqueryOrWindow) &&
           std::ranges::all_of(find(expression, isColumn), [&scope](const Json *column) {
               return scope.resolve(*column) && scope.resolve(*column).column().isDate();
           });
}

bool hasPlainConditions(const Scope &scope);

/// A list to look in, the latest date, or a whole table's mean.
bool isPlainSubquery(const Scope &scope, const Json &subquery)
{
    const Scope inner = scope.inner(member(member(subquery, "subquery"), "node"));
    const Json &item = element(inner["select_list"], 0);
    if (!inner.isSelect() || !hasPlainConditions(inner))
        return false;
    if (member(subquery, "subquery_type") == "EXISTS")
        return true;
    if (member(subquery, "subquery_type") == "ANY") {
        // "rating IN (Ann's rating)" would make her cell a group's label. A key is never shown as one.
        const bool mayPickOneCell = !inner["where_clause"].is_null() || !inner["modifiers"].empty();
        return member(subquery, "comparison_type") == "COMPARE_EQUAL" && isColumn(item) &&
               (!mayPickOneCell || isIdentifierName(columnName(item)));
    }
    const bool isWholeMean = functionName(item) == u"avg" && isColumn(argument(item, 0)) &&
                             member(item, "filter").is_null() && inner["where_clause"].is_null() &&
                             inner.relations().size() == 1 && inner.relations()[0].table;
    return isWholeMean || readsOnlyDates(inner, item);
}

/// "big.n < people.pay" would make a count of one table's rows spell out a cell of another.
bool isPlainCondition(const Scope &scope, const Json &condition)
{
    if (isOfClass(condition, u"CONJUNCTION"_s) || member(condition, "type") == "OPERATOR_NOT")
        return std::ranges::all_of(operandsOf(condition),
                                   [&scope](const Json *part) { return isPlainCondition(scope, *part); });
    for (const Json *subquery : find(condition, [](const Json &part) { return part.contains("subquery"); })) {
        if (!isPlainSubquery(scope, *subquery))
            return false;
    }
    if (member(condition, "type") == "COMPARE_EQUAL" && isColumn(member(condition, "left")) &&
        isColumn(member(condition, "right")))
        return true;
    QSet<const Json *> relations;
    for (const Json *column : find(condition, isColumn))
        relations << scope.relationOf(*column).value_or(Scope::Relation()).reference;
    return relations.size() <= 1 || readsOnlyDates(scope, condition);
}

bool hasPlainConditions(const Scope &scope)
{
    const auto isLimit = [](const Json &part) { return part.contains("subquery"); };
    if (!isPlainCondition(scope, scope["where_clause"]) || contains(scope["modifiers"], isLimit) ||
        !scope["qualify"].is_null())
        return false;
    for (const Json *join : scope.joins()) {
        if (!isPlainCondition(scope, member(*join, "condition")))
            return false;
    }
    return std::ranges::all_of(scope.relations(), [&](const Scope::Relation &relation) {
        if (!relation.query)
            return relation.table && member(*relation.reference, "column_name_alias").empty();
        const Scope inner = scope.inner(*relation.query);
        return hasPlainConditions(inner) && !contains(inner["select_list"], isLimit);
    });
}

/// Reads an aggregate's argument. With enough terms, poles or steps, arithmetic alone can single out a row.
class MeasureReader
{
public:
    explicit MeasureReader(Figure &figure) : m_figure(figure) {}

    /// `own` is false in the queries below the aggregate's, where Rowan cannot probe a condition.
    bool read(const Scope &scope, const Json &expression, bool own)
    {
        if (isConstant(expression))
            return true;
        if (isColumn(expression))
            return readColumn(scope, expression, own);
        if (isCondition(expression)) {
            m_figure.conditions << &expression;
            return own;
        }
        const auto all = [&](const Expressions &parts) {
            return std::ranges::all_of(parts, [&](const Json *part) { return read(scope, *part, own); });
        };
        if (isOfClass(expression, u"CASE"_s)) {
            Expressions values{&member(expression, "else_expr")};
            for (const Json &check : member(expression, "case_checks")) {
                m_figure.conditions << &member(check, "when_expr");
                values << &member(check, "then_expr");
            }
            return own && all(values);
        }
        return isArithmetic(scope, expression) &&
               (readsOnlyDates(scope, expression) || all(operandsOf(expression)));
    }

private:
    static bool isArithmetic(const Scope &scope, const Json &expression)
    {
        const QString name = functionName(expression);
        const Expressions operands = operandsOf(expression);
        const auto isSum = [](const Json &part) {
            return functionName(part) == u"+" || functionName(part) == u"-";
        };
        // Only a cast of a whole column or a test, since one to a whole number rounds.
        if (isOfClass(expression, u"CAST"_s))
            return !contains(*operands[0],
                             [](const Json &part) {
                                 return functionName(part) == u"/" || functionName(part) == u"*";
                             }) &&
                   !(contains(expression, isColumn) && readsOnlyDates(scope, expression) &&
                     !isCondition(*operands[0]));
        if (member(expression, "type") == "OPERATOR_COALESCE" || name == u"nullif")
            return operands.size() == 2 && numberConstant(*operands[1]) == 0;
        if (name == u"/")
            return !contains(*operands[1], isSum);
        if (name == u"abs")
            return isColumn(*operands[0]);
        // Rounding to cents, and not to a step that only one row reaches.
        if (name == u"round")
            return operands.size() == 2 && isColumn(*operands[0]) && numberConstant(*operands[1]) >= 2;
        // The time between two of a row's dates.
        if (contains(expression, isColumn) && readsOnlyDates(scope, expression))
            return (name == u"-" || name == u"date_diff" || name == u"datediff") && operands.size() >= 2 &&
                   isColumn(*operands.last()) && isColumn(*operands[operands.size() - 2]);
        return isSum(expression) || name == u"*";
    }

    bool readColumn(const Scope &scope, const Json &column, bool own)
    {
        constexpr int mostColumns = 4;
        if (own)
            m_figure.numbers << &column;
        if (const auto definition = definitionOf(scope, column))
            return read(definition->first, definition->second, false);
        const TableColumn found = scope.resolve(column);
        return found && ++m_columns <= mostColumns &&
               (found.column().isNumber() || found.column().type == ColumnType::Boolean) &&
               !isIdentifierName(found.column().name) &&
               senseOfColumn(*found.table, found.index) != HeaderSense::Personal;
    }

    Figure &m_figure;
    int m_columns = 0;
};

bool givesOnlyConstants(const Json &expression)
{
    if (!isOfClass(expression, u"CASE"_s))
        return isConstant(expression);
    return givesOnlyConstants(member(expression, "else_expr")) &&
           std::ranges::all_of(member(expression, "case_checks"), [](const Json &check) {
               return givesOnlyConstants(member(check, "then_expr"));
           });
}

void addOperands(const Json &node, Expressions &found)
{
    for (auto child = node.begin(); node.is_structured() && child != node.end(); ++child) {
        if (child->contains("class"))
            found << &*child;
        else if (!node.is_object() || child.key() != "subquery")
            addOperands(*child, found);
    }
}
} // namespace

Expressions operandsOf(const Json &expression)
{
    Expressions found;
    addOperands(expression, found);
    return found;
}

bool summarisesRows(const Scope &scope)
{
    const auto givesRows = [&scope](const Scope::Relation &relation) {
        return member(*relation.reference, "column_name_alias").empty() &&
               (relation.table || (relation.query && passesRowsOn(scope.inner(*relation.query))));
    };
    return scope.isSelect() && scope.groups() && !scope.relations().isEmpty() &&
           std::ranges::all_of(scope.relations(), givesRows) && !contains(scope["select_list"], isStar) &&
           hasPlainConditions(scope);
}

std::optional<Figure> figureOf(const Scope &scope, const Json &aggregate)
{
    static const QRegularExpression counts(u"^(count(_star|_?if)?|approx_count_distinct)$"_s);
    static const QRegularExpression statistics(
        u"^(f?sum|f?avg|mean|stddev(_pop|_samp)?|var_(pop|samp)|variance|corr)$"_s);
    const QString name = functionName(aggregate);
    Figure figure{.isCount = name.contains(counts)};
    if (!figure.isCount && (!name.contains(statistics) || member(aggregate, "distinct") == true))
        return std::nullopt;
    if (const Json &filter = member(aggregate, "filter"); !filter.is_null())
        figure.conditions << &filter;
    MeasureReader reader(figure);
    for (const Json &given : member(aggregate, "children")) {
        figure.argument = &given;
        if (name.endsWith(u"if"))
            figure.conditions << &given;
        else if (!(figure.isCount && scope.resolve(given)) && !reader.read(scope, given, true))
            return std::nullopt;
    }
    const bool plain = std::ranges::all_of(
        figure.conditions, [&scope](const Json *condition) { return isPlainCondition(scope, *condition); });
    return plain ? std::optional(figure) : std::nullopt;
}

std::optional<QList<TableColumn>> columnsShownBy(const Scope &scope, const Json &key)
{
    if (isColumn(key)) {
        if (const auto definition = definitionOf(scope, key))
            return columnsShownBy(definition->first, definition->second);
        return scope.resolve(key) ? std::optional(QList{scope.resolve(key)}) : std::nullopt;
    }
    if (givesOnlyConstants(key) || isCondition(key)) {
        const bool plain = std::ranges::all_of(
            find(key, isCondition), [&scope](const Json *test) { return isPlainCondition(scope, *test); });
        return plain ? std::optional(QList<TableColumn>()) : std::nullopt;
    }
    if (!isOfClass(key, u"FUNCTION CAST CASE OPERATOR COLLATE"_s))
        return std::nullopt;
    QList<TableColumn> columns;
    for (const Json *operand : operandsOf(key)) {
        const auto shown = columnsShownBy(scope, *operand);
        if (!shown)
            return std::nullopt;
        columns += *shown;
    }
    return columns;
}

} // namespace rowan::summary
