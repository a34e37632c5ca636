#include "llm/ledger.h"

#include "base/format.h"
#include "base/log.h"
#include "store/store.h"

#include <QDateTime>
#include <mutex>

namespace rowan::ledger {

namespace {
constexpr QStringView sums =
    u"count(*), total(prompt_tokens), total(completion_tokens), max(estimated), "
    "total(seconds), total(cost), count(*) - count(cost), "
    "total(prompt_tokens) FILTER (WHERE cost IS NULL), total(completion_tokens) FILTER (WHERE cost IS NULL)";

Totals totalsFrom(const QVariantList &row)
{
    return {row[0].toLongLong(),
            {.promptTokens = row[1].toLongLong(),
             .completionTokens = row[2].toLongLong(),
             .estimated = row[3].toBool(),
             .seconds = row[4].toDouble(),
             .knownCost = row[5].toDouble(),
             .unpricedCalls = row[6].toInt(),
             .assumedCost = assumedCostOf(row[7].toLongLong(), row[8].toLongLong()).total()}};
}

Result<Totals> totalsWhere(const Sqlite &store, const QString &condition, const QVariantList &parameters = {})
{
    return totalsFrom(
        TRY(store.query(u"SELECT %1 FROM calls WHERE %2"_s.arg(sums, condition), parameters)).first());
}

Result<Totals> monthIn(const Sqlite &store)
{
    const QDate today = QDate::currentDate();
    return totalsWhere(store, u"time >= ?"_s,
                       {today.addDays(1 - today.day()).startOfDay().toMSecsSinceEpoch()});
}

QString promptText(const QList<Message> &messages)
{
    constexpr std::array roles{u"system", u"user", u"assistant"};
    QStringList parts;
    for (const Message &message : messages)
        parts << u"[%1]\n%2"_s.arg(QStringView(roles.at(size_t(message.role))), message.text);
    return parts.join(u"\n\n");
}

struct Call
{
    QVariantList figures;
    /// None for a call that belongs to no saved chat.
    QVariantList texts;
};

/// Calls wait here until they are on disk, so that a full disk cannot hide them from the monthly cap.
std::mutex unsavedMutex;
QList<Call> unsaved;

Result<> saveUnsaved()
{
    const std::scoped_lock lock(unsavedMutex);
    if (unsaved.isEmpty())
        return {};
    TRY(changeStore([](const Sqlite &store) -> Result<> {
        for (const Call &call : std::as_const(unsaved)) {
            TRY(store.executeEach(u"INSERT INTO calls VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"_s,
                                  {call.figures}));
            if (!call.texts.isEmpty())
                TRY(store.executeEach(u"INSERT INTO call_texts VALUES (last_insert_rowid(), ?, ?, ?)"_s,
                                      {call.texts}));
        }
        return {};
    }));
    unsaved.clear();
    return {};
}

Result<Sqlite> settledStore()
{
    TRY(flush());
    return openStore();
}
} // namespace

void record(const Payer &payer, const Connection &connection, const QList<Message> &prompt,
            const ModelReply &reply)
{
    const Usage &usage = reply.usage;
    const QVariantList figures{QDateTime::currentMSecsSinceEpoch(),
                               payer.chat,
                               connection.isLocal() ? connection.label() : connection.model,
                               usage.seconds,
                               usage.promptTokens,
                               usage.completionTokens,
                               int(usage.estimated),
                               reply.costParts ? reply.costParts->input : QVariant(),
                               reply.costParts ? reply.costParts->output : QVariant(),
                               usage.cost() ? usage.knownCost : QVariant(),
                               payer.answer};
    const QVariantList texts{promptText(prompt), reply.text, reply.error ? reply.error->message : QVariant()};
    storeThread()->start([call = Call{figures, payer.chat.isEmpty() ? QVariantList() : texts}] {
        {
            const std::scoped_lock lock(unsavedMutex);
            unsaved << call;
        }
        succeeded(saveUnsaved(), "recording a call");
    });
}

Result<> flush()
{
    awaitStoreWrites();
    return saveUnsaved().transform_error([](Error error) {
        error.message = Tr::tr("What the model's calls cost could not be recorded. %1").arg(error.message);
        return error;
    });
}

QStringList headings()
{
    return {{}, Tr::tr("Calls"), Tr::tr("Tokens in"), Tr::tr("Tokens out"), Tr::tr("Time"), Tr::tr("Cost")};
}

QStringList cells(const QString &title, const Totals &totals)
{
    const Usage &usage = totals.usage;
    const QString about = usage.estimated ? u"≈"_s : QString();
    return {title,
            formatCount(totals.calls),
            about + formatCount(usage.promptTokens),
            about + formatCount(usage.completionTokens),
            formatSeconds(usage.seconds),
            costText(usage)};
}

Result<Totals> ofChat(const QString &chat)
{
    return totalsWhere(TRY(settledStore()), u"chat = ? AND chat <> ''"_s, {chat});
}

Result<Totals> thisMonth()
{
    return monthIn(TRY(settledStore()));
}

Result<Overview> overview(const QString &chat)
{
    const Sqlite store = TRY(settledStore());
    Overview overview{TRY(ofChat(chat)), TRY(monthIn(store)), TRY(totalsWhere(store, u"true"_s))};
    for (const QVariantList &row :
         TRY(store.query(u"SELECT %1, model FROM calls GROUP BY model ORDER BY 6 DESC, 1 DESC"_s.arg(sums))))
        overview.models.append({row.last().toString(), totalsFrom(row)});
    return overview;
}

Result<> report(const std::function<void(QByteArrayView)> &write)
{
    const Sqlite store = TRY(settledStore());
    // A sum that lacks a price is unknown, not smaller.
    const QVariantList summary = TRY(store.query(uR"(
        SELECT json_object('total_interactions', count(*), 'total_prompt_tokens', ifnull(sum(prompt_tokens), 0),
            'total_completion_tokens', ifnull(sum(completion_tokens), 0),
            'total_tokens', ifnull(sum(prompt_tokens + completion_tokens), 0),
            'total_generation_seconds', round(total(seconds), 3),
            'total_input_cost', iif(count(input_cost) = count(*), round(total(input_cost), 10), NULL),
            'total_output_cost', iif(count(output_cost) = count(*), round(total(output_cost), 10), NULL),
            'total_cost', iif(count(cost) = count(*), round(total(cost), 10), NULL),
            'known_cost', round(total(cost), 10), 'unpriced_interactions', count(*) - count(cost)), ifnull(max(id), 0)
        FROM calls)"_s))
                                     .first();
    write("{\"summary\":" + summary[0].toString().toUtf8() + ",\"interactions\":[");
    // In pages, so that a slow reader of the output holds no lock.
    for (qint64 after = 0;;) {
        const QList<QVariantList> page = TRY(store.query(uR"(
            SELECT id, json_object('timestamp', strftime('%FT%H:%M:%fZ', time / 1000.0, 'unixepoch'), 'model', model,
                'prompt', ifnull(prompt, ''), 'response', ifnull(response, ''), 'generation_seconds', seconds, 'prompt_tokens', prompt_tokens,
                'completion_tokens', completion_tokens, 'total_tokens', prompt_tokens + completion_tokens,
                'input_cost', round(input_cost, 10), 'output_cost', round(output_cost, 10), 'total_cost', round(cost, 10),
                'tokens_estimated', json(iif(estimated, 'true', 'false')), 'error', error, 'chat', nullif(chat, ''))
            FROM calls LEFT JOIN call_texts USING (id) WHERE id > ? AND id <= ? ORDER BY id LIMIT 500)"_s,
                                                         {after, summary[1]}));
        if (page.isEmpty())
            break;
        for (const QVariantList &row : page)
            write((std::exchange(after, row[0].toLongLong()) == 0 ? "" : ",") + row[1].toString().toUtf8());
    }
    write("]}\n");
    return {};
}

} // namespace rowan::ledger
