#include "ui/window/bulk_runs.h"

#include "import/formats/download.h"
#include "store/store.h"
#include "ui/chat/exporter.h"
#include "ui/window/notice_area.h"

namespace rowan {

namespace {
QList<Outcome> outcomesOf(const Chat &chat, const QList<AnswerId> &ids)
{
    const Outcome deleted{.status = Outcome::Status::Failed,
                          .error = Error{Tr::tr("The answer was deleted.")}};
    QList<Outcome> outcomes;
    for (const AnswerId id : ids)
        outcomes << (std::ranges::binary_search(chat.answers(), id, {}, &Answer::id) ? chat.shown(id).outcome
                                                                                     : deleted);
    return outcomes;
}
} // namespace

BulkRuns::BulkRuns(Chat &chat, Workspace &workspace, NoticeArea &notices, Exporter &exporter)
    : m_chat(chat), m_workspace(workspace), m_notices(notices), m_exporter(exporter), m_loading(storeThread())
{
    connect(&chat, &Chat::replaced, this, [this] { delete m_replay; });
}

void BulkRuns::askList(const QString &text, const QString &path)
{
    const Result<QuestionList> list = QuestionList::parse(text);
    if (!list) {
        m_notices.add(Notice::Tone::Error, list.error().text());
        return;
    }
    const auto hasTables = [this] { return m_workspace.isBusy() || !m_workspace.tables().isEmpty(); };
    if (!hasTables()) {
        for (const QString &address : webAddressesIn(text))
            m_workspace.open(Source::at(address));
    }
    const bool hasModel = m_chat.options().connection.isSet();
    if (hasModel && hasTables() && !m_chat.isBusy()) {
        startList(*list, path);
        return;
    }
    if (!hasModel)
        emit modelNeeded();
    Notice *waiting =
        m_notices.add(Notice::Tone::Info,
                      Tr::tr("A list of %n question(s) is ready.", nullptr, int(list->items.size())) +
                          (hasTables() ? QString() : u' ' + Tr::tr("Open the table that it is about.")));
    waiting
        ->addButton(Tr::tr("Ask them"),
                    [=, this] {
                        waiting->dismiss();
                        askList(text, path);
                    })
        ->setObjectName(u"askList"_s);
}

void BulkRuns::startList(const QuestionList &list, const QString &path)
{
    const QList<AnswerId> ids = m_chat.append(list.questions());
    Notice *notice =
        m_notices.add(Notice::Tone::Info, Tr::tr("Asking %n question(s)…", nullptr, int(list.items.size())));
    connect(&m_chat, &Chat::replaced, notice, &Notice::dismiss);
    connect(&m_chat, &Chat::finished, notice, [=, this, offered = false]() mutable {
        const QList<Outcome> answers = outcomesOf(m_chat, ids);
        const auto answered = std::ranges::count_if(answers, [](const Outcome &answer) {
            return answer.status != Outcome::Status::Working && !answer.error;
        });
        notice->setText(Tr::tr("%1 of %2 questions answered.").arg(answered).arg(answers.size()));
        if (m_chat.isBusy() || std::exchange(offered, true))
            return;
        notice
            ->addButton(Tr::tr("Save the answers as JSON…"),
                        [=, this] { m_exporter.saveValues(list, outcomesOf(m_chat, ids), path); })
            ->setObjectName(u"saveList"_s);
    });
}

void BulkRuns::replayOn(const QStringList &files)
{
    m_loading.replace(
        [id = m_chat.id()](const Jobs::Context &) -> Result<history::SavedChat> {
            history::SavedChat earlier = TRY(history::load(id));
            TRY(Replay::possible(earlier));
            return earlier;
        },
        [this, files](const Result<history::SavedChat> &earlier) {
            if (earlier)
                startReplay(*earlier, files, {});
            else
                m_notices.add(Notice::Tone::Error, earlier.error().text());
        });
}

void BulkRuns::startReplay(const history::SavedChat &earlier, const QStringList &files,
                           const Renames &renames)
{
    if (m_chat.isBusy())
        return;
    m_chat.open({});
    for (const QString &file : files)
        m_workspace.open(Source::at(file));
    m_replay = new Replay(m_chat, m_workspace, earlier, renames, this);
    connect(m_replay, &Replay::failed, this, [this, id = earlier.id](const Error &error) {
        m_notices.add(Notice::Tone::Error, error.text());
        emit abandoned(id);
    });
    connect(
        m_replay, &Replay::started, this, [=, this](const QList<Drift> &drifts, const QStringList &notes) {
            QStringList differences;
            Renames guessed = renames;
            for (const Drift &drift : drifts) {
                for (const Drift::Difference &difference : drift.differences) {
                    differences << difference.message;
                    if (difference.kind == Drift::Difference::Kind::PerhapsRenamed)
                        guessed[difference.column] = difference.now.first();
                }
            }
            const QString found = differences.isEmpty()
                                      ? Tr::tr("The columns are the same, and no category is new.")
                                      : differences.join(u' ');
            Notice *notice = m_notices.add(differences.isEmpty() ? Notice::Tone::Info : Notice::Tone::Warning,
                                           shortened((notes + QStringList{found}).join(u' '), 900));
            connect(&m_chat, &Chat::replaced, notice, &Notice::dismiss);
            if (guessed != renames)
                notice
                    ->addButton(Tr::tr("Treat as renamed"),
                                [=, this] { startReplay(earlier, files, guessed); })
                    ->setObjectName(u"acceptRenames"_s);
        });
}

} // namespace rowan
