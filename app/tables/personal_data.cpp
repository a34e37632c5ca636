#include "tables/personal_data.h"

namespace rowan {

namespace {
struct Vocabulary
{
    QSet<QString> kinds;
    QSet<QString> personal;
    /// Words such as "name", which take their sense from the word before.
    QSet<QString> labels;
    /// Further words that are usual in headers.
    QSet<QString> fields;
    QSet<QString> plainValues;
    /// Words that labels are often made of, and names seldom.
    QSet<QString> ordinaryWords;
    QSet<QString> names;
    QSet<QString> chineseFamilyNames;
};

const Vocabulary &vocabulary()
{
    static const Vocabulary loaded = [] {
        const Json lists = parseJson(resourceText(u"personal-data.json"_s).toUtf8());
        const auto set = [&lists](const char *key) {
            const QStringList words = textsAt(lists, key);
            return QSet<QString>(words.begin(), words.end());
        };
        return Vocabulary{set("kinds"),       set("personal"),      set("labels"), set("fields"),
                          set("plainValues"), set("ordinaryWords"), set("names"),  set("chineseFamilyNames")};
    }();
    return loaded;
}

QStringList foldedWords(const QString &text)
{
    static const QRegularExpression boundary(u"(?<=\\p{Ll})(?=\\p{Lu})|[^\\p{L}\\p{M}]+"_s);
    // German and Chinese join "name" to the word that it qualifies.
    static const QRegularExpression joinedName(
        u"(?<=\\p{L}{4})(?<!first|last|user|nick|fore|full|nach)name$|名称$"_s);
    QStringList words = QString(text).replace(joinedName, u" name"_s).split(boundary, Qt::SkipEmptyParts);
    for (QString &word : words)
        word = searchable(word).replace(u'ß', u"ss"_s);
    return words;
}

/// Also in the plural, or as the end of a compound such as "Kundengruppe".
bool isAmong(const QString &word, const QSet<QString> &known)
{
    if (known.contains(word) || (word.endsWith(u's') && known.contains(word.chopped(1))) ||
        (word.endsWith(u"ies") && known.contains(word.chopped(3) + u'y')))
        return true;
    // Shorter endings match by chance, as "sport" does in "passport". Chinese has no spaces, and short words.
    const qsizetype shortest = word.back().script() == QChar::Script_Han ? 2 : 6;
    for (qsizetype length = shortest; length < word.size(); ++length) {
        if (known.contains(word.last(length)))
            return true;
    }
    return false;
}

HeaderSense senseOfWord(const QString &word)
{
    if (isAmong(word, vocabulary().personal))
        return HeaderSense::Personal;
    return isAmong(word, vocabulary().kinds) ? HeaderSense::Kind : HeaderSense::Unknown;
}

/// The word that says what the header is about: the last, or the one before "of".
QStringList wordsUpToTheHead(const QString &header)
{
    static const QStringList connectives = u"of de do da"_s.split(u' ');
    QStringList words = foldedWords(header);
    const auto connective = std::ranges::find_first_of(words, connectives);
    if (connective != words.begin())
        words.erase(connective, words.end());
    return words;
}

/// "Shipped", "In transit", "Q1" and "18-24", but not a bare "Volkov", which nothing tells from any other
/// name.
bool readsLikeALabel(const QString &text)
{
    static const QRegularExpression shortCode(
        uR"(^(\p{L}|(\p{L}+ |\p{L}{1,2}|[<>])?\d{1,3}(\P{N}{1,4}\d{1,3})?(\+| ?\p{L}+)?)$)"_s);
    static const QRegularExpression ending(
        u"^.{3,}(ed|ing|tion|sion|ive|ity|ment|ure|able|ible|ous|ical|ional|ful|less|ung|keit|cao|dade)$"_s);
    return text.trimmed().contains(shortCode) ||
           std::ranges::any_of(foldedWords(text), [](const QString &word) {
               return word.contains(ending) || vocabulary().ordinaryWords.contains(word) ||
                      vocabulary().plainValues.contains(word) || isAmong(word, vocabulary().kinds);
           });
}

/// A common name with another capitalised word after it, anywhere in the text.
bool holdsFullName(const QString &text)
{
    static const QRegularExpression pair(uR"((\p{Lu}\p{Ll}+)(?= (\p{Lu}[\p{Ll}']+)))"_s);
    for (const QRegularExpressionMatch &words : pair.globalMatch(text)) {
        if (hasCommonName(words.captured(1)) && !readsLikeALabel(words.captured(2)))
            return true;
    }
    return false;
}

double shareOf(const QStringList &values, bool (*test)(const QString &))
{
    return double(std::ranges::count_if(values, test)) / double(std::max<qsizetype>(values.size(), 1));
}
} // namespace

HeaderSense senseOfColumn(const Table &table, int column)
{
    const QString &header = table.columns[column].name;
    if (table.columnsNamedByData.contains(header))
        return HeaderSense::Unknown;
    QStringList words = wordsUpToTheHead(header);
    const bool labels = !words.isEmpty() && vocabulary().labels.contains(words.last());
    if (!labels)
        return words.isEmpty() ? HeaderSense::Unknown : senseOfWord(words.last());
    // "product name" and "nome do produto" name a kind. A bare "name" is that of whatever the table lists.
    words = foldedWords(header);
    words.removeIf([](const QString &word) { return vocabulary().labels.contains(word); });
    if (words.isEmpty())
        words = foldedWords(table.title);
    const HeaderSense sense = words.isEmpty() ? HeaderSense::Unknown : senseOfWord(words.last());
    // A "result code" may be a label, but any other name or number is somebody's.
    return sense == HeaderSense::Unknown && !header.endsWith(u"code", Qt::CaseInsensitive)
               ? HeaderSense::Personal
               : sense;
}

bool hasHeaderWord(const QString &text)
{
    return std::ranges::any_of(foldedWords(text), [](const QString &word) {
        return senseOfWord(word) != HeaderSense::Unknown || isAmong(word, vocabulary().labels) ||
               isAmong(word, vocabulary().fields);
    });
}

bool mayListPeople(const Table &table)
{
    const QStringList title = foldedWords(table.title);
    if (!title.isEmpty() && senseOfWord(title.last()) != HeaderSense::Unknown)
        return senseOfWord(title.last()) == HeaderSense::Personal;
    for (int column = 0; column < table.columns.size(); ++column) {
        if (senseOfColumn(table, column) == HeaderSense::Personal)
            return true;
    }
    return false;
}

bool isPersonalText(const QString &text)
{
    static const QRegularExpression address(
        uR"(\S@\S+\.\w|://|\bwww\.|(?:\d[ ().\-/]{0,2}){7}|^\d+\w?,? +\p{L}{2,}.* \p{L}+\.?(,|$)|)"
        R"(\d.*\b(street|st|road|rd|avenue|ave|lane|ln|drive|dr|boulevard|blvd|way|court|square|apt|suite)\b|)"
        R"(^(flat|apt|apartment|p\.?o\.? box) \d|)"
        R"((stra(ß|ss|a)[et]|laan|gatan|vej|str\.|weg|gasse|platz|allee|\b(rua|rue|avenida|av\.|calle|via)\b).*\d|[路街].*号)"_s,
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
    // "10 to 19 years" begins like "10 Downing Street".
    static const QRegularExpression range(u"^\\d+ ?(to|or|and|bis|a|-|–) "_s);
    static const QRegularExpression sentence(u"\\S+ \\S+ .*[.!?]$|[!?。！？，]"_s);
    constexpr qsizetype longestLabel = 50;
    constexpr qsizetype mostWords = 6;
    const QString simple = text.simplified();
    return (simple.contains(address) && !simple.contains(range)) || simple.size() > longestLabel ||
           simple.count(u' ') >= mostWords || simple.contains(sentence) || holdsFullName(simple);
}

bool hasCommonName(const QString &text)
{
    return std::ranges::any_of(foldedWords(text), [](const QString &word) {
        const bool chinese =
            word.size() >= 2 && word.size() <= 3 && vocabulary().chineseFamilyNames.contains(word.first(1));
        return chinese || vocabulary().names.contains(word);
    });
}

bool holdsLabels(const Table &table, int column, const QStringList &values, qint64 distinct)
{
    const HeaderSense sense = senseOfColumn(table, column);
    const auto isPlain = [](const QString &value) {
        return vocabulary().plainValues.contains(searchable(value).trimmed());
    };
    if (!values.isEmpty() && std::ranges::all_of(values, isPlain))
        return true;
    if (sense == HeaderSense::Personal || shareOf(values, isPersonalText) >= 0.25)
        return false;
    // Places and products are sometimes called after people, but not most of a column.
    if (sense == HeaderSense::Kind)
        return shareOf(values, hasCommonName) < 0.5;
    // With no header to go by, only a few short values that repeat, and read like labels, pass for them.
    constexpr qint64 mostLabels = 50;
    const auto isWordy = [](const QString &value) { return value.simplified().count(u' ') >= 3; };
    return distinct <= mostLabels && distinct * 2 <= table.rowCount &&
           shareOf(values, readsLikeALabel) >= 0.4 && shareOf(values, hasCommonName) < 0.15 &&
           shareOf(values, isWordy) < 0.25;
}

} // namespace rowan
