#include "answer/outcome.h"

namespace rowan {

QString Outcome::plainText() const
{
    QStringList paragraphs;
    for (const AnswerPart &part : parts)
        paragraphs << part.text.plain();
    if (!paragraphs.isEmpty())
        return paragraphs.join(u"\n\n");
    return error ? error->text() : text.plain();
}

bool Outcome::mentions(const QString &name) const
{
    const auto inWord = [](QChar c) { return c.isLetterOrNumber() || c == u'_'; };
    for (const AnswerPart &part : parts) {
        const QString code = u' ' + QString(part.code).replace(u"\"\""_s, u"\""_s) + u' ';
        for (qsizetype at = 0;
             (at = code.indexOf(name, at + 1, Qt::CaseInsensitive)) > 0 && at + name.size() < code.size();) {
            if (!inWord(code[at - 1]) && !inWord(code[at + name.size()]))
                return true;
        }
    }
    return false;
}

Tables Outcome::tablesRead() const
{
    QSet<QString> names;
    for (const AnswerPart &part : parts) {
        for (const Table &table : tablesReadBy(part.code, part.written.language, tables))
            names << table.name;
    }
    Tables read = tables;
    read.removeIf([&names](const Table &table) { return !names.contains(table.name); });
    return read;
}

QStringList Outcome::warnings() const
{
    QStringList messages;
    for (const Check &check : checks) {
        if (check.level == Check::Level::Warning)
            messages << check.message;
    }
    return messages;
}

} // namespace rowan
