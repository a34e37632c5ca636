// Gemini's own generateContent. With no tool calls, there are no thought signatures to send back.
#include "llm/protocols/protocol.h"

namespace rowan {

namespace {
Json partsOf(const QString &text)
{
    return Json::array({Json{{"text", text}}});
}

QString encoded(const QString &text)
{
    return QString::fromLatin1(QUrl::toPercentEncoding(text));
}

class Gemini : public Protocol
{
    QString completionPath(const QString &model) const override
    {
        return u"/models/%1:streamGenerateContent?alt=sse"_s.arg(model.section(u'/', -1).remove(u'?'));
    }

    void authorize(QNetworkRequest &request, const QByteArray &key) const override
    {
        if (!key.isEmpty())
            request.setRawHeader("x-goog-api-key", key);
    }

    Json body(const QString &, const ModelRequest &request, const ServiceFacts &) const override
    {
        QList<Message> turns = request.messages;
        Json body{{"generationConfig", {{"maxOutputTokens", request.maxTokens}}}};
        if (const QString instructions = takeInstructions(turns); !instructions.isEmpty())
            body["systemInstruction"] = {{"parts", partsOf(instructions)}};
        for (const Message &turn : std::as_const(turns))
            body["contents"].push_back({{"role", turn.role == Message::Role::User ? "user" : "model"},
                                        {"parts", partsOf(turn.text)}});
        if (!request.schema.is_null())
            body["generationConfig"].update(
                {{"responseMimeType", "application/json"}, {"responseJsonSchema", request.schema}});
        return body;
    }

    void read(const Json &chunk, Assembly &assembly) const override
    {
        static const QStringList blocks =
            u"SAFETY RECITATION BLOCKLIST PROHIBITED_CONTENT SPII ESCALATION"_s.split(u' ');
        const Json &candidate = element(member(chunk, "candidates"), 0);
        for (const Json &part : member(member(candidate, "content"), "parts")) {
            if (member(part, "thought") != true)
                assembly.reply.text += textAt(part, "text");
        }
        const QString reason = textAt(candidate, "finishReason");
        assembly.reply.cutOff |= reason == u"MAX_TOKENS" || reason == u"CONTINUATION";
        if (reason == u"PUP_LIMITED_DISABLED")
            assembly.failure = Error{Tr::tr("The service has limited this account under its policy on use."),
                                     Tr::tr("Use another key, or connect another model."), Error::Kind::Key};
        if (reason == u"LANGUAGE")
            assembly.failure = Error{Tr::tr("The model does not support this language."),
                                     Tr::tr("Ask in another language, or choose another model.")};
        assembly.recognised |= chunk.contains("candidates") || chunk.contains("usageMetadata");
        assembly.blocked |=
            blocks.contains(reason) || member(chunk, "promptFeedback").contains("blockReason");
        // Any other reason means that it broke off.
        assembly.finished |= reason == u"STOP" || assembly.reply.cutOff;

        if (const Json &counts = member(chunk, "usageMetadata"); counts.is_object()) {
            Usage &usage = assembly.reply.usage;
            usage.promptTokens = tokensAt(counts, "promptTokenCount");
            usage.cachedTokens = tokensAt(counts, "cachedContentTokenCount");
            usage.completionTokens =
                tokensAt(counts, "candidatesTokenCount") + tokensAt(counts, "thoughtsTokenCount");
        }
    }

    QString readModels(const Json &page, QList<ListedModel> &models) const override
    {
        for (const Json &model : member(page, "models")) {
            const QStringList methods = textsAt(model, "supportedGenerationMethods");
            if (methods.isEmpty() || methods.contains(u"generateContent"))
                models.append({textAt(model, "name").section(u'/', -1)});
        }
        const QString next = textAt(page, "nextPageToken");
        return next.isEmpty() ? QString() : u"/models?pageToken="_s + encoded(next);
    }
};
} // namespace

const Protocol &geminiProtocol()
{
    static const Gemini protocol;
    return protocol;
}

} // namespace rowan
