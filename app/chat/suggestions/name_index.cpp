#include "chat/suggestions/name_index.h"

#include "chat/history/archive.h"
#include "chat/typed_sql.h"
#include "sql/quoting.h"

namespace rowan {

namespace {
constexpr qsizetype mostCompletions = 6;
constexpr qsizetype longestFragment = 40;

/// Chinese puts no space between words, so each character counts as one.
QString wordsOf(const QString &text)
{
    static const QRegularExpression boundary(
        u"(?<=\\p{Ll})(?=\\p{Lu})|[^\\p{L}\\p{M}\\p{N}]+|(?<=[\\p{L}\\p{N}])(?=\\p{Han})"_s);
    return searchable((u' ' + text).replace(boundary, u" "_s));
}

bool startsWord(const QString &text, qsizetype at)
{
    const auto inWord = [](QChar c) { return c.isLetterOrNumber() || c == u'_'; };
    return inWord(text[at]) && (at == 0 || !inWord(text[at - 1]) || text[at].script() == QChar::Script_Han ||
                                text[at - 1].script() == QChar::Script_Han);
}
} // namespace

NameIndex::NameIndex(Tables tables) : m_tables(std::move(tables))
{
    QSet<QString> seen;
    const auto add = [&](const QString &name, std::optional<ColumnType> type) {
        if (!seen.contains(name))
            m_entries.append({wordsOf(name), {name, type}});
        seen << name;
    };
    for (const Table &table : std::as_const(m_tables)) {
        for (const Column &column : table.columns)
            add(column.name, column.type);
    }
    for (const Table &table : std::as_const(m_tables))
        add(table.name, std::nullopt);
}

QList<NameIndex::Completion> NameIndex::matching(const QString &fragment) const
{
    const QString words = wordsOf(fragment);
    // Fewer letters would match at every other word of a sentence.
    const qsizetype letters =
        fragment[0].script() == QChar::Script_Han ? 2 * fragment.size() : fragment.size();
    if (letters < 2)
        return {};
    QList<Completion> first;
    QList<Completion> inner;
    for (const Entry &entry : m_entries) {
        if (entry.words.startsWith(words))
            first << entry.completion;
        else if (letters >= 3 && entry.words.contains(words))
            inner << entry.completion;
    }
    return first + inner;
}

QList<NameIndex::Completion> NameIndex::complete(const QString &typed) const
{
    for (qsizetype start = std::max<qsizetype>(typed.size() - longestFragment, 0); start < typed.size();
         ++start) {
        const QString fragment = typed.mid(start);
        // A comma or a bracket has ended the name, unless one has it too.
        const bool open =
            fragment.back().isLetterOrNumber() || fragment.back() == u'_' || fragment.back() == u' ';
        QList<Completion> found = open && startsWord(typed, start) ? matching(fragment) : QList<Completion>();
        if (found.isEmpty())
            continue;
        const bool sql =
            looksLikeSql(typed.left(start).remove(u'"') + u" x from "_s + m_tables.first().name, m_tables);
        const bool quoted = typed.left(start).endsWith(u'"');
        for (Completion &completion : found) {
            completion.text = !sql ? completion.name : (quoted ? quoteName : readableName)(completion.name);
            completion.replaced = fragment.size() + int(sql && quoted);
        }
        found.removeIf([&fragment](const Completion &completion) { return completion.text == fragment; });
        return found.mid(0, mostCompletions);
    }
    return {};
}

} // namespace rowan
