#include "sql/lineage/tables_read.h"

#include "sql/tokens.h"

namespace rowan {

namespace {
bool isAnyOf(const SqlToken &token, const QString &words)
{
    return token.kind == SqlToken::Kind::Word && words.split(u' ').contains(token.value, Qt::CaseInsensitive);
}

/// One level of brackets.
struct Bracket
{
    bool inFrom = false;
    /// Of a call such as extract(year FROM day), whose FROM names no table.
    bool isCall = false;
    /// The name of the WITH query that it holds, if it holds one.
    QString defines;
    /// The WITH queries that are complete at this level, and so hide a table of the same name.
    QSet<QString> hidden;
};

/// The name in `name AS (` or `name AS MATERIALIZED (`, where `open` is that bracket.
QString queryNamedBefore(const QList<SqlToken> &tokens, qsizetype open)
{
    qsizetype at = open - 1;
    while (at > 0 && isAnyOf(tokens[at], u"materialized not"_s))
        --at;
    return at > 0 && tokens[at].is(u"as") && tokens[at - 1].isName() ? tokens[at - 1].value.toLower()
                                                                     : QString();
}

/// The names that stand after FROM or JOIN, or after a comma in such a clause.
QSet<QString> namesInSql(const QString &code)
{
    const QList<SqlToken> tokens = sqlTokensWithoutComments(code);
    QSet<QString> names;
    QList<Bracket> brackets(1);
    bool expectsTable = false;
    for (qsizetype index = 0; index < tokens.size(); ++index) {
        const SqlToken &token = tokens[index];
        const bool isQualifier = index + 1 < tokens.size() && tokens[index + 1].is(u".");
        if (expectsTable && !isQualifier && token.kind != SqlToken::Kind::Symbol &&
            !brackets.last().hidden.contains(token.value.toLower()))
            names << token.value.toLower();

        const bool compares =
            index > 1 && tokens[index - 1].is(u"distinct") && isAnyOf(tokens[index - 2], u"is not"_s);
        const bool opensFrom = isAnyOf(token, u"from join pivot unpivot describe summarize show table"_s) &&
                               !compares && !brackets.last().isCall;
        if (token.is(u"(")) {
            const bool isCall = index > 0 && isAnyOf(tokens[index - 1], u"extract substring trim overlay"_s);
            brackets.append({expectsTable, isCall, queryNamedBefore(tokens, index), brackets.last().hidden});
        } else if (token.is(u")") && brackets.size() > 1) {
            const QString defined = brackets.takeLast().defines;
            brackets.last().hidden << defined;
        } else if (opensFrom || isAnyOf(token, u"select where group having order window qualify limit"_s)) {
            brackets.last().inFrom = opensFrom;
        }
        expectsTable = opensFrom || (token.is(u",") && brackets.last().inFrom) ||
                       (expectsTable && (token.is(u"(") || token.is(u".") || isQualifier));
    }
    return names;
}

/// The variables, without attributes, comments and plain strings. An f-string can hold code.
QSet<QString> namesInPython(const QString &code)
{
    static const QRegularExpression token(
        uR"re((?<format>\b(?:[fF][rR]?|[rR][fF]))?(?<text>"""[\s\S]*?"""|'''[\s\S]*?'''|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')|#[^\n]*|\.\s*\w+|(?<name>\w+))re"_s,
        QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression field(u"\\{[^{}]*\\}"_s);
    QSet<QString> names;
    for (const QRegularExpressionMatch &match : token.globalMatch(code)) {
        names << match.captured(u"name");
        if (!match.hasCaptured(u"format"))
            continue;
        for (const QRegularExpressionMatch &inner : field.globalMatch(match.captured(u"text")))
            names += namesInPython(inner.captured());
    }
    return names;
}
} // namespace

Tables tablesReadBy(const QString &code, Language language, const Tables &tables)
{
    static const QRegularExpression assignsDf(u"^df\\s*=(?!=|.*\\bdf\\b)"_s,
                                              QRegularExpression::MultilineOption);
    const bool isSql = language == Language::Sql;
    QSet<QString> names = isSql ? namesInSql(code) : namesInPython(code);
    // In Python the first table is also df, unless the code gives that name to something else.
    if (!isSql && !tables.isEmpty() && names.contains(u"df"_s) && !code.contains(assignsDf))
        names << tables.first().name;
    Tables read = tables;
    read.removeIf(
        [&](const Table &table) { return !names.contains(isSql ? table.name.toLower() : table.name); });
    return read;
}

} // namespace rowan
