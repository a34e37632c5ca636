#include "analyst/model_line.h"

#include "base/format.h"
#include "llm/ledger.h"
#include "llm/local/server.h"

namespace rowan {

using namespace std::chrono_literals;

namespace {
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

Result<int> ModelLine::affordableTokens(const ModelRequest &request) const
{
    const SpendingCaps &caps = m_request.options.caps;
    const Cost cost =
        costOf({.promptTokens = estimatedTokens(request.messages), .completionTokens = request.maxTokens},
               m_provider->facts())
            .value_or(Cost());
    if (m_provider->facts().input == 0 && m_provider->facts().output == 0)
        return request.maxTokens;
    // Less than this cannot hold a step.
    constexpr double leastTokens = 300;
    double tokens = request.maxTokens;
    const auto within = [&](double cap, double spent, const QString &message) -> Result<> {
        const double left = cap - spent - cost.input;
        if (cost.output > 0)
            tokens = std::min(tokens, left / cost.output * request.maxTokens);
        if (left <= 0 || tokens < leastTokens)
            return fail(message.arg(formatDollars(cap)), Tr::tr("Raise it in Model > Usage and Spending."));
        return {};
    };
    if (caps.question > 0)
        TRY(within(caps.question, m_answer.usage.knownCost,
                   Tr::tr("Another call would pass the spending cap of %1 for a question.")));
    if (caps.month > 0)
        TRY(within(caps.month, TRY(ledger::thisMonth()).usage.knownCost,
                   Tr::tr("Another call would pass the spending cap of %1 for this month.")));
    return int(tokens);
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
        const Result<int> affordable = affordableTokens(request);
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
        else if (!shorten())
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
