#include "chat/history/chat_writer.h"

#include "chat/history/categories.h"
#include "store/store.h"

#include <QFile>

namespace rowan::history {

namespace {
QString jsonText(const Json &json)
{
    return QString::fromUtf8(toBytes(json));
}

/// What the chat holds besides its answers.
struct State
{
    QString draft;
    Recipes recipes;
};
} // namespace

struct ChatWriter::Desk
{
    QString chat;
    Claim claim;

    Result<> write(const std::optional<State> &state, const QMap<int, SavedAnswer> &answers)
    {
        if (!claim)
            claim = TRY(history::claim(chat));
        // A chat that has only opened some files needs no folder.
        const bool keeps =
            !answers.isEmpty() || (state && std::ranges::any_of(state->recipes, [](const Recipe &recipe) {
                                       return !recipe.isFile() && recipe.parts().isEmpty();
                                   }));
        const Folder::Ptr folder = keeps ? TRY(folderOf(chat)) : nullptr;
        Records records(folder);
        const Json sources = state ? TRY(records.write(state->recipes)) : Json();
        const QStringList sourceFiles = records.takeFiles();
        QList<QVariantList> rows;
        QMap<QString, QVariantList> tables;
        for (const auto &[position, saved] : answers.asKeyValueRange()) {
            const Answer &answer = saved.answer;
            const Json record = TRY(records.write(saved));
            rows.append({chat, position, answer.reuseKey,
                         searchable(answer.question + u'\n' + answer.plainText()),
                         jsonText(records.takeFiles()), jsonText(record)});
            for (const Table &table : answer.tables) {
                if (!table.version.isEmpty() && !tables.contains(table.version))
                    tables[table.version] = {chat, table.version, jsonText(Records::describe(table))};
            }
        }
        QList<QVariantList> unused;
        TRY(changeStore([&](const Sqlite &store) -> Result<> {
            const QVariant before = TRY(replacedFiles(store, answers.keys()));
            TRY(touch(store, answers));
            if (state)
                TRY(writeState(store, *state, sources, sourceFiles));
            TRY(store.executeEach(u"REPLACE INTO answers VALUES (?, ?, ?, ?, ?, ?)"_s, rows));
            TRY(store.executeEach(u"INSERT OR IGNORE INTO chat_tables VALUES (?, ?, ?)"_s, tables.values()));
            unused = TRY(store.query(uR"(
                SELECT value FROM json_each(?2) gone WHERE NOT EXISTS (SELECT 1 FROM chats WHERE id = ?1 AND instr(files, gone.value))
                AND NOT EXISTS (SELECT 1 FROM answers INDEXED BY answer_words WHERE chat = ?1 AND instr(files, gone.value)))"_s,
                                     {chat, before}));
            return {};
        }));
        for (const QVariantList &file : std::as_const(unused))
            QFile::remove(TRY(folderOf(chat))->file(file[0].toString()));
        return {};
    }

