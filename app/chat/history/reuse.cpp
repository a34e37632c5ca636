#include "chat/history/reuse.h"

#include "agent/execution/workbench.h"
#include "base/translations.h"
#include "chat/history/archive.h"
#include "chat/history/repeatable.h"
#include "store/store.h"

#include <QFile>
#include <QLocale>
#include <QRegularExpression>

namespace rowan::history {

namespace {
QString questionKey(const Request &request)
{
    const AnalystOptions &options = request.options;
    const QString question = request.question.simplified();
    QList<Turn> turns = request.history;
    // Asking the same thing twice in a row is no follow-up.
    while (!turns.isEmpty() && turns.last().question.simplified() == question)
        turns.removeLast();
    Json key{ROWAN_VERSION,
             QLocale().name(),
             spokenLanguage(),
             question,
             request.context,
             options.connection.baseUrl,
             options.connection.model,
             options.connection.sharing,
             options.language,
             options.review,
             request.subset ? request.subset->table + u' ' + request.subset->condition : QString()};
    for (const Turn &turn : std::as_const(turns))
        key.push_back(turn.question + stepToText(turn.step));
    return digestOf(toBytes(key)) + u':';
}

QString dataKey(const Tables &tables)
{
    Json key = Json::array();
    for (const Table &table : tables)
        key.push_back(Json::array({table.name, table.version, table.notes}));
    return digestOf(toBytes(key));
}

Result<Answer> fetch(const QString &key)
{
    const auto found =
        TRY(TRY(openStore())
                .query(u"SELECT chat, record FROM answers WHERE reuse_key = ? ORDER BY rowid DESC LIMIT 1"_s,
                       {key}));
    if (found.isEmpty())
        return stopped();
    Answer answer = Records(TRY(folderOf(found[0][0].toString())))
                        .readAnswer(parseJson(found[0][1].toString().toUtf8()), {})
                        .answer;
    for (AnswerPart &part : answer.parts) {
        if (!TRY(isRepeatable(part)))
            return stopped();
        // Its own links, since the chat that it came from may be deleted.
        for (Table *table : {&part.result, &part.changes}) {
            if (!table->isValid())
                continue;
            const QString file = table->file();
            table->folder = TRY(Folder::temporary());
            TRY(table->folder->adopt(file, table->stem + u".parquet"_s));
        }
        if (part.result.isValid())
            part.rows = TRY(slotRowsOf(part.result, {}));
    }
    return answer.error ? Result<Answer>(std::unexpected(*answer.error)) : answer;
}
} // namespace

QString reuseKey(const Request &request, const Answer &answer)
{
    const bool repeatable = std::ranges::none_of(answer.tables, &QString::isEmpty, &Table::version) &&
                            // Nothing says when a server's rows change.
                            std::ranges::none_of(answer.tablesRead(), &Table::isSample);
    return request.kind == Request::Kind::Ask && !answer.error && repeatable
               ? questionKey(request) + dataKey(answer.tables)
               : QString();
}

bool wasAsked(const Request &request)
{
    if (request.kind != Request::Kind::Ask || !QFile::exists(storePath()))
        return false;
    const auto found = openStore().and_then([key = questionKey(request)](const Sqlite &store) {
        return store.query(u"SELECT 1 FROM answers WHERE reuse_key > ?1 AND reuse_key < ?1 || '~' LIMIT 1"_s,
                           {key});
    });
    return found && !found->isEmpty();
}

std::optional<Answer> savedAnswer(const Request &request, const Tables &tables)
{
    Result<Answer> answer = fetch(questionKey(request) + dataKey(tables));
    if (!answer)
        return std::nullopt;
    answer->reused = true;
    answer->tables = tables;
    answer->usage = {};
    answer->sent.clear();
    answer->secondsToFirstAnswer = 0;
    return *answer;
}

} // namespace rowan::history
