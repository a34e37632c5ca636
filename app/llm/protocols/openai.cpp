// Chat Completions, the protocol that most services copy.
#include "llm/protocols/protocol.h"

#include <QRegularExpression>

namespace rowan {

namespace {
class OpenAi : public Protocol
{
    QString completionPath(const QString &) const override { return u"/chat/completions"_s; }

    Json body(const QString &model, const ModelRequest &request, const ServiceFacts &facts) const override
    {
        Json body{{"model", model},
                  {"messages", plainMessages(request.messages)},
                  {"stream", true},
                  {"stream_options", {{"include_usage", true}}},
                  {facts.limitField.toStdString(), request.maxTokens}};
        if (!request.schema.is_null())
            body["response_format"] = {
                {"type", "json_schema"},
                {"json_schema", {{"name", "step"}, {"strict", true}, {"schema", request.schema}}}};
        return body;
    }

    void read(const Json &chunk, Assembly &assembly) const override
    {
        ModelReply &reply = assembly.reply;
        const Json &choice = element(member(chunk, "choices"), 0);
        const Json &message = member(choice, choice.contains("delta") ? "delta" : "message");
        const QString reason = textAt(choice, "finish_reason");
        reply.text += textAt(message, "content");
        assembly.reasoning +=
            textAt(message, message.contains("reasoning_content") ? "reasoning_content" : "reasoning");
        reply.cutOff |= reason == u"length";
        assembly.recognised |= chunk.contains("choices");
        assembly.blocked |= reason == u"content_filter" || !textAt(message, "refusal").isEmpty();
        assembly.finished |= (!reason.isEmpty() || choice.contains("message")) && reason != u"error";
        assembly.ended |= reason == u"error";

        const Json &usage = member(chunk, "usage");
        if (!usage.is_object())
            return;
        reply.usage.promptTokens = tokensAt(usage, "prompt_tokens");
        reply.usage.cachedTokens = tokensAt(member(usage, "prompt_tokens_details"), "cached_tokens");
        reply.usage.cacheWriteTokens = tokensAt(member(usage, "prompt_tokens_details"), "cache_write_tokens");
        // Some services leave thinking out of completion_tokens, but bill it.
        reply.usage.completionTokens = std::max(tokensAt(usage, "completion_tokens"),
                                                tokensAt(usage, "total_tokens") - reply.usage.promptTokens);
        if (member(usage, "cost").is_number() && member(usage, "cost") >= 0)
            assembly.reportedCost = member(usage, "cost").get<double>();
    }

    QString readModels(const Json &page, QList<ListedModel> &models) const override
    {
        static const QRegularExpression cannotChat(
            u"embed|whisper|\\btts\\b|dall-e|moderation|transcribe|rerank"_s);
        for (const Json &model : member(page, "data")) {
            if (const QString name = textAt(model, "id"); !name.contains(cannotChat))
                models.append({name, isNamedAsCloudModel(name)});
        }
        return {};
    }
};
} // namespace

const Protocol &openAiProtocol()
{
    static const OpenAi protocol;
    return protocol;
}

} // namespace rowan
