#include "chat/history/chat_writer.h"

#include "base/log.h"
#include "chat/history/categories.h"
#include "store/store.h"

namespace rowan::history {

ChatWriter::ChatWriter(QString chat, Claim claim, const Workspace &workspace, QString draft)
    : m_workspace(workspace), m_draft(std::move(draft)), m_stateSaved(claim != nullptr),
      m_store(std::make_shared<ChatStore>(std::move(chat), std::move(claim))), m_jobs(storeThread())
{
    // In case the last Rowan to have it was killed.
    queueErasing();
    m_unsaved.setSingleShot(true);
    m_unsaved.setInterval(std::chrono::milliseconds(300));
    connect(&m_unsaved, &QTimer::timeout, this, [this] {
        m_stateSaved = false;
        save({});
    });
    connect(&workspace, &Workspace::tablesChanged, &m_unsaved, qOverload<>(&QTimer::start));
    if (!m_stateSaved && !workspace.tables().isEmpty())
        m_unsaved.start();
}

ChatWriter::~ChatWriter()
{
    if (m_unsaved.isActive())
        save({});
    queueErasing();
}

void ChatWriter::queueErasing() const
{
    // If it fails, the answers stay deleted, and the next opening tries again.
    storeThread()->start([store = m_store] { succeeded(store->eraseDeleted(), "erasing deleted answers"); });
}

void ChatWriter::setDraft(const QString &draft)
{
    if (std::exchange(m_draft, draft) != draft && !m_unsaved.isActive())
        m_unsaved.start();
}

void ChatWriter::save(const QList<Answer> &answers, const std::function<void()> &then)
{
    std::optional<ChatState> state;
    // With its last answer gone, a chat is called after its tables again.
    if (std::ranges::any_of(answers, &Answer::deleted))
        m_stateSaved = false;
    if (!std::exchange(m_stateSaved, true) || m_unsaved.isActive())
        state = {m_draft, m_workspace.recipes()};
    m_unsaved.stop();
    // A job is dropped with its owner, so the job only reports.
    const auto outcome = std::make_shared<Result<>>();
    storeThread()->start(
        [store = m_store, state, answers, outcome] { *outcome = store->write(state, answers); });
    m_jobs.start([outcome](const Jobs::Context &) { return *outcome; },
                 [this, then](const Result<> &written) {
                     m_stateSaved = m_stateSaved && written;
                     if (written)
                         emit saved();
                     else
                         emit failed({Tr::tr("This chat could not be saved. %1").arg(written.error().message),
                                      written.error().hint});
                     if (then)
                         then();
                 });
    for (const Answer &answer : answers) {
        const Outcome &current = answer.current().outcome;
        // Without them, a later replay merely cannot name new categories.
        if (current.status == Outcome::Status::Answered && !current.subset)
            storeThread()->start([chat = m_store->chat(), current] {
                succeeded(saveCategories(chat, current), "saving categories");
            });
    }
}

} // namespace rowan::history
