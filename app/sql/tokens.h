#pragma once

#include <QList>
#include <QString>

namespace rowan {

struct SqlToken
{
    enum class Kind { Word, QuotedName, Text, Number, Symbol, Comment };

    Kind kind;
    qsizetype start;
    qsizetype length;
    /// Without its quotes.
    QString value;

    bool is(QStringView text) const
    {
        return (kind == Kind::Word || kind == Kind::Symbol) && value.compare(text, Qt::CaseInsensitive) == 0;
    }
    bool isName() const { return kind == Kind::Word || kind == Kind::QuotedName; }
};

/// Splits SQL by DuckDB's rules for quotes and comments. An unclosed quote runs to the end.
QList<SqlToken> sqlTokens(const QString &sql);
QList<SqlToken> sqlTokensWithoutComments(const QString &sql);

} // namespace rowan
