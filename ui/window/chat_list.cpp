#include "ui/window/chat_list.h"

#include "base/format.h"
#include "store/store.h"
#include "ui/widgets/notice.h"

#include <QAction>
#include <QApplication>
#include <QLineEdit>
#include <QListWidget>

namespace rowan {

namespace {
constexpr qsizetype mostListed = 500;

QString idOf(const QListWidgetItem *item)
{
    return item ? item->data(Qt::UserRole).toString() : QString();
}
} // namespace

ChatList::ChatList(Chat &chat)
    : m_chat(chat), m_search(new QLineEdit), m_list(new QListWidget), m_empty(makeParagraph({}, "muted")),
      m_question(new QVBoxLayout), m_listing(storeThread()), m_opening(storeThread()),
      m_changing(storeThread())
{
    setObjectName(u"sidebar"_s);
    setFixedWidth(216);
    QToolButton *add = makeToolButton(u"plus"_s, Tr::tr("New chat"));
    add->setObjectName(u"newChat"_s);
    auto *top = makeLayout<QHBoxLayout>(nullptr, {6, 0, 0, 0});
    top->addWidget(makeHeading(Tr::tr("Chats"), 1), 1);
    top->addWidget(add);
    m_search->setObjectName(u"searchChats"_s);
    m_search->setPlaceholderText(Tr::tr("Search…"));
    m_search->setAccessibleName(Tr::tr("Search the chats"));
    m_search->addAction(theme::icon(u"search"_s), QLineEdit::LeadingPosition);
    m_list->setObjectName(u"chats"_s);
    m_list->setAccessibleName(Tr::tr("Chats"));
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setUniformItemSizes(true);
    m_list->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_list->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_list->addAction(Tr::tr("&Rename"), Qt::Key_F2, this,
                      [this] { m_list->editItem(m_list->currentItem()); });
    m_list->addAction(Tr::tr("&Delete…"), QKeySequence::Delete, this, &ChatList::confirmDeletion);
    for (QAction *action : m_list->actions())
        action->setShortcutContext(Qt::WidgetShortcut);
    auto *layout = makeLayout<QVBoxLayout>(this, {10, 8, 10, 10}, 6);
    layout->addLayout(top);
    layout->addWidget(m_search);
    layout->addLayout(m_question);
    layout->addWidget(m_empty);
    layout->addWidget(m_list, 1);

    m_stale.setSingleShot(true);
    m_stale.setInterval(std::chrono::milliseconds(100));
    connect(&m_stale, &QTimer::timeout, this, &ChatList::refresh);
    connect(&chat, &Chat::saved, &m_stale, qOverload<>(&QTimer::start));
    connect(&chat, &Chat::replaced, this, &ChatList::refresh);
    // Another window or a command may have added one meanwhile.
    connect(qApp, &QGuiApplication::applicationStateChanged, &m_stale, qOverload<>(&QTimer::start));
    connect(m_list->itemDelegate(), &QAbstractItemDelegate::closeEditor, &m_stale,
            qOverload<>(&QTimer::start));
    connect(m_search, &QLineEdit::textChanged, this, &ChatList::refresh);
    connect(m_search, &QLineEdit::returnPressed, this, [this] { open(idOf(m_list->item(0))); });
    connect(add, &QToolButton::clicked, this, [this] {
        if (!refusesWhileBusy())
            m_chat.clear();
    });
    for (const auto chosen : {&QListWidget::itemClicked, &QListWidget::itemActivated})
        connect(m_list, chosen, this, [this](const QListWidgetItem *item) { open(idOf(item)); });
    connect(m_list, &QListWidget::itemChanged, this, [this](const QListWidgetItem *item) {
        change([id = idOf(item), title = item->text().trimmed().left(120)] {
            return title.isEmpty() ? Result<>() : history::rename(id, title);
        });
    });
    refresh();
}

QString ChatList::currentTitle() const
{
    return m_titles.value(m_chat.id(), m_chat.answers().value(0).question.text.simplified());
}

void ChatList::focusSearch()
{
    m_search->setFocus();
    m_search->selectAll();
}

void ChatList::refresh()
{
    m_listing.replace([search = m_search->text()](const Jobs::Context &) { return history::list(search); },
                      [this](const Result<QList<history::ChatSummary>> &chats) {
                          if (chats)
                              showChats(*chats);
                          else
                              emit failed(chats.error());
                      });
}

void ChatList::showChats(const QList<history::ChatSummary> &chats)
{
    // Items are reused, so that the scroll position stays. One that is being renamed is left alone.
    if (m_list->viewport()->isAncestorOf(QApplication::focusWidget()))
        return;
    const QSignalBlocker quiet(m_list);
    const auto shown = int(std::min(chats.size(), mostListed));
    while (m_list->count() > shown)
        delete m_list->takeItem(shown);
    for (int row = 0; row < shown; ++row) {
        const history::ChatSummary &chat = chats[row];
        QListWidgetItem *item = row < m_list->count() ? m_list->item(row) : new QListWidgetItem(m_list);
        item->setText(m_titles[chat.id] = chat.title);
        item->setData(Qt::UserRole, chat.id);
        item->setFlags(item->flags() | Qt::ItemIsEditable);
        item->setToolTip(plainToolTip(
            u"%1\n%2 · %3"_s.arg(chat.title, formatDate(chat.updated.toLocalTime(), DateGrain::Minute),
                                 Tr::tr("%Ln answer(s)", nullptr, int(chat.answers)))));
    }
    const bool searching = !m_search->text().trimmed().isEmpty();
    m_empty->setText(
        shown > 0 ? Tr::tr("Search to reach older chats.")
                  : (searching ? Tr::tr("No chat matches.") : Tr::tr("Each chat is saved here as you go.")));
    m_empty->setVisible(shown == 0 || shown < chats.size());
    markCurrent();
    // The first question must not push the window aside while it is being typed.
    emit listed(searching || shown > 1 || (shown == 1 && chats[0].id != m_chat.id()));
}

void ChatList::markCurrent()
{
    const QModelIndexList found =
        m_list->model()->match(m_list->model()->index(0, 0), Qt::UserRole, m_chat.id(), 1, Qt::MatchExactly);
    m_list->setCurrentIndex(found.value(0));
}

bool ChatList::refusesWhileBusy()
{
    if (m_chat.isBusy()) {
        markCurrent();
        emit failed(
            {Tr::tr("A question is still being answered."), Tr::tr("Wait for it, or stop it with Esc.")});
    }
    return m_chat.isBusy();
}

void ChatList::open(const QString &id, bool quietly)
{
    if (id.isEmpty() || id == m_chat.id() || refusesWhileBusy())
        return;
    m_opening.replace(
        [id](const Jobs::Context &) -> Result<history::SavedChat> {
            const history::Claim claim = TRY(history::claim(id));
            history::SavedChat saved = TRY(history::load(id));
            saved.claim = claim;
            return saved;
        },
        [this, quietly](const Result<history::SavedChat> &saved) {
            // At the start, the user may already have begun something else.
            if (saved && (!quietly || (m_chat.tables().isEmpty() && m_chat.draft().isEmpty())))
                m_chat.open(*saved);
            else if (!quietly)
                emit failed(saved.error());
            markCurrent();
        });
}

void ChatList::confirmDeletion()
{
    const QString id = idOf(m_list->currentItem());
    clearLayout(*m_question);
    if (id.isEmpty())
        return;
    auto *notice =
        new Notice(Notice::Tone::Warning,
                   Tr::tr("Delete “%1” and its results for good?").arg(shortened(m_titles.value(id), 50)));
    QPushButton *confirm = notice->addButton(Tr::tr("Delete"), [this, id] {
        clearLayout(*m_question);
        if (id == m_chat.id() && refusesWhileBusy())
            return;
        if (id == m_chat.id())
            m_chat.open({});
        change([id] { return history::remove(id); });
    });
    confirm->setObjectName(u"deleteChat"_s);
    notice->makeDismissable();
    m_question->addWidget(notice);
    confirm->setFocus();
}

void ChatList::change(const std::function<Result<>()> &work)
{
    m_changing.start([work](const Jobs::Context &) { return work(); },
                     [this](const Result<> &changed) {
                         if (!changed)
                             emit failed(changed.error());
                         refresh();
                     });
}

} // namespace rowan
