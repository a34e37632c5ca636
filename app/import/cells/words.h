#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_set>

/// Small tests on a cell's UTF-8 bytes.
namespace rowan {

inline bool isDigit(char c)
{
    return c >= '0' && c <= '9';
}

inline bool isLetter(char c)
{
    return (c | 32) >= 'a' && (c | 32) <= 'z';
}

inline bool takePrefix(std::string_view &text, std::string_view prefix)
{
    const bool found = text.starts_with(prefix);
    text.remove_prefix(found ? prefix.size() : 0);
    return found;
}

inline bool takeSuffix(std::string_view &text, std::string_view suffix)
{
    const bool found = text.ends_with(suffix);
    text.remove_suffix(found ? suffix.size() : 0);
    return found;
}

std::string_view trimmedSlowly(std::string_view text);

/// Without spaces, control characters and no-break spaces at either end.
inline std::string_view trimmed(std::string_view text)
{
    // As signed bytes, everything outside ASCII compares as small too.
    const bool clean = !text.empty() && static_cast<signed char>(text.front()) > ' ' &&
                       static_cast<signed char>(text.back()) > ' ';
    return clean ? text : trimmedSlowly(text);
}

std::string asciiLower(std::string_view text);

/// The words of a string literal, split at `separator`.
class WordSet
{
public:
    explicit WordSet(std::string_view words, char separator = ' ');
    bool contains(std::string_view word) const { return m_words.contains(word); }

private:
    std::unordered_set<std::string_view> m_words;
};

/// "n/a", "-", "#DIV/0!" and their kin.
bool isMissingMarker(std::string_view text);
std::optional<bool> scanBoolean(std::string_view text);

} // namespace rowan
