#include "chat/history/chat_store.h"

#include "base/log.h"
#include "chat/history/archive.h"
#include "store/store.h"

#include <QFile>

namespace rowan::history {

namespace {

QString jsonText(const Json &json)
{
    return QString::fromUtf8(toBytes(json));
}
} // namespace

Result<ChatStore::Rows> ChatStore::rowsOf(const QList<Answer> &answers, Records &records) const
{
    const Sqlite store = TRY(openStore());
    Rows rows;
    for (const Answer &answer : answers) {
        const auto stored = TRY(store.query(u"SELECT number FROM revisions WHERE chat = ? AND answer = ?"_s,
                                            {m_chat, answer.id}));
        QList<int> numbers;
        for (const Revision &revision : answer.revisions) {
            numbers << revision.number;
            if (stored.contains(QVariantList{revision.number}) && !m_unfinished.contains(answer.id))
                continue;
            const Json record = TRY(records.write(answer.question, revision));
            rows.revisions.append({m_chat, answer.id, revision.number, revision.provenance.reuseKey,
                                   jsonText(records.takeFiles()), jsonText(record)});
            for (const Table &table : revision.outcome.tables) {
                if (!table.version.isEmpty() && !rows.tables.contains(table.version))
                    rows.tables[table.version] = {m_chat, table.version, jsonText(Records::describe(table))};
            }
        }
        rows.kept.append({m_chat, answer.id, jsonText(numbers)});
        rows.answers.append(
            {m_chat, answer.id, int(answer.deleted), answer.currentNumber, answer.question.text,
             searchable(answer.question.text + u'\n' + answer.current().outcome.plainText())});
    }
    return rows;
}

Result<> ChatStore::write(const std::optional<ChatState> &state, const QList<Answer> &answers)
{
    if (!m_claim)
        m_claim = TRY(claim(m_chat));
    // A chat that has only opened some files needs no folder.
    const auto holdsTables = [](const Recipe &recipe) {
        return !recipe.isFile() && recipe.parts().isEmpty();
    };
    const bool needsFolder =
        !answers.isEmpty() || (state && std::ranges::any_of(state->recipes, holdsTables));
    Records records(needsFolder ? TRY(folderOf(m_chat)) : nullptr);
    const Json recipes = state ? TRY(records.write(state->recipes)) : Json();
    const QStringList recipeFiles = records.takeFiles();
    const Rows rows = TRY(rowsOf(answers, records));

    TRY(change([&](const Sqlite &store) -> Result<> {
        TRY(store.executeEach(u"REPLACE INTO answers VALUES (?, ?, ?, ?, ?, ?)"_s, rows.answers));
        TRY(store.executeEach(u"REPLACE INTO revisions VALUES (?, ?, ?, ?, ?, ?)"_s, rows.revisions));
        TRY(store.executeEach(
            u"DELETE FROM revisions WHERE chat = ? AND answer = ? AND number NOT IN (SELECT value FROM json_each(?))"_s,
            rows.kept));
        TRY(store.executeEach(u"INSERT OR IGNORE INTO chat_tables VALUES (?, ?, ?)"_s, rows.tables.values()));
        TRY(writeHead(store, !answers.isEmpty()));
        return state ? writeState(store, *state, recipes, recipeFiles) : Result<>();
    }));
    for (const Answer &answer : answers) {
        if (answer.current().outcome.status == Outcome::Status::Working)
            m_unfinished << answer.id;
        else
            m_unfinished.remove(answer.id);
    }
    qCDebug(storeLog) << "saved answers" << rows.answers.size() << "revisions" << rows.revisions.size();
    return {};
}

/// Makes the chat's row if it has none. Its first question is its title until the user gives it one.
Result<> ChatStore::writeHead(const Sqlite &store, bool answersChanged) const
{
    const qint64 now = QDateTime::currentMSecsSinceEpoch();
    constexpr qint64 month = std::chrono::milliseconds(std::chrono::days(31)).count();
    const auto made = TRY(store.query(
        u"INSERT OR IGNORE INTO chats VALUES (?, ?, '', 0, 0, char(10), '', '[]', '[]') RETURNING 1"_s,
        {m_chat, now}));
    // A chat that only opened files is kept for a while, so that the window can go back to them.
    if (!made.isEmpty())
        TRY(store.query(u"DELETE FROM chats WHERE NOT listed AND updated < ?"_s, {now - month}));
    if (!answersChanged)
        return {};
    const auto first = TRY(store.query(
        u"SELECT question FROM answers WHERE chat = ? AND NOT deleted ORDER BY id LIMIT 1"_s, {m_chat}));
    return store.executeEach(
        u"UPDATE chats SET updated = ?, listed = 1, title = iif(renamed, title, ?) WHERE id = ?"_s,
        {{now, shortened(first.value(0).value(0).toString().simplified(), titleLength), m_chat}});
}

Result<> ChatStore::writeState(const Sqlite &store, const ChatState &state, const Json &recipes,
                               const QStringList &files) const
{
    QStringList titles;
    for (const Recipe &recipe : state.recipes)
        titles += recipe.names.keys();
    const QString draft = state.draft.simplified();
    return store.executeEach(
        uR"(
        WITH asked AS (SELECT 1 FROM answers WHERE chat = ?1 AND NOT deleted)
        UPDATE chats SET draft = ?2, sources = ?3, files = ?4, words = substr(words, 1, instr(words, char(10))) || ?5,
            listed = ?6 OR EXISTS (SELECT 1 FROM asked),
            title = iif(renamed OR EXISTS (SELECT 1 FROM asked) OR ?7 = '', title, ?7)
        WHERE id = ?1)"_s,
        {{m_chat, state.draft, jsonText(recipes), jsonText(files),
          searchable(titles.join(u' ') + u' ' + draft), int(!draft.isEmpty() || !files.isEmpty()),
          shortened(draft.isEmpty() ? titles.join(u", ") : draft, titleLength)}});
}

