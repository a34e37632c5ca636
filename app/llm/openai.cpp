// Chat Completions, the protocol that most services copy.
#include "llm/event_stream.h"
#include "llm/provider.h"
#include "llm/service_error.h"

namespace rowan {

namespace {
constexpr qsizetype maxReplyCharacters = 200'000;

/// Gathers one reply from its chunks, or from a whole body.
struct Assembly
{
    ModelReply reply;
    QString refusal;
    QByteArray error;
    bool finished = false;
    bool ended = false;

    void add(const QByteArray &data)
    {
        const Json chunk = parseJson(data);
        ended = ended || data.trimmed() == "[DONE]";
        if (!member(chunk, "error").is_null())
            error = data;
        const Json &choice = element(member(chunk, "choices"), 0);
        const Json &message = choice.contains("delta") ? member(choice, "delta") : member(choice, "message");
        reply.text += textAt(message, "content");
        refusal += textAt(message, "refusal");
        const QString reason = textAt(choice, "finish_reason");
        finished = finished || ended || !reason.isEmpty() || choice.contains("message");
        reply.cutOff = reply.cutOff || reason == u"length";
        if (reason == u"content_filter")
            refusal += reason;
        if (const Json &usage = member(chunk, "usage"); usage.is_object()) {
            reply.usage.promptTokens = integerAt(usage, "prompt_tokens");
            // Some services leave thinking out of completion_tokens, but bill it.
            reply.usage.completionTokens =
                std::max(integerAt(usage, "completion_tokens"),
                         integerAt(usage, "total_tokens") - reply.usage.promptTokens);
            if (member(usage, "cost").is_number())
                reply.usage.cost = member(usage, "cost").get<double>();
        }
    }

    bool wantsMore() const { return !ended && error.isEmpty() && reply.text.size() < maxReplyCharacters; }
};

class OpenAiProvider : public Provider
{
public:
    OpenAiProvider(const Connection &connection, QNetworkAccessManager &network)
        : m_baseUrl(connection.baseUrl), m_key(keyFor(connection)), m_network(network)
    {
        // OpenAI's reasoning models refuse both, and older servers know only max_tokens.
        m_omitted = isOpenAi(m_baseUrl) ? QByteArrayList{"max_tokens", "temperature"}
                                        : QByteArrayList{"max_completion_tokens"};
    }

    Result<ModelReply> complete(const ModelRequest &request, const Cancel &cancel) override
    {
        Assembly assembly;
        EventStream events;
        const auto onStream = [&](QByteArrayView bytes) {
            for (const QByteArray &data : events.feed(bytes))
                assembly.add(data);
            if (request.onText)
                request.onText(assembly.reply.text);
            return assembly.wantsMore();
        };
        const HttpReply reply = TRY(exchange(
            m_network,
            {requestFor(u"/chat/completions"_s), toBytes(bodyOf(request)), request.timeout, onStream},
            cancel));
        if (reply.status != 200)
            return std::unexpected(refused(reply));
        for (const QByteArray &data : reply.streamed ? events.finish() : QByteArrayList{reply.body})
            assembly.add(data);

        if (!assembly.error.isEmpty())
            return std::unexpected(serviceError({.status = 200, .body = assembly.error}, m_key));
        if (!assembly.refusal.isEmpty())
            return fail(Tr::tr("The model declined to answer."), Tr::tr("Put the question another way."));
        if (assembly.reply.text.size() >= maxReplyCharacters)
            return fail(Tr::tr("The model's reply did not end."),
                        Tr::tr("Try again, or choose another model."));
        if (!assembly.finished && !reply.streamed && !reply.body.isEmpty())
            return fail(Tr::tr("That address does not answer like a model service."),
                        Tr::tr("Check the address; it usually ends in /v1."), Error::Kind::Connection);
        if (!assembly.finished)
            return fail(Tr::tr("The model's reply was cut off."), Tr::tr("Try again."), Error::Kind::Passing);
        return assembly.reply;
    }

    Result<QStringList> models(const Cancel &cancel) override
    {
        const HttpReply reply = TRY(exchange(m_network, {requestFor(u"/models"_s)}, cancel));
        if (reply.status != 200)
            return std::unexpected(serviceError(reply, m_key));
        const Json body = parseJson(reply.body);
        QStringList names;
        for (const Json &model : member(body, "data"))
            names.append(textAt(model, "id"));
        return names;
    }

private:
    QNetworkRequest requestFor(const QString &path) const
    {
        QUrl url(m_baseUrl);
        url.setPath(url.path() + path);
        QNetworkRequest request(url);
        if (!m_key.isEmpty())
            request.setRawHeader("Authorization", "Bearer " + m_key.simplified().toUtf8());
        return request;
    }

    Json bodyOf(const ModelRequest &request) const
    {
        constexpr std::array roles{"system", "user", "assistant"};
        Json messages = Json::array();
        for (const Message &message : request.messages)
            messages.push_back({{"role", roles.at(size_t(message.role))}, {"content", message.text}});
        Json body{{"model", request.model},
                  {"messages", messages},
                  {"stream", true},
                  {"stream_options", {{"include_usage", true}}},
                  {"temperature", 0},
                  {"max_tokens", request.maxTokens},
                  // This one counts reasoning too.
                  {"max_completion_tokens", request.maxTokens * 4}};
        if (!request.schema.is_null())
            body["response_format"] = {
                {"type", "json_schema"},
                {"json_schema", {{"name", "step"}, {"strict", true}, {"schema", request.schema}}}};
        for (const QByteArray &name : m_omitted)
            body.erase(name.toStdString());
        return body;
    }

    Error refused(const HttpReply &reply)
    {
        Error error = serviceError(reply, m_key);
        if (error.kind == Error::Kind::TooLong ||
            !(reply.status == 400 || reply.status == 422 || reply.status == 500))
            return error;
        QByteArray complaint = reply.body.toLower();
        if (complaint.contains("schema") || complaint.contains("grammar"))
            complaint += " response_format";
        for (const char *option :
             {"stream_options", "temperature", "max_tokens", "max_completion_tokens", "response_format"}) {
            if (complaint.contains(option) && !m_omitted.contains(option)) {
                m_omitted.append(option);
                return {error.message, error.hint, Error::Kind::Passing, std::chrono::milliseconds(0)};
            }
        }
        return error;
    }

    QString m_baseUrl;
    QString m_key;
    QNetworkAccessManager &m_network;
    QByteArrayList m_omitted;
};
} // namespace

std::unique_ptr<Provider> makeProvider(const Connection &connection, QNetworkAccessManager &network)
{
    return std::make_unique<OpenAiProvider>(connection, network);
}

} // namespace rowan
