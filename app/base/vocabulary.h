#pragma once

#include "base/text.h"

#include <QSet>
#include <QStringList>

namespace rowan {

/// The words of a name, in lower case: "netAmount_2" has net and amount.
QStringList wordsOfName(const QString &name);

/// Words to look for in names. One that starts with "*" may also end a compound, as German builds them.
/// Chinese and Japanese ones may stand anywhere.
class Vocabulary
{
public:
    /// Separated by spaces.
    explicit Vocabulary(QStringView words);

    bool has(const QString &word) const;
    bool foundIn(const QStringList &words) const;
    bool foundIn(const QString &name) const { return foundIn(wordsOfName(name)); }

private:
    QSet<QString> m_whole;
    QStringList m_endings;
    QStringList m_anywhere;
};

} // namespace rowan
