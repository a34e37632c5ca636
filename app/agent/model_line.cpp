#include "agent/model_line.h"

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

Error together(const QList<std::pair<QString, Error>> &failures)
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

ModelLine::ModelLine(QNetworkAccessManager &network, const Request &request, Answer &answer,
                     std::function<void()> changed, Cancel cancel)
    : m_network(network), m_request(request), m_answer(answer), m_changed(std::move(changed)),
      m_cancel(std::move(cancel))
{
    for (const Connection &connection : Connections{request.options.connection} + request.options.fallbacks)
        m_candidates.append({connection});
}

Result<Connection> ModelLine::nextModel(Sharing least)
{
    while (!m_candidates.isEmpty() && !m_cancel.requested()) {
        const Candidate candidate = m_candidates.takeFirst();
        if (candidate.connection.sharing < least)
            continue;
        const Result<Provider> provider = Provider::open(candidate.connection, m_network, m_cancel);
        if (!provider) {
            m_failures.append({candidate.connection.label(), provider.error()});
            continue;
        }
        m_keys.emplace(*provider, m_candidates.isEmpty() ? 120s : 20s, candidate.resting);
        if (m_keys->leftSomeOut())
            m_candidates.append({provider->connection(), true});
        if (!m_keys->next())
            continue;
        m_provider = *provider;
        const QString name = provider->connection().label();
        if (candidate.connection != m_request.options.connection && !candidate.resting)
            m_answer.steps.append({Tr::tr("Fell back to %1").arg(name), {}, true});
        return provider->connection();
    }
    if (m_cancel.requested())
        return stopped();
    if (m_failures.isEmpty())
        return fail(Tr::tr("No model may see that much of the data."),
                    Tr::tr("Ask the question again first."));
    return std::unexpected(together(m_failures));
}

ModelReply ModelLine::send(ModelRequest request, const QString &key)
{
    QElapsedTimer sinceShown;
    sinceShown.start();
    const Connection &connection = m_provider->connection();
    const QString stage = m_answer.stage;
    request.onText = [&](const QString &text) {
        if (sinceShown.elapsed() < 60)
            return;
        sinceShown.restart();
        m_answer.draft = draftCode(text);
        showStage(stage);
    };
    m_answer.sent.append(request.messages);
    showStage(connection.isLocal() && !local::isReady() ? Tr::tr("Loading %1").arg(connection.label())
                                                        : stage);
    const ModelReply reply = m_provider->complete(request, key, m_cancel);
    m_answer.draft.clear();
    m_answer.usage += reply.usage;
    ledger::record(m_request.chat, connection, request.messages, reply);
    return reply;
}

Result<ModelReply> ModelLine::call(const Conversation &conversation, const StepOptions &options,
                                   const std::function<bool()> &shorten)
{
    const QString stage = m_answer.stage;
    const QString name = m_provider->connection().label();
    int room = (options.small ? 700 : 4000) + m_provider->facts().thinkingTokens;
    Error last;
    while (const auto turn = m_keys->next()) {
        for (const QDeadlineTimer due(turn->wait, Qt::PreciseTimer); !due.hasExpired();) {
            const qint64 left = due.remainingTime();
            showStage(Tr::tr("%1 is busy. Trying again in %n second(s)", nullptr, int((left + 999) / 1000))
                          .arg(name));
            if (!m_cancel.sleep(std::chrono::milliseconds(std::min<qint64>(left, 1000))))
                return stopped();
        }
        ModelRequest request{conversation.messages(), stepSchema(options), room,
                             m_request.options.modelTimeout};
        const Result<int> affordable =
            affordableTokens(request, m_provider->facts(), m_request.options.caps, m_answer.usage);
        if (!affordable) {
            last = affordable.error();
            break;
        }
        request.maxTokens = *affordable;
        m_answer.stage = stage;
        ModelReply reply = send(request, turn->key);
        if (!reply.error) {
            ++m_replies;
            m_keys->worked(turn->key);
            return reply;
        }
        last = *reply.error;
        if (last.cancelled())
            return stopped();
        const QStringList &keys = m_provider->keys();
        m_answer.steps.append(
            {keys.size() > 1
                 ? Tr::tr("The call to %1 failed with key %2").arg(name).arg(keys.indexOf(turn->key) + 1)
                 : Tr::tr("The call to %1 failed").arg(name),
             last.message, true});
        if (last.kind != Error::Kind::TooLong)
            m_keys->failed(turn->key, last);
        else if (!makeRoom(request, reply, room) && !shorten())
            break;
        if (reply.cutOff)
            room += std::max(room, 3500);
    }
    m_failures.append({name, last});
    return std::unexpected(last);
}

void ModelLine::showStage(const QString &stage)
{
    m_answer.stage = stage;
    m_changed();
}

} // namespace rowan
