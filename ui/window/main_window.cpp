#include "ui/window/main_window.h"

#include "import/formats/download.h"
#include "sandbox/python_environment.h"
#include "ui/chat/chat_pane.h"
#include "ui/table/table_pane.h"
#include "ui/widgets/focus.h"
#include "ui/window/chat_list.h"
#include "ui/window/model_status.h"
#include "ui/window/notice_area.h"
#include "ui/window/preferences.h"
#include "ui/window/welcome_page.h"

#include <QDropEvent>
#include <QSplitter>
#include <QStackedWidget>
#include <QStatusBar>

namespace rowan {

MainWindow::MainWindow()
    : m_notices(new NoticeArea(m_workspace)), m_chats(new ChatList(m_chat)), m_pages(new QStackedWidget),
      m_welcome(new WelcomePage), m_splitter(new QSplitter), m_tables(new TablePane(m_workspace)),
      m_chatPane(new ChatPane(m_chat, m_workspace, m_exporter)), m_size(makeLabel({})),
      m_model(new ModelStatus(m_chat, *m_notices))
{
    setAcceptDrops(true);
    m_splitter->setHandleWidth(1);
    m_splitter->setChildrenCollapsible(false);
    m_splitter->addWidget(m_tables);
    m_splitter->addWidget(m_chatPane);
    m_splitter->setSizes({5800, 4200});
    m_pages->addWidget(m_welcome);
    m_pages->addWidget(m_splitter);
    setCentralWidget(new QWidget);
    auto *layout = makeLayout<QVBoxLayout>(centralWidget(), {}, 0);
    layout->addWidget(m_notices);
    auto *row = makeLayout<QHBoxLayout>(nullptr, {}, 0);
    row->addWidget(m_chats);
    row->addWidget(m_pages, 1);
    layout->addLayout(row, 1);
    m_chats->hide();
    m_size->setObjectName(u"size"_s);
    m_size->setContentsMargins(10, 0, 0, 0);
    statusBar()->setSizeGripEnabled(false);
    statusBar()->addWidget(m_size);
    statusBar()->addPermanentWidget(m_model);

    addFileMenu();
    addEditMenu();
    addViewMenu();
    addChatMenu();
    addModelMenu();
    addHelpMenu();
    connectPanes();
    connectChats();
    showCurrent();

    const QSize wanted(1400, 880);
    resize(wanted.boundedTo(screen()->availableSize() * 0.92));
    if (!restoreGeometry(preferences::layout(u"geometry"_s)) && size() != wanted)
        setWindowState(Qt::WindowMaximized);
    m_splitter->restoreState(preferences::layout(u"splitter"_s));
}

MainWindow::~MainWindow()
{
    // The panes borrow the workspace and the chat, so they go first.
    m_workspace.disconnect(this);
    m_tables->disconnect(this);
    delete m_model;
    delete takeCentralWidget();
}

void MainWindow::connectPanes()
{
    connect(m_welcome, &WelcomePage::openRequested, &m_opener, &Opener::chooseFiles);
    connect(m_welcome, &WelcomePage::sampleRequested, &m_opener, &Opener::openSample);
    connect(m_welcome, &WelcomePage::fileChosen, this, [this](const QString &path) { open({path}); });
    connect(m_welcome, &WelcomePage::typed, this, [this](const QString &text) {
        const QStringList addresses = webAddressesIn(text);
        if (addresses.isEmpty())
            showError({Tr::tr("There is no web address in that."), Tr::tr("It starts with https://.")});
        else if (addresses.join(u' ') == text.simplified())
            open(addresses);
        else
            m_chatPane->ask(text);
    });
    connect(&m_opener, &Opener::failed, this, &MainWindow::showError);
    connect(&m_workspace, &Workspace::failed, this, &MainWindow::showError);
    connect(&m_workspace, &Workspace::changedOnDisk, this, [this](const QString &name) {
        showDone(Tr::tr("%1 changed on disk, and is read again").arg(name));
    });
    connect(&m_workspace, &Workspace::opened, this, [this] {
        m_chatPane->setFocus();
        offerStacking();
    });
    connect(&m_workspace, &Workspace::busyChanged, this, &MainWindow::prepareAnalyst);
    connect(m_tables, &TablePane::currentChanged, this, &MainWindow::showCurrent);
    connect(m_tables, &TablePane::openRequested, &m_opener, &Opener::chooseFiles);
    connect(m_tables, &TablePane::failed, this, &MainWindow::showError);
    connect(m_tables, &TablePane::done, this, &MainWindow::showDone);
    connect(m_chatPane, &ChatPane::rowsFound, m_tables, &TablePane::showRows);
    connect(m_chatPane, &ChatPane::connectRequested, m_model, &ModelStatus::showConnections);
    connect(m_chatPane, &ChatPane::modelNeeded, m_model, &ModelStatus::askWhereToRun);
    connect(m_chatPane, &ChatPane::failed, this, &MainWindow::showError);
    connect(m_chatPane, &ChatPane::done, this, &MainWindow::showDone);
    connect(m_model, &ModelStatus::optionsChanged, this, &MainWindow::prepareAnalyst);
}

void MainWindow::connectChats()
{
    connect(&m_chat, &Chat::added, this, &MainWindow::showCurrent);
    connect(&m_chat, &Chat::replaced, this, &MainWindow::showCurrent);
    connect(&m_chat, &Chat::replaced, this, [this] {
        m_tables->showOnceRead(m_chat.answers().isEmpty()
                                   ? QString()
                                   : m_chat.answers().last().current().outcome.tablesRead().value(0).name);
    });
    connect(&m_chat, &Chat::saveFailed, this, &MainWindow::showError);
    for (const auto signal : {&Chat::saved, &Chat::replaced})
        connect(&m_chat, signal, this, [this] { preferences::saveLastChat(m_chat.id()); });
    connect(m_chats, &ChatList::failed, this, &MainWindow::showError);
    connect(m_chats, &ChatList::listed, this, [this](bool anyOther) {
        const QByteArray chosen = preferences::layout(u"sidebar"_s);
        m_showChats->setChecked(chosen.isEmpty() ? anyOther || m_showChats->isChecked() : chosen == "shown");
    });
    connect(&m_exporter, &Exporter::done, this, &MainWindow::showDone);
    connect(&m_opener, &Opener::questionsGiven, &m_bulkRuns, &BulkRuns::askList);
    connect(&m_bulkRuns, &BulkRuns::modelNeeded, m_model, &ModelStatus::askWhereToRun);
    connect(&m_bulkRuns, &BulkRuns::abandoned, m_chats, [this](const QString &id) { m_chats->open(id); });
}

void MainWindow::resume()
{
    m_chats->open(preferences::lastChat(), true);
}

void MainWindow::showCurrent()
{
    TablePage *page = m_tables->currentPage();
    m_pages->setCurrentIndex(page || !m_chat.answers().isEmpty() || !m_chat.draft().isEmpty() ? 1 : 0);
    m_tables->setVisible(page || m_workspace.isBusy());
    m_size->setText(page ? page->status() : QString());
    for (QAction *action : std::as_const(m_tableActions))
        action->setEnabled(page != nullptr);
    const Table table = m_tables->currentTable();
    const QString title = table.location.isEmpty() ? table.title : Source::at(table.location).displayName();
    setWindowTitle(table.isValid() ? Tr::tr("%1 — Rowan").arg(title) : u"Rowan"_s);
    m_chatPane->setContext(table, m_tables->subset(),
                           page && !page->grid().rows().isSearching() ? page->grid().rows().shownRows() : -1);
}

void MainWindow::offerStacking()
{
    delete m_stackOffer;
    const QStringList names = m_tables->stackable();
    if (names.size() < 2)
        return;
    Notice *offer = m_notices->add(
        Notice::Tone::Info, Tr::tr("%n table(s) have the same columns: %1.", nullptr, int(names.size()))
                                .arg(shortened(names.join(u", "), 120)));
    offer
        ->addButton(Tr::tr("Stack them into one"),
                    [this, offer, names] {
                        m_workspace.stack(names);
                        offer->dismiss();
                    })
        ->setObjectName(u"stack"_s);
    m_stackOffer = offer;
}

void MainWindow::installPython()
{
    m_notices->runTask(Tr::tr("Installing %1").arg(u"Python"_s), python::install, [this] {
        showDone(Tr::tr("Python is installed"));
        m_workspace.openThoseNeedingPython();
        prepareAnalyst();
    });
}

void MainWindow::prepareAnalyst()
{
    if (!m_workspace.isBusy() && !m_workspace.tables().isEmpty())
        m_chat.analyst().prepare(m_workspace.tables(), m_chat.options());
}

void MainWindow::showError(const Error &error)
{
    Notice *notice = m_notices->add(Notice::Tone::Error, error.text());
    if (error.kind == Error::Kind::NeedsPython) {
        notice->addButton(Tr::tr("Install Python"), [this, notice] {
            notice->dismiss();
            installPython();
        });
    } else if (m_workspace.tables().isEmpty()) {
        notice->addButton(Tr::tr("Open another file…"), [this] { m_opener.chooseFiles(); });
    }
}

void MainWindow::showIfFailed(const Result<> &outcome)
{
    if (!outcome)
        m_notices->add(Notice::Tone::Error, outcome.error().text());
}

void MainWindow::showDone(const QString &message)
{
    statusBar()->showMessage(u"   "_s + message, 5000);
}

bool MainWindow::focusNextPrevChild(bool next)
{
    orderFocusAsRead(*this);
    return QMainWindow::focusNextPrevChild(next);
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    if (!Opener::canOpen(*event->mimeData()) || event->source())
        return;
    // Never a move, after which the file manager would delete the original.
    event->setDropAction(Qt::CopyAction);
    event->accept();
    m_welcome->setHighlighted(true);
}

void MainWindow::dragLeaveEvent(QDragLeaveEvent *)
{
    m_welcome->setHighlighted(false);
}

void MainWindow::dropEvent(QDropEvent *event)
{
    m_welcome->setHighlighted(false);
    m_opener.open(*event->mimeData());
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

void MainWindow::closeEvent(QCloseEvent *)
{
    preferences::saveLayout(u"geometry"_s, saveGeometry());
    if (m_tables->isVisible())
        preferences::saveLayout(u"splitter"_s, m_splitter->saveState());
    preferences::saveLastChat(m_chat.id());
}

} // namespace rowan
