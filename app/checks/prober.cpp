#include "checks/prober.h"

#include "sql/quoting.h"

namespace rowan::sql {

namespace {
Json makeSelect(Json item, Json from = {{"type", "EMPTY"}}, Json where = {})
{
    item["alias"] = "";
    return {{"type", "SELECT_NODE"},
            {"modifiers", Json::array()},
            {"cte_map", {{"map", Json::array()}}},
            {"select_list", Json::array({item})},
            {"from_table", std::move(from)},
            {"where_clause", std::move(where)},
            {"aggregate_handling", "STANDARD_HANDLING"}};
}

Json replaced(const Json &from, const Json *target, const Json &replacement)
{
    if (&from == target)
        return replacement;
    Json copy = from;
    if (member(from, "type") == "JOIN") {
        for (const char *side : {"left", "right"})
            copy[side] = replaced(member(from, side), target, replacement);
    }
    return copy;
}
} // namespace

Result<QString> Prober::text(const Json &expression) const
{
    return u'(' + TRY(m_runner.render(makeSelect(expression), m_cancel)).mid(u"SELECT "_s.size()) + u')';
}

Result<QStringList> Prober::texts(const Expressions &expressions) const
{
    QStringList all;
    for (const Json *expression : expressions)
        all << TRY(text(*expression));
    return all;
}

Result<QString> Prober::query(const Scope &scope, Json node) const
{
    Json &ctes = node["cte_map"]["map"] = Json::array();
    for (const Json *cte : scope.ctes())
        ctes.push_back(*cte);
    return m_runner.render(node, m_cancel);
}

Result<QString> Prober::over(const Scope &scope, const QString &selectList, const Rows &rows) const
{
    const QString marker = u"rowan_select_list"_s;
    const bool filtered = rows.filtered && !scope["where_clause"].is_null();
    QString sql = TRY(query(
        scope, makeSelect(makeColumn({marker}), rows.from.is_null() ? scope["from_table"] : rows.from)));
    sql.replace(sql.indexOf(marker), marker.size(), selectList);
    return sql + u" WHERE "_s + (filtered ? TRY(text(scope["where_clause"])) : u"true"_s);
}

Result<Json> Prober::numberedRelation(const Scope::Relation &relation, const QString &column) const
{
    Json wrapper =
        TRY(m_runner.parse(u"FROM (SELECT *, row_number() OVER () - 1 AS %1 FROM t) AS %2"_s.arg(
                               column, quoteName(relation.alias.isEmpty() ? u"unnamed"_s : relation.alias)),
                           m_cancel))["from_table"];
    wrapper["subquery"]["node"]["from_table"] = *relation.reference;
    return wrapper;
}

Result<Json> Prober::numbered(const Scope &scope, const Scope::Relation &relation) const
{
    return replaced(scope["from_table"], relation.reference,
                    TRY(numberedRelation(relation, rowNumber.toString())));
}

Result<Json> Prober::row(const QString &sql) const
{
    const Json all = TRY(rows(sql));
    return element(all, 0);
}

double numberAt(const Json &row, size_t column)
{
    const Json &cell = element(row, column);
    return cell.is_number() ? cell.get<double>() : 0;
}

} // namespace rowan::sql
