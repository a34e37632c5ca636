#include "llm/connection.h"

#include "base/paths.h"
#include "store/keyring.h"

#include <QHostAddress>
#include <QSettings>

namespace rowan {

namespace {
constexpr QStringView openAiUrl = u"https://api.openai.com/v1";
constexpr QStringView defaultOpenAiModel = u"gpt-6-luna";

QString environmentUrl()
{
    return qEnvironmentVariable("OPENAI_BASE_URL").trimmed();
}

/// The address that OPENAI_API_KEY and OPENAI_MODEL were given for.
QString environmentService()
{
    return environmentUrl().isEmpty() ? openAiUrl.toString()
                                      : normalizedBaseUrl(environmentUrl()).value_or(QString());
}
} // namespace

QString sharingName(Sharing sharing)
{
    return std::array{u"schema"_s, u"summary"_s, u"samples"_s}.at(size_t(sharing));
}

std::optional<Sharing> sharingFromName(const QString &name)
{
    for (const Sharing sharing : {Sharing::Schema, Sharing::Summary, Sharing::Samples}) {
        if (name == sharingName(sharing))
            return sharing;
    }
    return std::nullopt;
}

Result<QString> normalizedBaseUrl(const QString &typed)
{
    QString text = typed.trimmed();
    if (!text.contains(u"://"))
        text.prepend(isLoopback(u"http://"_s + text) ? u"http://"_s : u"https://"_s);
    QUrl url = QUrl(text, QUrl::StrictMode).adjusted(QUrl::StripTrailingSlash | QUrl::RemoveFragment);
    if (url.host().isEmpty() || (url.scheme() != u"http" && url.scheme() != u"https") ||
        !url.userInfo().isEmpty())
        return fail(Tr::tr("That is not a service address."), Tr::tr("It looks like %1.").arg(openAiUrl),
                    Error::Kind::Connection);
    QString path = url.path();
    if (path.endsWith(u"/chat/completions"))
        path = path.section(u'/', 0, -3);
    else if (path.size() <= 1)
        path = u"/v1"_s;
    url.setPath(path);
    return url.toString();
}

bool isOpenAi(const QString &baseUrl)
{
    return baseUrl == openAiUrl;
}

QString defaultModel(const QString &baseUrl)
{
    return isOpenAi(baseUrl) ? defaultOpenAiModel.toString() : QString();
}

bool isLoopback(const QString &baseUrl)
{
    const QString host = QUrl(baseUrl).host();
    return host == u"localhost" || QHostAddress(host).isLoopback();
}

Result<Connection> configuredConnection(const QString &baseUrl)
{
    const QSettings settings(paths::settingsFile(), QSettings::IniFormat);
    const QString saved = settings.value("model/address").toString();
    const QString byKey = qEnvironmentVariableIsEmpty("OPENAI_API_KEY") ? QString() : openAiUrl.toString();
    QStringList candidates{baseUrl, environmentUrl(), saved, byKey};
    candidates.removeAll(QString());
    if (candidates.isEmpty())
        return Connection();

    Connection connection{TRY(normalizedBaseUrl(candidates.first()))};
    if (connection.baseUrl == saved) {
        connection.model = settings.value("model/name").toString();
        connection.sharing =
            sharingFromName(settings.value("model/sharing").toString()).value_or(Sharing::Schema);
    }
    if (const QString model = qEnvironmentVariable("OPENAI_MODEL");
        !model.isEmpty() && (connection.model.isEmpty() || connection.baseUrl == environmentService()))
        connection.model = model;
    if (connection.model.isEmpty())
        connection.model = defaultModel(connection.baseUrl);
    return connection;
}

void saveConnection(const Connection &connection)
{
    QSettings settings(paths::settingsFile(), QSettings::IniFormat);
    settings.setValue("model/address", connection.baseUrl);
    settings.setValue("model/name", connection.model);
    settings.setValue("model/sharing", sharingName(connection.sharing));
}

QString keyFor(const Connection &connection)
{
    if (!connection.key.isEmpty())
        return connection.key;
    if (const QString key = qEnvironmentVariable("OPENAI_API_KEY").trimmed();
        !key.isEmpty() && connection.baseUrl == environmentService())
        return key;
    // Asking the keyring can start a daemon or raise a prompt, so it is asked only where it may hold a key.
    const QSettings settings(paths::settingsFile(), QSettings::IniFormat);
    return settings.value("model/address").toString() == connection.baseUrl
               ? keyring::find(connection.baseUrl)
               : QString();
}

} // namespace rowan
