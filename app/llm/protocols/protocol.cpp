#include "llm/protocols/protocol.h"

#include "llm/names.h"

namespace rowan {

void Protocol::authorize(QNetworkRequest &request, const QByteArray &key) const
{
    if (!key.isEmpty())
        request.setRawHeader("Authorization", "Bearer " + key);
}

Result<const Protocol *> protocolNamed(const QString &name)
{
    const QMap<QString, const Protocol *> all{{protocolName::openAi, &openAiProtocol()},
                                              {protocolName::anthropic, &anthropicProtocol()},
                                              {protocolName::gemini, &geminiProtocol()},
                                              {protocolName::ollama, &ollamaProtocol()}};
    if (!all.contains(name))
        return fail(Tr::tr("Rowan does not know the protocol “%1”.").arg(name),
                    Tr::tr("In %1, use one of: %2.").arg(Catalogue::userFile(), all.keys().join(u", ")));
    return all[name];
}

qint64 tokensAt(const Json &counts, const char *name)
{
    return std::clamp<qint64>(integerAt(counts, name), 0, 100'000'000);
}

Json plainMessages(const QList<Message> &messages)
{
    constexpr std::array roles{"system", "user", "assistant"};
    Json list = Json::array();
    for (const Message &message : messages)
        list.push_back({{"role", roles.at(size_t(message.role))}, {"content", message.text}});
    return list;
}

QString takeInstructions(QList<Message> &messages)
{
    return messages.value(0).role == Message::Role::System ? messages.takeFirst().text : QString();
}

} // namespace rowan
