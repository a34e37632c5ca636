#include "agent/model_fallback.h"

#include "base/format.h"
#include "llm/ledger.h"
#include "llm/local/server.h"
#include "llm/spending.h"

namespace rowan {

using namespace std::chrono_literals;

namespace {
/// Some services count the room for the reply against the context. True if leaving less of it may help.
bool makeRoom(const ModelRequest &request, const ModelReply &refusal, int &room)
{
    constexpr int leastRoom = 1000;
    constexpr int usualRoom = 4000;
    // A tenth to spare, since the prompt's tokens are only estimated.
    const qint64 left = refusal.contextTokens > 0
                            ? refusal.contextTokens * 9 / 10 - estimatedTokens(request.messages)
                            : usualRoom;
    room = std::min(request.maxTokens, int(std::max<qint64>(left, leastRoom)));
    return room < request.maxTokens && left >= leastRoom;
}

Error errorOfAll(const QList<std::pair<QString, Error>> &failures)
{
    QMap<QString, QString> said;
    QStringList order;
    for (const auto &[model, error] : failures) {
        order << model;
        said[model] = u"%1: %2"_s.arg(model, error.message);
    }
    order.removeDuplicates();
    Error error = failures.last().second;
    if (order.size() > 1) {
        error.message = Tr::tr("No model could answer.");
        for (const QString &model : std::as_const(order))
            error.message += u'\n' + said[model];
    }
    return error;
}
} // namespace

ModelFallback::ModelFallback(Inquiry &inquiry)
    : m_inquiry(inquiry), m_recorder(inquiry.recorder()), m_options(inquiry.request().options)
{
    for (const Connection &connection : Connections{m_options.connection} + m_options.fallbacks)
        m_candidates.append({connection});
}

Result<Connection> ModelFallback::nextModel(Sharing least)
{
    while (!m_candidates.isEmpty() && !m_inquiry.cancel().requested()) {
        const Candidate candidate = m_candidates.takeFirst();
        if (candidate.connection.sharing < least)
            continue;
        const Result<Provider> provider =
            Provider::open(candidate.connection, m_inquiry.bench().network(), m_inquiry.cancel());
        if (!provider) {
            m_failures.append({candidate.connection.label(), provider.error()});
            continue;
        }
        // The last model is worth a longer wait, since nothing comes after it.
        m_keys.emplace(*provider, m_candidates.isEmpty() ? 120s : 20s, candidate.resting);
        if (m_keys->leftSomeOut())
            m_candidates.append({provider->connection(), true});
        if (!m_keys->next())
            continue;
        m_provider = *provider;
        m_mostExchanges = maxReplies;
        const QString name = provider->connection().label();
        if (candidate.connection != m_options.connection && !candidate.resting)
            m_recorder.transcript().add(event::Noted{Tr::tr("Fell back to %1").arg(name), {}, true});
        return provider->connection();
    }
    if (m_inquiry.cancel().requested())
        return stopped();
    if (m_failures.isEmpty())
        return fail(Tr::tr("No model may see that much of the data."),
                    Tr::tr("Ask the question again first."));
    return std::unexpected(errorOfAll(m_failures));
}

Result<> ModelFallback::sitOut(std::chrono::milliseconds wait)
{
    for (const QDeadlineTimer due(wait, Qt::PreciseTimer); !due.hasExpired();) {
        const qint64 left = due.remainingTime();
        m_recorder.enterStage(
            Tr::tr("%1 is busy. Trying again in %n second(s)", nullptr, int((left + 999) / 1000))
                .arg(m_provider->connection().label()));
        if (!m_inquiry.cancel().sleep(std::chrono::milliseconds(std::min<qint64>(left, 1000))))
            return stopped();
    }
    return {};
}

ModelReply ModelFallback::send(ModelRequest request, qsizetype exchanges, const QString &key,
                               const QString &stage)
{
    constexpr qint64 millisecondsBetweenDrafts = 60;
    QElapsedTimer sinceShown;
    sinceShown.start();
    request.onText = [&](const QString &text) {
        if (sinceShown.elapsed() < millisecondsBetweenDrafts)
            return;
        sinceShown.restart();
        m_recorder.enterStage(stage, draftCode(text));
    };
    const Connection &connection = m_provider->connection();
    m_recorder.setPendingCall(event::Called{exchanges});
    m_recorder.enterStage(
        connection.isLocal() && !local::isReady() ? Tr::tr("Loading %1").arg(connection.label()) : stage);
    const ModelReply reply = m_provider->complete(request, key, m_inquiry.cancel());
    m_recorder.setPendingCall(std::nullopt);
    m_recorder.transcript().add(event::Called{exchanges, reply.text, reply.usage});
    ledger::record(m_inquiry.request().payer, connection, request.messages, reply);
    return reply;
}

void ModelFallback::noteFailedCall(const QString &key, const Error &error)
{
    const QString name = m_provider->connection().label();
    const QStringList &keys = m_provider->keys();
    m_recorder.transcript().add(event::Noted{
        keys.size() > 1 ? Tr::tr("The call to %1 failed with key %2").arg(name).arg(keys.indexOf(key) + 1)
                        : Tr::tr("The call to %1 failed").arg(name),
        error.message, true});
}

Result<ModelReply> ModelFallback::call(const Json &schema, int replyTokens,
                                       const std::function<bool()> &shorten)
{
    const QString stage = m_recorder.stage();
    const Transcript &transcript = m_recorder.transcript();
    int room = replyTokens + m_provider->facts().thinkingTokens;
    Error last;
    while (const auto turn = m_keys->next()) {
        TRY(sitOut(turn->wait));
        const qsizetype exchanges = std::min(transcript.exchangeCount(), m_mostExchanges);
        ModelRequest request{transcript.prompt(exchanges), schema, room, m_options.modelTimeout};
        const Result<int> affordable =
            affordableTokens(request, m_provider->facts(), m_options.caps, transcript.usage());
        if (!affordable) {
            last = affordable.error();
            break;
        }
        request.maxTokens = *affordable;
        ModelReply reply = send(request, exchanges, turn->key, stage);
        if (!reply.error) {
            ++m_replies;
            m_keys->worked(turn->key);
            return reply;
        }
        last = *reply.error;
        if (last.cancelled())
            return stopped();
        noteFailedCall(turn->key, last);
        if (last.kind != Error::Kind::TooLong) {
            m_keys->failed(turn->key, last);
        } else if (!makeRoom(request, reply, room)) {
            m_mostExchanges = std::max<qsizetype>(exchanges / 2, 1);
            if (!shorten())
                break;
        }
        // It spent all its tokens on thinking.
        if (reply.cutOff)
            room += std::max(room, 3500);
    }
    m_failures.append({m_provider->connection().label(), last});
    return std::unexpected(last);
}

} // namespace rowan