Result<> ChatStore::eraseDeleted()
{
    // Without a claim, nothing of it was ever saved.
    if (!m_claim)
        return {};
    const QString deleted = u"(SELECT id FROM answers WHERE chat = ?1 AND deleted)"_s;
    if (TRY(TRY(openStore())
                .query(u"SELECT 1 FROM revisions WHERE chat = ?1 AND answer IN "_s + deleted, {m_chat}))
            .isEmpty())
        return {};
    return change([&](const Sqlite &store) -> Result<> {
        for (
            const QString &statement :
            {u"DELETE FROM call_texts WHERE id IN (SELECT id FROM calls WHERE chat = ?1 AND answer IN %1)"_s,
             // Format 2 did not record which answer a call was for.
             uR"(DELETE FROM call_texts WHERE id IN (SELECT id FROM calls WHERE chat = ?1 AND answer IS NULL) AND
                  EXISTS (SELECT 1 FROM answers WHERE chat = ?1 AND id IN %1 AND question <> '' AND instr(prompt, question)))"_s,
             u"DELETE FROM revisions WHERE chat = ?1 AND answer IN %1"_s,
             u"UPDATE answers SET question = '', words = '' WHERE chat = ?1 AND id IN %1"_s})
            TRY(store.query(statement.arg(deleted), {m_chat}));
        return {};
    });
}

Result<> ChatStore::change(const std::function<Result<>(const Sqlite &)> &changeRows) const
{
    const auto filesInUse = [this](const Sqlite &store) -> Result<QSet<QString>> {
        QSet<QString> files;
        for (const QVariantList &row :
             TRY(store.query(uR"(SELECT value FROM (SELECT files FROM chats WHERE id = ?1 UNION ALL
            SELECT files FROM revisions INDEXED BY revision_files WHERE chat = ?1), json_each(files))"_s,
                             {m_chat})))
            files << row[0].toString();
        return files;
    };
    QSet<QString> unused;
    TRY(changeStore([&](const Sqlite &store) -> Result<> {
        unused = TRY(filesInUse(store));
        TRY(changeRows(store));
        unused -= TRY(filesInUse(store));
        return {};
    }));
    for (const QString &file : std::as_const(unused)) {
        if (!QFile::remove(TRY(folderOf(m_chat))->file(file)))
            logError({}, "removing a result");
    }
    return {};
}

} // namespace rowan::history
