#include "sql/expression.h"

#include <QRegularExpression>

namespace rowan::sql {

namespace {
void collect(const Json &node, const std::function<bool(const Json &)> &test, Expressions &found)
{
    if (node.contains("class") && test(node))
        found.append(&node);
    for (auto child = node.begin(); node.is_structured() && child != node.end(); ++child) {
        if (!node.is_object() || (child.key() != "subquery" && child.key() != "cte_map"))
            collect(*child, test, found);
    }
}

Json essence(const Json &node)
{
    if (isColumn(node))
        return columnName(node).toLower();
    if (!node.is_structured())
        return node;
    Json kept = Json::array();
    for (auto child = node.begin(); child != node.end(); ++child) {
        if (!node.is_object() || (child.key() != "alias" && child.key() != "query_location"))
            kept.push_back(essence(*child));
    }
    return kept;
}
} // namespace

bool isColumn(const Json &expression)
{
    return member(expression, "class") == "COLUMN_REF";
}

bool isConstant(const Json &expression)
{
    return member(expression, "class") == "CONSTANT";
}

bool isStar(const Json &expression)
{
    return member(expression, "class") == "STAR";
}

QString functionName(const Json &expression)
{
    return textAt(expression, "function_name").toLower();
}

const Json &argument(const Json &expression, size_t index)
{
    return element(member(expression, "children"), index);
}

QString columnName(const Json &expression)
{
    const QStringList parts = textsAt(expression, "column_names");
    return parts.isEmpty() ? QString() : parts.last();
}

std::optional<QString> textConstant(const Json &expression)
{
    const Json &value = member(member(expression, "value"), "value");
    return isConstant(expression) && value.is_string() ? std::optional(textOf(value)) : std::nullopt;
}

std::optional<double> numberConstant(const Json &expression)
{
    const Json &value = member(expression, "value");
    if (!isConstant(expression) || !member(value, "value").is_number())
        return std::nullopt;
    return member(value, "value").get<double>() /
           std::pow(10, integerAt(member(member(value, "type"), "type_info"), "scale"));
}

bool isAggregate(const Json &expression)
{
    static const QRegularExpression names(
        u"^(count(_star|_?if)?|f?sum|sum_?kahan|kahan_sum|f?avg|mean|weighted_avg|wavg|min|max|median|mad|product|geomean|geometric_mean|corr|entropy|"
        "sem|skewness|kurtosis(_pop)?|stddev(_pop|_samp)?|var_pop|var_samp|variance|covar_\\w+|regr_\\w+|quantile(_cont|_disc)?|"
        "percentile_\\w+|approx_(count_)?distinct|approx_(quantile|percentile)|bool_and|bool_or|bit_and|bit_or|bit_xor)$"_s);
    return member(expression, "class") == "FUNCTION" &&
           (functionName(expression).contains(names) || isCollecting(expression));
}

bool isCollecting(const Json &expression)
{
    static const QRegularExpression names(
        u"^(first|last|any_value|arbitrary|list|array_agg|string_agg|group_concat|listagg|mode|histogram\\w*|arg_?m(ax|in)\\w*|m(ax|in)_by|"
        "approx_top_k|approx_most_frequent|(multi)?map_agg|map_union|reduce_agg|\\w*digest_agg|numeric_histogram|reservoir_quantile|json_group_\\w+|bitstring_agg)$"_s);
    return member(expression, "class") == "FUNCTION" && functionName(expression).contains(names);
}

Expressions find(const Json &node, const std::function<bool(const Json &)> &test)
{
    Expressions found;
    collect(node, test, found);
    return found;
}

bool contains(const Json &node, const std::function<bool(const Json &)> &test)
{
    return !find(node, test).isEmpty();
}

bool isSubqueryOrWindow(const Json &expression)
{
    return member(expression, "class") == "SUBQUERY" || member(expression, "class") == "WINDOW";
}

bool same(const Json &one, const Json &other)
{
    return essence(one) == essence(other);
}

const Json &modifier(const Json &node, const char *type)
{
    for (const Json &candidate : member(node, "modifiers")) {
        if (member(candidate, "type") == type)
            return candidate;
    }
    return member(node, "");
}

Json makeColumn(const QStringList &parts)
{
    return {{"class", "COLUMN_REF"}, {"type", "COLUMN_REF"}, {"alias", ""}, {"column_names", parts}};
}

} // namespace rowan::sql
