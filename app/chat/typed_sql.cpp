#include "chat/typed_sql.h"

#include "sql/tokens.h"

#include <QRegularExpression>

namespace rowan {

bool looksLikeSql(const QString &text, const Tables &tables)
{
    static const QRegularExpression opening(
        u"^\\(*\\s*(select|with|from|pivot|unpivot|describe|summarize)\\b"_s,
        QRegularExpression::CaseInsensitiveOption);
    const QList<SqlToken> tokens = sqlTokensWithoutComments(text);
    const QString code = tokens.isEmpty() ? QString() : text.mid(tokens.first().start).trimmed();
    // These are SQL too, and get the refusal that says why.
    static const QRegularExpression writing(
        u"^(delete from|insert into|update \\S+ set|(drop|create|alter) (table|view))\\b"_s,
        QRegularExpression::CaseInsensitiveOption);
    if (code.contains(writing) && std::ranges::any_of(tokens.mid(0, 3), [&tables](const SqlToken &token) {
            return findTable(tables, token.value);
        }))
        return true;
    const QString keyword = opening.match(code).captured(1);
    if (keyword.isEmpty() || code.endsWith(u'?'))
        return false;
    // "Select the best region from sales" and "Summarize sales" are English.
    static const QRegularExpression english(
        u"^\\w+ (the|all|only|a|an|this|these|my|what|which|how)\\b(?! \\*| as ?\\()"_s,
        QRegularExpression::CaseInsensitiveOption);
    if (keyword == keyword.toUpper())
        return true;
    if (code.contains(english) || keyword.compare(u"summarize", Qt::CaseInsensitive) == 0 ||
        keyword.compare(u"describe", Qt::CaseInsensitive) == 0)
        return false;
    for (qsizetype index = 1; index < tokens.size(); ++index) {
        const bool afterFrom = tokens[index - 1].is(u"from") || tokens[index - 1].is(u"pivot") ||
                               tokens[index - 1].is(u"unpivot");
        if (afterFrom && (findTable(tables, tokens[index].value) || tokens[index].is(u"(")) &&
            (keyword[0].isLower() || tokens[0].is(u"select") || code.contains(u'(')))
            return true;
    }
    return tokens[0].is(u"select") && code.contains(u'*');
}

} // namespace rowan
