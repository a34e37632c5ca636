// Anthropic's Messages. Thinking blocks are never replayed, so history may be trimmed and keys may change.
#include "llm/protocols/protocol.h"

namespace rowan {

namespace {
/// Counts are cumulative, and a later event may leave some out.
void readUsage(const Json &counts, Usage &usage)
{
    const auto raise = [&counts](qint64 count, const char *name) {
        return std::max(count, tokensAt(counts, name));
    };
    const qint64 fresh =
        raise(usage.promptTokens - usage.cachedTokens - usage.cacheWriteTokens, "input_tokens");
    usage.cachedTokens = raise(usage.cachedTokens, "cache_read_input_tokens");
    usage.cacheWriteTokens = raise(usage.cacheWriteTokens, "cache_creation_input_tokens");
    usage.promptTokens = fresh + usage.cachedTokens + usage.cacheWriteTokens;
    usage.completionTokens = raise(usage.completionTokens, "output_tokens");
}

class Anthropic : public Protocol
{
    QString completionPath(const QString &) const override { return u"/messages"_s; }

    void authorize(QNetworkRequest &request, const QByteArray &key) const override
    {
        request.setRawHeader("anthropic-version", "2023-06-01");
        if (!key.isEmpty())
            request.setRawHeader("x-api-key", key);
    }

    Json body(const QString &model, const ModelRequest &request, const ServiceFacts &facts) const override
    {
        QList<Message> turns = request.messages;
        Json body{{"model", model}, {"max_tokens", request.maxTokens}, {"stream", true}};
        if (const QString instructions = takeInstructions(turns); !instructions.isEmpty()) {
            Json block{{"type", "text"}, {"text", instructions}};
            // The request's own mark falls on the question. This one lets a new chat on the same tables read
            // the cache.
            if (const Json &mark = member(facts.fields, "cache_control"); !mark.is_null())
                block["cache_control"] = mark;
            body["system"] = Json::array({block});
        }
        body["messages"] = plainMessages(turns);
        if (!request.schema.is_null())
            body["output_config"]["format"] = {{"type", "json_schema"}, {"schema", request.schema}};
        return body;
    }

    void read(const Json &chunk, Assembly &assembly) const override
    {
        const QString type = textAt(chunk, "type");
        const Json &delta = member(chunk, "delta");
        const QString reason = textAt(delta, "stop_reason") + textAt(chunk, "stop_reason");
        assembly.reply.text += textAt(member(chunk, "content_block"), "text") + textAt(delta, "text");
        for (const Json &block : member(chunk, "content"))
            assembly.reply.text += textAt(block, "text");
        readUsage(member(type == u"message_start" ? member(chunk, "message") : chunk, "usage"),
                  assembly.reply.usage);
        assembly.reply.cutOff |=
            reason == u"max_tokens" || reason == u"model_context_window_exceeded" || reason == u"pause_turn";
        assembly.recognised |= type.startsWith(u"message") || type == u"ping";
        assembly.blocked |= reason == u"refusal";
        if (reason == u"schema_enforcement_failed")
            assembly.failure = Error{Tr::tr("The model's reply did not keep to its form."),
                                     Tr::tr("Try again."), Error::Kind::Passing};
        assembly.finished |= type == u"message_stop" || type == u"message";
        assembly.ended = assembly.finished;
    }

    QString readModels(const Json &page, QList<ListedModel> &models) const override
    {
        for (const Json &model : member(page, "data"))
            models.append({textAt(model, "id")});
        return member(page, "has_more") == true
                   ? u"/models?after_id="_s +
                         QString::fromLatin1(QUrl::toPercentEncoding(textAt(page, "last_id")))
                   : QString();
    }
};
} // namespace

const Protocol &anthropicProtocol()
{
    static const Anthropic protocol;
    return protocol;
}

} // namespace rowan
