#pragma once

#include "base/text.h"

#include <QStringList>

#include <unordered_map>

namespace rowan {

/// Whether a column lists countries, by its name or else by its first values.
bool listsCountries(const QString &name, const std::vector<std::string_view> &values);

/// Tells groups such as World and Euro area from the countries that statistics list them among.
class CountryGroups
{
public:
    bool isGroup(std::string_view name);
    bool sawBothKinds() const { return m_sawGroup && m_sawCountry; }

private:
    struct Hash : std::hash<std::string_view>
    {
        using is_transparent = void; // NOLINT(readability-identifier-naming): the library names it.
    };

    std::unordered_map<std::string, bool, Hash, std::equal_to<>> m_known;
    bool m_sawGroup = false;
    bool m_sawCountry = false;
};

} // namespace rowan
