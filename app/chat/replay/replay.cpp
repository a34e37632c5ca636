#include "chat/replay/replay.h"

#include "base/log.h"
#include "store/store.h"

namespace rowan {

namespace {
Question questionFor(const Answer &saved, const QList<Drift> &drifts, const Tables &tables)
{
    const Outcome &answer = saved.current().outcome;
    Question question{.kind = Question::Kind::Run,
                      .text = answer.question,
                      .step = answer.step.value_or(Step()),
                      .stepSharing = answer.sharing,
                      .context = saved.question.context,
                      .standsAlone = true,
                      .earlier = Earlier{answer.plainText(), answer.parts.first().result},
                      .subset = saved.question.subset};
    question.step.parts.resize(answer.parts.size());
    for (qsizetype index = 0; index < answer.parts.size(); ++index) {
        // Code that Rowan mended holds cell values.
        if (std::exchange(question.step.parts[index].code, answer.parts[index].code) !=
            answer.parts[index].code)
            question.stepSharing = Sharing::Samples;
    }
    // The filter's own SQL says so if a column that it needs is gone.
    if (const Table *table = question.subset ? findTable(tables, question.subset->table) : nullptr)
        question.subset->columns = table->columns;
    for (const Drift &drift : drifts) {
        for (const Drift::Difference &difference : drift.differences) {
            if (findTable(answer.tablesRead(), drift.oldName) && answer.mentions(difference.column))
                question.differences << difference.message;
        }
    }
    return question;
}
} // namespace

Result<> Replay::possible(const history::SavedChat &earlier)
{
    if (std::ranges::all_of(earlier.answers,
                            [](const Answer &saved) { return saved.current().outcome.parts.isEmpty(); }))
        return fail(Tr::tr("This chat has no computed answer to run again."));
    return {};
}

Replay::Replay(Chat &chat, Workspace &workspace, history::SavedChat earlier, Renames renames, QObject *parent)
    : QObject(parent), m_chat(chat), m_workspace(workspace), m_earlier(std::move(earlier))
{
    for (const Answer &saved : m_earlier.answers | std::views::reverse) {
        for (const Table &table : saved.current().outcome.tablesRead()) {
            if (!findTable(m_read, table.name))
                m_read.prepend(table);
        }
    }
    m_jobs.start(
        [chat = m_earlier.id, old = m_read, fresh = workspace.settledTables(),
         renames = std::move(renames)](const Jobs::Context &job) -> Result<QList<Drift>> {
            return findDrift(chat, old, TRY(fresh.get()), renames, job.cancel);
        },
        [this](const Result<QList<Drift>> &drifts) {
            if (drifts)
                run(*drifts);
            else
                emit failed(drifts.error());
        });
}

void Replay::run(const QList<Drift> &drifts)
{
    QStringList notes;
    for (const Table &table : m_workspace.tables()) {
        const auto drift = std::ranges::find(drifts, table.name, &Drift::newName);
        if (drift == drifts.end() && table.summaryOf.isEmpty())
            notes << Tr::tr("%1 matches none of the chat's tables, and is not used.").arg(table.title);
        else if (drift != drifts.end() && drift->oldName != table.name)
            notes << Tr::tr("%1 stands for %2.").arg(table.title, drift->oldName);
        if (drift == drifts.end() || drift->adapted.isValid())
            m_workspace.close(table.name);
    }
    QMap<QString, QString> oldNames;
    for (const Drift &drift : drifts)
        oldNames[drift.adapted.isValid() ? m_workspace.keep(drift.adapted, drift.adapted.title)
                                         : drift.newName] = drift.oldName;
    m_workspace.rename(oldNames);

    QStringList others;
    for (const Table &table : std::as_const(m_read)) {
        if (!std::ranges::contains(drifts, table.name, &Drift::oldName)) {
            others << table.name;
            notes << Tr::tr("%1 has no replacement, so it comes from its old source.").arg(table.name);
        }
    }
    m_workspace.restore(recipesFor(others, m_earlier.recipes));
    m_workspace.forgetMissing();

    const Tables tables = m_workspace.tables();
    QList<Question> questions;
    for (const Answer &saved : std::as_const(m_earlier.answers)) {
        if (!saved.current().outcome.parts.isEmpty())
            questions << questionFor(saved, drifts, tables);
    }
    m_chat.append(questions);
    const Table *fresh = findTable(tables, drifts.first().oldName);
    // Without it, the new chat is merely called like the old.
    storeThread()->start(
        [chat = m_chat.id(), title = u"%1: %2"_s.arg(fresh ? fresh->title : QString(), m_earlier.title)] {
            succeeded(history::rename(chat, title), "naming a replay");
        });
    emit started(drifts, notes);
}

} // namespace rowan
