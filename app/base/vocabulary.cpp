#include "base/vocabulary.h"

namespace rowan {

QStringList wordsOfName(const QString &name)
{
    QStringList words;
    QChar previous;
    for (const QChar letter : name) {
        if (letter.isLetter() && (!previous.isLetter() || (previous.isLower() && letter.isUpper())))
            words.emplace_back();
        if (letter.isLetter())
            words.last() += letter.toLower();
        previous = letter;
    }
    return words;
}

Vocabulary::Vocabulary(QStringView words)
{
    for (const QStringView word : words.split(u' ', Qt::SkipEmptyParts)) {
        if (word.startsWith(u'*'))
            m_endings << word.mid(1).toString();
        else if (word[0].script() == QChar::Script_Han)
            m_anywhere << word.toString();
        else
            m_whole << word.toString();
    }
}

bool Vocabulary::has(const QString &word) const
{
    return m_whole.contains(word) ||
           std::ranges::any_of(m_endings, [&word](const QString &ending) { return word.endsWith(ending); }) ||
           std::ranges::any_of(m_anywhere, [&word](const QString &part) { return word.contains(part); });
}

bool Vocabulary::foundIn(const QStringList &words) const
{
    return std::ranges::any_of(words, [this](const QString &word) { return has(word); });
}

} // namespace rowan
