#include "llm/provider.h"

#include "base/log.h"
#include "llm/event_stream.h"
#include "llm/keys.h"
#include "llm/local/server.h"
#include "llm/protocols/protocol.h"
#include "llm/rejected_fields.h"
#include "llm/service_error.h"

#include <QElapsedTimer>

namespace rowan {

namespace {
constexpr qsizetype maxReplyCharacters = 200'000;
constexpr qint64 maxStreamBytes = 32'000'000;

/// Gathers one reply from the bytes of its stream.
class Reader
{
public:
    explicit Reader(const Protocol &protocol) : m_protocol(protocol) {}

    /// False once there is no point in reading on.
    bool feed(QByteArrayView bytes)
    {
        m_bytes += bytes.size();
        read(m_events.feed(bytes));
        return !assembly.ended && m_error.isEmpty() && !endless();
    }

    std::optional<Error> finish(const QStringList &keys)
    {
        using Kind = Error::Kind;
        read(m_events.finish());
        if (!m_error.isEmpty())
            return serviceError({.status = 200, .body = m_error}, keys);
        if (assembly.failure)
            return assembly.failure;
        if (assembly.blocked)
            return Error{Tr::tr("The model declined to answer."), Tr::tr("Put the question another way.")};
        if (endless())
            return Error{Tr::tr("The model's reply did not end."),
                         Tr::tr("Try again, or choose another model.")};
        if (!assembly.recognised && !m_sawEvent && m_bytes > 0)
            return Error{Tr::tr("That address does not answer like a model service."),
                         Tr::tr("Check the address; it usually ends in /v1."), Kind::Connection};
        if (!assembly.finished)
            return Error{Tr::tr("The model's reply was cut off."), Tr::tr("Try again."), Kind::Passing};
        // Under a schema, LM Studio takes a reasoning model's whole reply for its reasoning.
        if (cameEmpty() && parseJson(assembly.reasoning.toUtf8()).is_object())
            assembly.reply.text = assembly.reasoning;
        if (assembly.reply.text.trimmed().isEmpty())
            return Error{assembly.reply.cutOff ? Tr::tr("The model spent all its tokens on thinking.")
                                               : Tr::tr("The model sent an empty reply."),
                         Tr::tr("Try again, or choose another model."), Kind::Passing};
        return std::nullopt;
    }

    /// The model ended of its own accord, with nothing said.
    bool cameEmpty() const
    {
        return assembly.finished && !assembly.blocked && !assembly.failure && !assembly.reply.cutOff &&
               assembly.reply.text.trimmed().isEmpty();
    }

    Assembly assembly;

private:
    bool endless() const
    {
        return assembly.reply.text.size() > maxReplyCharacters || m_bytes > maxStreamBytes;
    }

    void read(const QByteArrayList &events)
    {
        for (const QByteArray &event : events) {
            const Json parsed = parseJson(event);
            // An event that does not parse is the stump of a stream that broke off.
            m_sawEvent = m_sawEvent || parsed.is_null();
            if (event.trimmed() == "[DONE]" && !assembly.ended)
                assembly.ended = assembly.finished = true;
            const Json chunks = parsed.is_array() ? parsed : Json::array({parsed});
            for (const Json &chunk : chunks) {
                m_protocol.read(chunk, assembly);
                if (!member(chunk, "error").is_null())
                    m_error = event;
            }
        }
    }

