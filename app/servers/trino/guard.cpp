#include "servers/trino/guard.h"

#include "servers/trino/client.h"
#include "sql/quoting.h"
#include "sql/tokens.h"

namespace rowan::trino {

namespace {
using Kind = SqlToken::Kind;

std::unexpected<Error> refuse(const QString &reason)
{
    return fail(reason, {}, Error::Kind::Rejected);
}

/// The name of several parts that starts at `index`.
QStringList dottedName(const QList<SqlToken> &tokens, qsizetype index)
{
    QStringList parts{tokens[index].value.toLower()};
    for (; index + 2 < tokens.size() && tokens[index + 1].is(u".") && tokens[index + 2].isName(); index += 2)
        parts << tokens[index + 2].value.toLower();
    return parts;
}

Result<> vetTokens(const QString &sql, const QList<SqlToken> &tokens,
                   const QMap<QString, RemoteTable> &tables)
{
    int depth = 0;
    for (qsizetype index = 0; index < tokens.size(); ++index) {
        const SqlToken &token = tokens[index];
        // Trino would end these elsewhere than Rowan does, and so could be sent text that was never looked
        // at.
        const bool foreign = (token.kind == Kind::Text && sql[token.start] != u'\'') || token.is(u"`");
        depth += int(token.is(u"(")) - int(token.is(u")"));
        if (foreign)
            return refuse(
                Tr::tr("Trino takes texts only in 'single quotes', and names in \"double quotes\"."));
        if (token.is(u";") || depth < 0)
            return refuse(Tr::tr("Only one read-only SELECT query can run. Rowan never changes your data."));
        // A table function can hand any statement to the database behind a catalog.
        if (token.is(u"table"))
            return refuse(Tr::tr("A query can read only the open tables, by name, so this is not allowed:") +
                          u" TABLE()"_s);
        const QStringList path = token.isName() ? dottedName(tokens, index).mid(0, 3) : QStringList();
        if (path.size() == 3 && !std::ranges::contains(tables, path, &RemoteTable::path))
            return refuse(Tr::tr(
                "A query can read only the open tables, by name. For a field of a row, write (table.column).field."));
    }
    return {};
}
} // namespace

Result<QString> vetted(const QString &sql, const QMap<QString, RemoteTable> &tables)
{
    QList<SqlToken> tokens = sqlTokensWithoutComments(sql);
    while (!tokens.isEmpty() && tokens.last().is(u";"))
        tokens.removeLast();
    if (tokens.isEmpty() || tables.isEmpty() ||
        !(tokens[0].is(u"select") || tokens[0].is(u"with") || tokens[0].is(u"(")))
        return refuse(Tr::tr("Only one read-only SELECT query can run. Rowan never changes your data."));
    TRY(vetTokens(sql, tokens, tables));

    // After "WITH name AS (…)", the grammar allows nothing but a query.
    const bool hasWith = tokens[0].is(u"with");
    const bool recursive = hasWith && tokens.size() > 1 && tokens[1].is(u"recursive");
    QStringList names;
    for (const auto &[name, table] : tables.asKeyValueRange()) {
        const bool redefined =
            std::ranges::any_of(tokens | std::views::adjacent<3>, [&name](const auto &three) {
                return std::get<0>(three).value.compare(name, Qt::CaseInsensitive) == 0 &&
                       std::get<1>(three).is(u"as") && std::get<2>(three).is(u"(");
            });
        if (redefined)
            return refuse(Tr::tr("Give the WITH query another name than the table %1.").arg(name));
        names << u"%1 AS (SELECT * FROM %2)"_s.arg(quoteName(name), qualifiedName(table.path));
    }
    QString text =
        (recursive ? u"WITH RECURSIVE "_s : u"WITH "_s) + names.join(u", ") + (hasWith ? u",\n"_s : u"\n"_s);
    // From the tokens alone, since the two read comments differently too.
    qsizetype end = 0;
    for (const SqlToken &token : tokens.mid(int(hasWith) + int(recursive))) {
        text += (token.start > end ? u" "_s : QString()) + sql.mid(token.start, token.length);
        end = token.start + token.length;
    }
    return text;
}

} // namespace rowan::trino
