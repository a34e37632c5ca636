#include "chat/history/reuse.h"

#include "agent/execution/workbench.h"
#include "base/log.h"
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
    const QString question = request.question.text.simplified();
    QList<Turn> turns = request.history;
    // Asking the same thing twice in a row is no follow-up.
    while (!turns.isEmpty() && turns.last().question.simplified() == question)
        turns.removeLast();
    Json key{ROWAN_VERSION,
             QLocale().name(),
             spokenLanguage(),
             question,
             request.question.context,
             options.connection.baseUrl,
             options.connection.model,
             options.connection.sharing,
             options.language,
             options.review,
             request.question.subset
                 ? request.question.subset->table + u' ' + request.question.subset->condition
                 : QString()};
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

/// Only an answer as it stands: one that the user has edited, replaced or deleted is not given again.
Result<std::optional<Revision>> fetch(const QString &key)
{
    const auto found = TRY(
        TRY(openStore())
            .query(
                u"SELECT r.chat, record FROM revisions r JOIN answers a ON (a.chat, id, current) = (r.chat, answer, number) "
                "WHERE reuse_key = ? AND NOT deleted ORDER BY r.rowid DESC LIMIT 1"_s,
                {key}));
    if (found.isEmpty())
        return std::nullopt;
    Revision revision = Records(TRY(folderOf(found[0][0].toString())))
                            .readRevision(parseJson(found[0][1].toString().toUtf8()), {});
    if (revision.outcome.error)
        return std::nullopt;
    for (AnswerPart &part : revision.outcome.parts) {
        if (!TRY(isRepeatable(part)))
            return std::nullopt;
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
    return revision;
}
} // namespace

QString reuseKey(const Request &request, const Outcome &answer)
{
    const bool repeatable = std::ranges::none_of(answer.tables, &QString::isEmpty, &Table::version) &&
                            // Nothing says when a server's rows change.
                            std::ranges::none_of(answer.tablesRead(), &Table::isSample);
    return request.question.kind == Question::Kind::Ask && !answer.error && repeatable
               ? questionKey(request) + dataKey(answer.tables)
               : QString();
}

bool wasAsked(const Request &request)
{
    if (request.question.kind != Question::Kind::Ask || !QFile::exists(storePath()))
        return false;
    const auto found = openStore().and_then([key = questionKey(request)](const Sqlite &store) {
        return store.query(
            u"SELECT 1 FROM revisions WHERE reuse_key > ?1 AND reuse_key < ?1 || '~' LIMIT 1"_s, {key});
    });
    return !orEmpty(found, "looking for a saved answer").isEmpty();
}

std::optional<Revision> savedAnswer(const Request &request, const Tables &tables)
{
    std::optional<Revision> revision =
        orEmpty(fetch(questionKey(request) + dataKey(tables)), "reading a saved answer");
    if (!revision)
        return std::nullopt;
    revision->cause = Revision::Cause::Asked;
    revision->outcome.tables = tables;
    revision->transcript = revision->transcript.without<event::Briefed, event::Called, event::Told>();
    revision->provenance.reused = true;
    revision->provenance.seconds = revision->provenance.secondsToFirstAnswer =
        double(request.clock.elapsed()) / 1000;
    return revision;
}

} // namespace rowan::history