    Result<QVariant> replacedFiles(const Sqlite &store, const QList<int> &positions) const
    {
        return TRY(store.query(uR"(
            SELECT json_group_array(value) FROM (SELECT files FROM chats WHERE id = ?1 UNION ALL
                SELECT files FROM answers WHERE chat = ?1 AND position IN (SELECT value FROM json_each(?2))), json_each(files))"_s,
                               {chat, jsonText(positions)}))[0][0];
    }

    /// Makes the chat's row if it has none. Its first question is its title until the user gives it one.
    Result<> touch(const Sqlite &store, const QMap<int, SavedAnswer> &answers) const
    {
        const qint64 now = QDateTime::currentMSecsSinceEpoch();
        constexpr qint64 month = std::chrono::milliseconds(std::chrono::days(31)).count();
        if (TRY(store.query(
                    u"INSERT OR IGNORE INTO chats VALUES (?, ?, '', 0, 0, char(10), '', '[]', '[]') RETURNING 1"_s,
                    {chat, now}))
                .size() == 1)
            TRY(store.query(u"DELETE FROM chats WHERE NOT listed AND updated < ?"_s, {now - month}));
        if (!answers.isEmpty())
            TRY(store.query(u"UPDATE chats SET updated = ?, listed = 1 WHERE id = ?"_s, {now, chat}));
        if (answers.contains(0))
            TRY(store.query(u"UPDATE chats SET title = ? WHERE id = ? AND NOT renamed"_s,
                            {shortened(answers[0].answer.question.simplified(), 120), chat}));
        return {};
    }

    Result<> writeState(const Sqlite &store, const State &state, const Json &sources,
                        const QStringList &files) const
    {
        QStringList titles;
        for (const Recipe &recipe : state.recipes)
            titles += recipe.names.keys();
        const QString draft = state.draft.simplified();
        return store.executeEach(
            uR"(
            UPDATE chats SET draft = ?2, sources = ?3, files = ?4, words = substr(words, 1, instr(words, char(10))) || ?5,
                listed = ?6 OR EXISTS (SELECT 1 FROM answers WHERE chat = id),
                title = iif(renamed OR EXISTS (SELECT 1 FROM answers WHERE chat = id) OR ?7 = '', title, ?7)
            WHERE id = ?1)"_s,
            {{chat, state.draft, jsonText(sources), jsonText(files),
              searchable(titles.join(u' ') + u' ' + draft), int(!draft.isEmpty() || !files.isEmpty()),
              shortened(draft.isEmpty() ? titles.join(u", ") : draft, 120)}});
    }
};

ChatWriter::ChatWriter(QString chat, Claim claim, const Workspace &workspace, QString draft)
    : m_workspace(workspace), m_draft(std::move(draft)), m_sourcesSaved(claim != nullptr),
      m_desk(std::make_shared<Desk>(std::move(chat), std::move(claim))), m_jobs(storeThread())
{
    m_unsaved.setSingleShot(true);
    m_unsaved.setInterval(std::chrono::milliseconds(300));
    connect(&m_unsaved, &QTimer::timeout, this, [this] {
        m_sourcesSaved = false;
        save({});
    });
    connect(&workspace, &Workspace::tablesChanged, &m_unsaved, qOverload<>(&QTimer::start));
    if (!m_sourcesSaved && !workspace.tables().isEmpty())
        m_unsaved.start();
}

ChatWriter::~ChatWriter()
{
    if (m_unsaved.isActive())
        save({});
}

void ChatWriter::setDraft(const QString &draft)
{
    if (std::exchange(m_draft, draft) != draft && !m_unsaved.isActive())
        m_unsaved.start();
}

void ChatWriter::save(const QMap<int, SavedAnswer> &answers, const std::function<void()> &then)
{
    std::optional<State> state;
    if (!std::exchange(m_sourcesSaved, true) || m_unsaved.isActive())
        state = {m_draft, m_workspace.recipes()};
    m_unsaved.stop();
    // A job is dropped with its owner, so the job only reports.
    const auto outcome = std::make_shared<Result<>>();
    storeThread()->start(
        [desk = m_desk, state, answers, outcome] { *outcome = desk->write(state, answers); });
    m_jobs.start([outcome](const Jobs::Context &) { return *outcome; },
                 [this, then](const Result<> &written) {
                     m_sourcesSaved = m_sourcesSaved && written;
                     if (written)
                         emit saved();
                     else
                         emit failed({Tr::tr("This chat could not be saved. %1").arg(written.error().message),
                                      written.error().hint});
                     if (then)
                         then();
                 });
    for (const SavedAnswer &saved : answers) {
        // Without them, a later replay merely cannot name new categories.
        if (saved.answer.status == Answer::Status::Answered && !saved.request.subset)
            storeThread()->start(
                [chat = m_desk->chat, answer = saved.answer] { (void)saveCategories(chat, answer); });
    }
}

} // namespace rowan::history
