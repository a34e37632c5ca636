#include "llm/configuration.h"

#include "base/settings.h"
#include "llm/keys.h"
#include "llm/local/installation.h"
#include "llm/names.h"

#include <QFileInfo>

namespace rowan {

namespace {
QString groupOf(qsizetype index)
{
    return index == 0 ? u"model/"_s : u"fallback%1/"_s.arg(index);
}

/// An address alone means the OpenAI dialect, with what the catalogue knows of that address.
QString providerAt(const Catalogue &catalogue, const QString &baseUrl)
{
    for (const QString &name : catalogue.services()) {
        if (const ServiceFacts facts = catalogue.facts(name);
            facts.address == baseUrl && facts.protocol == protocolName::openAi)
            return name;
    }
    return Connection().provider;
}

Result<Connection> atAddress(const Catalogue &catalogue, const QString &typed)
{
    const QString address = TRY(normalizedBaseUrl(typed));
    return Connection{.baseUrl = address, .provider = providerAt(catalogue, address)};
}

Result<Connection> named(const Catalogue &catalogue, const ModelChoice &choice, const Connections &saved,
                         const QList<Variables> &sources)
{
    if (!catalogue.services().contains(choice.provider))
        return fail(Tr::tr("--%1 takes one of: %2.").arg(u"provider"_s, catalogue.services().join(u", ")));
    const ServiceFacts facts = catalogue.facts(choice.provider);
    Connection connection{.baseUrl = facts.address, .provider = choice.provider};
    if (connection.isLocal())
        return local::connection(catalogue);
    const auto moved = std::ranges::find_if(sources, [&facts](const Variables &source) {
        return !source.value(facts.addressVariable).isEmpty();
    });
    const auto known = std::ranges::find(saved, choice.provider, &Connection::provider);
    if (!choice.baseUrl.isEmpty())
        connection.baseUrl = TRY(normalizedBaseUrl(choice.baseUrl, facts.protocol));
    else if (moved != sources.end())
        connection.baseUrl = TRY(moved->addressOf(facts));
    else if (known != saved.end())
        connection.baseUrl = known->baseUrl;
    if (!connection.isSet())
        return fail(Tr::tr("Give the service's address with --base-url."));
    return connection;
}

/// The service that the choice or the variables call for; not set if they leave it to the saved list.
Result<Connection> chosenService(const Catalogue &catalogue, const ModelChoice &choice,
                                 const Connections &saved, const QList<Variables> &sources)
{
    if (!choice.provider.isEmpty())
        return named(catalogue, choice, saved, sources);
    if (!choice.baseUrl.isEmpty())
        return atAddress(catalogue, choice.baseUrl);
    if (choice.models.value(0).endsWith(u".gguf") && QFileInfo::exists(choice.models.first()))
        return named(catalogue, {serviceName::local}, saved, sources);
    for (const Variables &source : sources) {
        if (const QString address = source.value(u"OPENAI_BASE_URL"_s); !address.isEmpty())
            return atAddress(catalogue, address);
    }
    // A key that happens to be in the environment does not override what was saved.
    if (!saved.isEmpty())
        return Connection();
    for (const Variables &source : sources) {
        for (const QString &name : catalogue.services()) {
            const QString address = source.addressOf(catalogue.facts(name)).value_or(QString());
            if (!address.isEmpty() && !source.keysFor(catalogue, address).isEmpty())
                return Connection{.baseUrl = address, .provider = name};
        }
    }
    return Connection();
}

Connections withSaved(const Connection &chosen, const Connections &saved)
{
    if (!chosen.isSet())
        return saved;
    const auto known = std::ranges::find(saved, chosen.baseUrl, &Connection::baseUrl);
    if (known == saved.end())
        return {chosen};
    return {{chosen.baseUrl, known->model, known->sharing, {}, chosen.provider}};
}
} // namespace

Result<Connections> configuredConnections(const ModelChoice &choice)
{
    const Catalogue catalogue = TRY(Catalogue::load());
    const Connections saved = savedConnections(catalogue);
    const Variables flagged = choice.envFile.isEmpty() ? Variables() : TRY(Variables::ofFile(choice.envFile));
    const QList<Variables> sources = QList<Variables>{flagged} + TRY(Variables::usual());
    Connections connections = withSaved(TRY(chosenService(catalogue, choice, saved, sources)), saved);
    if (connections.isEmpty())
        return connections;

    Connection first = connections.first();
    for (const Variables &source : sources | std::views::reverse) {
        const QString model = source.value(u"OPENAI_MODEL"_s);
        if (!model.isEmpty() &&
            (source.addressOf(catalogue.facts(serviceName::openAi)) == first.baseUrl ||
             (first.model.isEmpty() && first.provider == providerAt(catalogue, first.baseUrl))))
            connections.first().model = model;
    }
    if (!choice.models.isEmpty())
        connections.clear();
    for (const QString &model : choice.models) {
        first.model = first.isLocal() ? local::connection(catalogue, model).model : model;
        connections.append(first);
    }
    for (Connection &connection : connections) {
        if (connection.model.isEmpty())
            connection.model = catalogue.facts(connection.provider).model;
        if (!connection.isLocal())
            connection.keys = flagged.keysFor(catalogue, connection.baseUrl);
        // The flag speaks of the first service. It can only lower what the others were allowed.
        if (choice.sharing)
            connection.sharing = connection.baseUrl == first.baseUrl
                                     ? *choice.sharing
                                     : std::min(connection.sharing, *choice.sharing);
    }
    return connections;
}

Connections savedConnections(const Catalogue &catalogue)
{
    Connections connections;
    while (true) {
        const auto value = [&](QStringView name) {
            return setting(groupOf(connections.size()) + name).toString();
        };
        Connection connection{value(u"address"),
                              value(u"name"),
                              sharingFromName(value(u"sharing")).value_or(Sharing::Schema),
                              {},
                              value(u"provider")};
        if (!connection.isSet())
            return connections;
        if (connection.provider.isEmpty())
            connection.provider = providerAt(catalogue, connection.baseUrl);
        connections.append(connection);
    }
}

Result<> saveConnections(const Connections &connections)
{
    QVariantMap values;
    for (qsizetype index = 0; index < connections.size() || setting(groupOf(index) + u"address"_s).isValid();
         ++index) {
        const Connection connection = connections.value(index);
        for (const auto &[name, value] : {std::pair{u"provider"_s, connection.provider},
                                          {u"address"_s, connection.baseUrl},
                                          {u"name"_s, connection.model},
                                          {u"sharing"_s, sharingName(connection.sharing)}})
            values[groupOf(index) + name] = connection.isSet() ? value : QVariant();
    }
    return saveSettings(values);
}

SpendingCaps savedCaps()
{
    return {setting(u"spending/question"_s, SpendingCaps().question).toDouble(),
            setting(u"spending/month"_s, SpendingCaps().month).toDouble()};
}

Result<> saveCaps(const SpendingCaps &caps)
{
    return saveSettings({{u"spending/question"_s, caps.question}, {u"spending/month"_s, caps.month}});
}

} // namespace rowan
