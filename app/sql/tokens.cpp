#include "sql/tokens.h"

#include "base/text.h"

#include <QRegularExpression>

namespace rowan {

QList<SqlToken> sqlTokens(const QString &sql)
{
    static const QRegularExpression token(uR"re(
          (?<comment> --[^\n\r]* | (?<block> /\* (?: [^*/]++ | \*(?!/) | /(?!\*) | (?&block) )*+ (?: \*/ | \z ) ) )
        | [eE]' (?<escaped> (?: [^'\\]++ | \\. | '' )*+ ) '?
        | ' (?<text> (?: [^']++ | '' )*+ ) '?
        | (?<tag> \$ (?: [\p{L}_]\w* )? \$ ) (?<dollar> .*? ) (?: \k<tag> | \z )
        | " (?<name> (?: [^"]++ | "" )*+ ) "?
        | (?<number> (?: [0-9][0-9_]* \.? [0-9]* | \.[0-9]+ ) (?: [eE][-+]?[0-9]+ )? )
        | (?<word> (?: [\w$] | [^\x00-\x7f\s\p{Cf}] )+ )
        | [^\s\p{Cf}] )re"_s,
                                          QRegularExpression::ExtendedPatternSyntaxOption |
                                              QRegularExpression::DotMatchesEverythingOption |
                                              QRegularExpression::UseUnicodePropertiesOption);
    using Kind = SqlToken::Kind;
    QList<SqlToken> tokens;
    for (const QRegularExpressionMatch &match : token.globalMatch(sql)) {
        SqlToken found{Kind::Symbol, match.capturedStart(), match.capturedLength(), match.captured()};
        if (match.hasCaptured(u"comment")) {
            found.kind = Kind::Comment;
        } else if (match.hasCaptured(u"number")) {
            found.kind = Kind::Number;
        } else if (match.hasCaptured(u"word")) {
            found.kind = Kind::Word;
        } else if (match.hasCaptured(u"name")) {
            found.kind = Kind::QuotedName;
            found.value = match.captured(u"name").replace(u"\"\""_s, u"\""_s);
        } else if (match.hasCaptured(u"dollar")) {
            found.kind = Kind::Text;
            found.value = match.captured(u"dollar");
        } else if (match.hasCaptured(u"text") || match.hasCaptured(u"escaped")) {
            found.kind = Kind::Text;
            found.value = (match.captured(u"text") + match.captured(u"escaped")).replace(u"''"_s, u"'"_s);
        }
        tokens.append(found);
    }
    return tokens;
}

QList<SqlToken> sqlTokensWithoutComments(const QString &sql)
{
    QList<SqlToken> tokens = sqlTokens(sql);
    tokens.removeIf([](const SqlToken &token) { return token.kind == SqlToken::Kind::Comment; });
    return tokens;
}

} // namespace rowan
