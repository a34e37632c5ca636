#include "sandbox/sql_guard.h"

#include "sql/quoting.h"
#include "sql/tokens.h"

namespace rowan {

namespace {
std::unexpected<Error> refuse(const QString &reason)
{
    return fail(reason, {}, Error::Kind::Rejected);
}

std::unexpected<Error> refuseStatement()
{
    return refuse(Tr::tr("Only one read-only SELECT query can run. Rowan never changes your data."));
}

Result<> vetTableFunction(const QString &name)
{
    static const QStringList allowed{u"range"_s, u"generate_series"_s, u"unnest"_s, u"json_each"_s};
    if (allowed.contains(name, Qt::CaseInsensitive))
        return {};
    return fail(Tr::tr("A query can read only the open tables, by name, so this is not allowed:"),
                name + u"()"_s, Error::Kind::Rejected);
}

Result<> vetTree(const Json &node)
{
    if (!node.is_structured())
        return {};
    if (member(node, "type") == "TABLE_FUNCTION")
        TRY(vetTableFunction(textAt(member(node, "function"), "function_name")));
    if (member(node, "type") == "BASE_TABLE" && textAt(node, "table_name").contains(u'/'))
        return refuse(Tr::tr("A query can read only the open tables, by name."));
    for (const Json &child : node)
        TRY(vetTree(child));
    return {};
}

/// For queries with no tree. Balanced brackets keep the text inside the subquery that it is run as,
/// where the grammar allows nothing but a SELECT.
Result<> vetTokens(const Database &database, const QList<SqlToken> &tokens)
{
    const Frame functions = TRY(database.query(
        u"SELECT function_name FROM duckdb_functions() GROUP BY 1 HAVING bool_and(function_type LIKE 'table%')"_s));
    QSet<QString> tableFunctions;
    for (const QVariantList &row : functions.rows)
        tableFunctions.insert(row[0].toString().toLower());
    int depth = 0;
    for (qsizetype index = 0; index < tokens.size(); ++index) {
        depth += int(tokens[index].is(u"(")) - int(tokens[index].is(u")"));
        if (depth < 0)
            return refuseStatement();
        if (index > 0 && tokens[index].is(u"(") && tableFunctions.contains(tokens[index - 1].value.toLower()))
            TRY(vetTableFunction(tokens[index - 1].value));
    }
    return {};
}
} // namespace

Result<VettedQuery> vetQuery(const Database &database, const QString &sql)
{
    QList<SqlToken> tokens = sqlTokensWithoutComments(sql);
    while (!tokens.isEmpty() && tokens.last().is(u";"))
        tokens.removeLast();
    if (tokens.isEmpty())
        return refuse(Tr::tr("There is no query to run."));
    const auto has = [&tokens](QStringView word) {
        return std::ranges::any_of(tokens, [word](const SqlToken &token) { return token.is(word); });
    };
    if (has(u";") || sql.contains(QChar(0)))
        return refuseStatement();

    VettedQuery query{sql.left(tokens.last().start + tokens.last().length)};
    const Frame serialised =
        TRY(database.query(u"SELECT json_serialize_sql(%1)::VARCHAR"_s.arg(quoteText(query.sql))));
    const Json parsed = parseJson(serialised.at(0, 0).toString().toUtf8());
    if (textAt(parsed, "error_type") == u"parser")
        return refuse(u"Parser Error: "_s + textAt(parsed, "error_message"));
    if (member(parsed, "error") == false && member(parsed, "statements").size() == 1) {
        query.tree = member(element(member(parsed, "statements"), 0), "node");
        TRY(vetTree(query.tree));
        return query;
    }
    const bool opensQuery = std::ranges::any_of(
        std::array<QStringView, 6>{u"select", u"with", u"from", u"pivot", u"unpivot", u"("},
        [&tokens](QStringView word) { return tokens.first().is(word); });
    if (!opensQuery || !(has(u"pivot") || has(u"unpivot")))
        return refuseStatement();
    TRY(vetTokens(database, tokens));
    return query;
}

Json treeLikePivot(const Database &database, QString sql)
{
    const QList<SqlToken> tokens = sqlTokensWithoutComments(sql);
    for (qsizetype index = tokens.size() - 2; index >= 0; --index) {
        // A join's USING has a bracket after it.
        if (tokens[index].is(u"using") && !tokens[index + 1].is(u"(") && !tokens[index + 1].is(u"sample"))
            sql.insert(tokens[index].start, u" IN (0) "_s);
    }
    return vetQuery(database, sql).value_or(VettedQuery()).tree;
}

} // namespace rowan
