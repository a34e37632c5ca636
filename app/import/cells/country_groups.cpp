#include "import/cells/country_groups.h"

#include "base/vocabulary.h"
#include "import/cells/words.h"

#include <QLocale>
#include <QRegularExpression>

namespace rowan {

namespace {
bool namesGroup(std::string_view name)
{
    // The World Bank's and Eurostat's codes.
    static const WordSet codes(
        "WLD AFE AFW ARB CEB CSS EAP EAR EAS ECA ECS EMU EUU FCS HIC HPC IBD IBT IDA IDB IDX INX LAC LCN LDC LIC LMC LMY LTE MEA MIC MNA "
        "NAC NOC OEC OED OSS PRE PSS PST SAS SSA SSF SST TEA TEC TLA TMN TSA TSS UMC OWID_WRL EEA EFTA");
    static const QRegularExpression group(
        uR"(^(?:(?:the )?world|global|welt|mundo|monde|世界|全球|arab world|rest of (?:the )?world|euro ?(?:area|zone|raum)|european union|europäische union|união europeia|欧盟|欧元区|)"
        R"(e[ua][- _]?\d\d|eu$|ea$|oecd|non-oecd|g7|g20|brics|asean|opec|mercosu[rl]|cee/cis|commonwealth of independent states)(?![\pL])|)"
        R"(^(?!south africa)(?:(?:north|south|east|west|central|middle|latin|sub-saharan|northern|southern|eastern|western|and|the|&)[ -]*)*)"
        R"((?:africa|afrika|áfrica|americas?|américas?|amerika|asia|asien|ásia|europe|europa|oceania|caribbean|middle east|非洲|亚洲|欧洲)(?![\pL])|)"
        R"(\b(?:high|low|middle)[- ]income|\b(?:countries|economies|small states|situations|dividend|ibrd|ida (?:total|only|blend|&))\b|^not classified$|^australia (?:and|&) new zealand)"_s,
        QRegularExpression::CaseInsensitiveOption);
    return codes.contains(name) ||
           (name.size() < 120 && !name.starts_with("Caribbean Neth") && fromUtf8(name).contains(group));
}
} // namespace

bool listsCountries(const QString &name, const std::vector<std::string_view> &values)
{
    static const Vocabulary surely(u"country countries nation economy geo land staat país pais pays 国家");
    if (surely.foundIn(name))
        return true;
    static const auto countries = [] {
        std::unordered_set<std::string> names;
        for (int territory = QLocale::AnyTerritory + 1; territory <= QLocale::LastTerritory; ++territory)
            names.insert(QLocale::territoryToString(QLocale::Territory(territory)).toStdString());
        return names;
    }();
    const std::unordered_set<std::string_view> distinct(values.begin(), values.end());
    const auto known = size_t(std::ranges::count_if(distinct, [](std::string_view value) {
        return countries.contains(std::string(value)) && !namesGroup(value);
    }));
    // A long panel shows only its first country or two.
    static const Vocabulary perhaps(u"entity location area territory");
    return known * 3 >= distinct.size() && known >= (perhaps.foundIn(name) ? 1 : 3);
}

bool CountryGroups::isGroup(std::string_view name)
{
    // Past so many names the column is not one of countries after all.
    constexpr size_t mostNames = 2000;
    if (const auto known = m_known.find(name); known != m_known.end())
        return known->second;
    if (name.empty() || m_known.size() == mostNames)
        return false;
    const bool group = namesGroup(name);
    (group ? m_sawGroup : m_sawCountry) = true;
    return m_known.emplace(name, group).first->second;
}

} // namespace rowan
