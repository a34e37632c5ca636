#include "llm/connection.h"

#include "llm/names.h"
#include "net/http.h"

#include <QHostAddress>

namespace rowan {

QStringList sharingNames()
{
    return {u"schema"_s, u"summary"_s, u"samples"_s};
}

QString sharingName(Sharing sharing)
{
    return sharingNames().at(int(sharing));
}

std::optional<Sharing> sharingFromName(const QString &name)
{
    const qsizetype index = sharingNames().indexOf(name);
    return index < 0 ? std::nullopt : std::optional(Sharing(index));
}

QString Connection::label() const
{
    const QString name = model.section(u'/', -1);
    if (name.endsWith(u".gguf", Qt::CaseInsensitive))
        return name.chopped(5);
    return name.isEmpty() ? QUrl(baseUrl).authority() : name;
}

Result<QString> normalizedBaseUrl(const QString &typed, const QString &protocol)
{
    const bool ollama = protocol == protocolName::ollama;
    const bool bare = !typed.contains(u"://");
    const QString text = (bare ? u"http://"_s : QString()) + typed.trimmed();
    QUrl url = QUrl(text, QUrl::StrictMode).adjusted(QUrl::StripTrailingSlash | QUrl::RemoveFragment);
    if (url.host().isEmpty() || (url.scheme() != u"http" && url.scheme() != u"https") ||
        !url.userInfo().isEmpty())
        return fail(Tr::tr("That is not a service address."),
                    Tr::tr("It looks like %1.").arg(u"https://api.openai.com/v1"_s), Error::Kind::Connection);
    // OLLAMA_HOST is also what its server listens on: often a bare host, and often 0.0.0.0.
    if (ollama && QHostAddress(url.host()) == QHostAddress::AnyIPv4)
        url.setHost(u"localhost"_s);
    if (bare && ollama)
        url.setPort(url.port(11434));
    else if (bare && !isLoopback(text))
        url.setScheme(u"https"_s);

    QString path = url.path() == u"/" ? QString() : url.path();
    if (path.endsWith(u"/chat/completions"))
        path = path.section(u'/', 0, -3);
    else if (ollama && (path.endsWith(u"/v1") || path.endsWith(u"/api")))
        path = path.section(u'/', 0, -2);
    else if (protocol == protocolName::anthropic ? !path.endsWith(u"/v1") : path.isEmpty() && !ollama)
        path += protocol == protocolName::gemini ? u"/v1beta"_s : u"/v1"_s;
    url.setPath(path);
    return url.toString();
}

bool isNamedAsCloudModel(const QString &model)
{
    return model.contains(u':') && model.endsWith(u"cloud", Qt::CaseInsensitive);
}

ServiceFacts factsFor(const Catalogue &catalogue, const Connection &connection, bool forwarded)
{
    ServiceFacts facts = catalogue.facts(connection.provider, connection.model);
    const bool runsHere = connection.isLocal() || (isLoopback(connection.baseUrl) && !forwarded &&
                                                   !isNamedAsCloudModel(connection.model));
    if (facts.free && facts.input < 0 && runsHere)
        facts.input = facts.output = 0;
    return facts;
}

} // namespace rowan