    const Protocol &m_protocol;
    EventStream m_events;
    QByteArray m_error;
    qint64 m_bytes = 0;
    bool m_sawEvent = false;
};

/// Never one that the service would pass on: whoever chose a server on this computer did not ask for that.
Result<QString> modelToPick(const QList<ListedModel> &listed)
{
    const auto own = std::ranges::find(listed, false, &ListedModel::forwarded);
    if (own != listed.end())
        return own->name;
    if (listed.isEmpty())
        return u"default"_s;
    return fail(Tr::tr("The service lists only models that run on its maker's computers, such as %1.")
                    .arg(listed.first().name),
                Tr::tr("Install one that runs here, or name that model if it may see your questions."),
                Error::Kind::Connection);
}

/// `billable` says that the request reached a model, whether or not the service got to count it.
ModelReply accounted(const Assembly &assembly, const ModelRequest &request, const ServiceFacts &facts,
                     bool billable)
{
    ModelReply reply = assembly.reply;
    Usage &usage = reply.usage;
    const qint64 seen = estimatedTokens(reply.text.size());
    if (billable && usage.promptTokens == 0) {
        usage.promptTokens = estimatedTokens(request.messages);
        usage.estimated = true;
    }
    if ((usage.completionTokens == 0 || !assembly.finished) && usage.completionTokens < seen) {
        usage.completionTokens = seen;
        usage.estimated = true;
    }
    reply.costParts = assembly.reportedCost ? std::nullopt : costOf(usage, facts);
    usage.knownCost = reply.costParts ? reply.costParts->total() : assembly.reportedCost.value_or(0);
    if (!reply.costParts && !assembly.reportedCost) {
        usage.unpricedCalls = 1;
        usage.assumedCost = assumedCostOf(usage.promptTokens, usage.completionTokens).total();
    }
    return reply;
}
} // namespace

qint64 estimatedTokens(const QList<Message> &messages)
{
    qsizetype characters = 0;
    for (const Message &message : messages)
        characters += message.text.size();
    return estimatedTokens(characters);
}

Error noModelError()
{
    return {
        Tr::tr("No model is connected yet."),
        Tr::tr(
            "Choose Model > Connect, run “rowan setup” for one on this computer, or set a key such as OPENAI_API_KEY."),
        Error::Kind::Connection};
}

Result<Provider> Provider::open(Connection connection, QNetworkAccessManager &network, const Cancel &cancel)
{
    if (!connection.isSet())
        return std::unexpected(noModelError());
    const Catalogue catalogue = TRY(Catalogue::load());
    Provider provider;
    provider.m_network = &network;
    provider.m_keys = TRY(keysFor(catalogue, connection));
    if (provider.m_keys.isEmpty())
        provider.m_keys << QString();
    provider.m_protocol = TRY(protocolNamed(catalogue.facts(connection.provider).protocol));
    provider.m_connection = std::move(connection);
    const bool unnamed = provider.m_connection.model.isEmpty();
    const bool mayForward = provider.m_protocol->mayForward() && isLoopback(provider.m_connection.baseUrl);
    // A server with one model may list none. If it is down or wants a key, the question itself will say so.
    QList<ListedModel> listed;
    if (unnamed || mayForward)
        listed = orEmpty(provider.listedModels(cancel), "listing the models");
    if (unnamed)
        provider.m_connection.model = TRY(modelToPick(listed));
    const QString &model = provider.m_connection.model;
    const bool forwarded = std::ranges::any_of(listed, [&model](const ListedModel &entry) {
        return entry.forwarded && (entry.name == model || entry.name == model + u":latest"_s);
    });
    provider.m_facts = factsFor(catalogue, provider.m_connection, forwarded);
    return provider;
}

Result<QNetworkRequest> Provider::requestFor(const QString &path, const QString &key,
                                             const Cancel &cancel) const
{
    const local::Endpoint endpoint = m_connection.isLocal()
                                         ? TRY(local::serve(m_connection.model, m_facts, *m_network, cancel))
                                         : local::Endpoint{m_connection.baseUrl, key};
    QUrl url(endpoint.baseUrl);
    url.setPath(url.path() + path.section(u'?', 0, 0));
    if (path.contains(u'?'))
        url.setQuery((url.hasQuery() ? url.query() + u'&' : QString()) + path.section(u'?', 1));
    QNetworkRequest request(url);
    m_protocol->authorize(request, endpoint.key.simplified().toUtf8());
    return request;
}

ModelReply Provider::complete(const ModelRequest &request, const QString &key, const Cancel &cancel) const
{
    const auto address = requestFor(m_protocol->completionPath(m_connection.model), key, cancel);
    if (!address)
        return {.costParts = Cost(), .error = address.error()};
    Json wanted = m_protocol->body(m_connection.model, request, m_facts);
    wanted.merge_patch(m_facts.fields);
    const RejectedFields rejected(m_connection);
    QElapsedTimer clock;
    clock.start();
    while (true) {
        Reader reader(*m_protocol);
        const Json body = rejected.without(wanted);
        const Result<HttpReply> received =
            exchange(*m_network,
                     {.request = *address,
                      .body = toBytes(body),
                      .timeout = request.timeout,
                      .patience = std::chrono::milliseconds(qint64(m_facts.stallSeconds * 1000)),
                      .onStream =
                          [&](const HttpReply &, QByteArrayView bytes) {
                              const bool more = reader.feed(bytes);
                              if (request.onText)
                                  request.onText(reader.assembly.reply.text);
                              return more;
                          }},
                     cancel);
        const bool refused = received && received->status / 100 != 2;
        const std::optional<Error> error =
            !received ? received.error()
                      : (refused ? serviceError(*received, m_keys) : reader.finish(m_keys));
        if (refused && error->kind != Error::Kind::TooLong && error->kind != Error::Kind::Key &&
            rejected.learnFrom(*received, body))
            continue;
        if (reader.cameEmpty())
            rejected.learnFromSilence(body);
        ModelReply reply = accounted(reader.assembly, request, m_facts,
                                     received ? reader.assembly.recognised
                                              : received.error().kind != Error::Kind::Connection);
        reply.usage.seconds = double(clock.elapsed()) / 1000;
        reply.error = error;
        qCDebug(modelLog) << m_connection.provider << "tokens" << reply.usage.promptTokens
                          << reply.usage.completionTokens << "seconds" << reply.usage.seconds << "failed"
                          << error.has_value();
        if (refused && error->kind == Error::Kind::TooLong)
            reply.contextTokens = contextSizeIn(*received);
        return reply;
    }
}

Result<QStringList> Provider::models(const Cancel &cancel) const
{
    if (m_connection.isLocal())
        return TRY(Catalogue::load()).models(m_connection.provider);
    QList<ListedModel> listed = TRY(listedModels(cancel));
    std::ranges::stable_partition(listed, std::not_fn(&ListedModel::forwarded));
    QStringList names;
    for (const ListedModel &model : std::as_const(listed))
        names << model.name;
    return names;
}

Result<QList<ListedModel>> Provider::listedModels(const Cancel &cancel) const
{
    constexpr int mostPages = 20;
    QList<ListedModel> models;
    qsizetype key = 0;
    QString path = m_protocol->modelsPath();
    for (int page = 0; page < mostPages && !path.isEmpty(); ++page) {
        const HttpReply reply =
            TRY(exchange(*m_network, {TRY(requestFor(path, m_keys[key], cancel))}, cancel));
        if (reply.status == 200)
            path = m_protocol->readModels(parseJson(reply.body), models);
        else if (const Error error = serviceError(reply, m_keys); ++key == m_keys.size())
            return std::unexpected(error);
    }
    models.removeIf([](const ListedModel &model) { return model.name.isEmpty(); });
    return models;
}

} // namespace rowan
