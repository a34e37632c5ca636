#include "llm/catalogue.h"

#include "base/paths.h"
#include "llm/names.h"
#include "platform/files.h"

#include <QFile>

namespace rowan {

ROWAN_JSON(ServiceFacts::LongPrompts, above, input, output)
ROWAN_JSON(ServiceFacts, title, protocol, address, addressVariable, keyVariables, keyAddress, model, fields,
           limitField, thinkingTokens, stallSeconds, sharedLimits, free, input, cached, output,
           cacheWriteFactor, longPrompts, contextTokens, download, bytes)

namespace {
QStringList keysOf(const Json &object)
{
    QStringList keys;
    for (const auto &item : object.items())
        keys << fromUtf8(item.key());
    return keys;
}
} // namespace

QString Catalogue::userFile()
{
    return paths::settings() + u"/models.json"_s;
}

Result<Catalogue> Catalogue::load()
{
    static const Json builtIn = parseJson(resourceText(u"models.json"_s).toUtf8());
    Catalogue catalogue;
    catalogue.m_services = builtIn;
    if (!QFile::exists(userFile()))
        return catalogue;
    const QByteArray text = TRY(readFile(userFile(), 4'000'000));
    QString place;
    try {
        if (!text.trimmed().isEmpty())
            catalogue.m_services.update(Json::parse(text.begin(), text.end(), nullptr, true, true), true);
        for (const QString &service : catalogue.services()) {
            for (const QString &model : QStringList{{}} + catalogue.models(service)) {
                place = (service + u' ' + model).trimmed() + u": "_s;
                catalogue.entry(service, model).get<ServiceFacts>();
            }
        }
    } catch (const Json::exception &error) {
        return fail(Tr::tr("%1 cannot be used: %2.")
                        .arg(userFile(), place + fromUtf8(error.what()).section(u"] "_s, 1)),
                    Tr::tr("Correct or delete that file."));
    }
    return catalogue;
}

QStringList Catalogue::services() const
{
    return keysOf(m_services);
}

QStringList Catalogue::models(const QString &service) const
{
    return keysOf(member(member(m_services, qUtf8Printable(service)), "models"));
}

Json Catalogue::entry(const QString &service, const QString &model) const
{
    Json merged = member(m_services, qUtf8Printable(service));
    // Ollama's "gpt-oss:20b" is a size of "gpt-oss". Elsewhere a tag such as ":free" changes the price.
    QStringList names{model};
    if (textAt(merged, "protocol") == protocolName::ollama)
        names.prepend(model.section(u':', 0, 0));
    for (const QString &name : std::as_const(names)) {
        if (const Json own = member(member(merged, "models"), qUtf8Printable(name)); !own.is_null())
            merged.update(own, true);
    }
    return merged;
}

ServiceFacts Catalogue::facts(const QString &service, const QString &model) const
{
    return fromJson<ServiceFacts>(entry(service, model)).value_or(ServiceFacts());
}

} // namespace rowan
