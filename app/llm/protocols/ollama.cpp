// Ollama's own API. Its OpenAI dialect cannot set the context, and cuts a long prompt without a word.
#include "llm/protocols/protocol.h"

namespace rowan {

namespace {
class Ollama : public Protocol
{
    QString completionPath(const QString &) const override { return u"/api/chat"_s; }
    QString modelsPath() const override { return u"/api/tags"_s; }

    bool mayForward() const override { return true; }

    Json body(const QString &model, const ModelRequest &request, const ServiceFacts &) const override
    {
        Json body{{"model", model},
                  {"messages", plainMessages(request.messages)},
                  {"options", {{"num_predict", request.maxTokens}}}};
        if (!request.schema.is_null())
            body["format"] = request.schema;
        return body;
    }

    void read(const Json &chunk, Assembly &assembly) const override
    {
        assembly.reply.text += textAt(member(chunk, "message"), "content");
        assembly.recognised |= chunk.contains("done");
        if (member(chunk, "done") != true)
            return;
        assembly.finished = assembly.ended = true;
        assembly.reply.cutOff = textAt(chunk, "done_reason") == u"length";
        assembly.reply.usage.promptTokens = tokensAt(chunk, "prompt_eval_count");
        assembly.reply.usage.completionTokens = tokensAt(chunk, "eval_count");
    }

    QString readModels(const Json &page, QList<ListedModel> &models) const override
    {
        for (const Json &model : member(page, "models")) {
            if (const QString name = textAt(model, "name"); !name.contains(u"embed"))
                models.append({name, isNamedAsCloudModel(name) || !textAt(model, "remote_host").isEmpty()});
        }
        return {};
    }
};
} // namespace

const Protocol &ollamaProtocol()
{
    static const Ollama protocol;
    return protocol;
}

} // namespace rowan
