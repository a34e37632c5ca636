#include "import/cells/words.h"

#include <ranges>

namespace rowan {

std::string_view trimmedSlowly(std::string_view text)
{
    for (size_t before = 0; before != text.size() && !text.empty();) {
        before = text.size();
        while (!text.empty() && static_cast<unsigned char>(text.front()) <= ' ')
            text.remove_prefix(1);
        while (!text.empty() && static_cast<unsigned char>(text.back()) <= ' ')
            text.remove_suffix(1);
        for (const std::string_view space : {"\u00a0", "\u202f", "\u200b", "\ufeff", "\u3000"}) {
            takePrefix(text, space);
            takeSuffix(text, space);
        }
    }
    return text;
}

std::string asciiLower(std::string_view text)
{
    std::string lower(text);
    for (char &c : lower)
        c = isLetter(c) ? char(c | 32) : c;
    return lower;
}

WordSet::WordSet(std::string_view words, char separator)
{
    for (const auto word : std::views::split(words, separator))
        m_words.emplace(word);
}

bool isMissingMarker(std::string_view text)
{
    static const WordSet markers(
        "na|n/a|n.a.|n.a|n/d|n.d.|nd|k.a.|s/d|nan|-nan|nat|<na>|null|(null)|<null>|none|nil|missing|(blank)|\\n|"
        "-|--|---|–|—|−|.|..|...|…|?|:|/|#n/a|#na|#div/0!|#value!|#ref!|#name?|#num!|#null!|#spill!|#calc!|#error!|"
        "#nv|#wert!|#bezug!|#zahl!|#n/d|#valor!|#¡valor!|#¡div/0!|#valeur!|err:502|err:504",
        '|');
    return text.size() <= 15 && markers.contains(asciiLower(text));
}

std::optional<bool> scanBoolean(std::string_view text)
{
    if (text == "true" || text == "TRUE" || text == "True" || text == "WAHR")
        return true;
    if (text == "false" || text == "FALSE" || text == "False" || text == "FALSCH")
        return false;
    return std::nullopt;
}

} // namespace rowan
