#include "base/format.h"
#include "base/translations.h"
#include "sandbox/python_environment.h"
#include "tables/cache.h"
#include "ui/chat/chat_pane.h"
#include "ui/settings/diagnostics_dialog.h"
#include "ui/table/table_pane.h"
#include "ui/window/chat_list.h"
#include "ui/window/main_window.h"
#include "ui/window/model_status.h"
#include "ui/window/notice_area.h"
#include "ui/window/preferences.h"
#include "ui/window/server_dialog.h"
#include "ui/window/shortcuts_dialog.h"
#include "ui/window/welcome_page.h"

#include <QActionGroup>
#include <QApplication>
#include <QClipboard>
#include <QMenuBar>
#include <QMimeData>

namespace rowan {

namespace {
void addExclusive(QMenu &menu, const QStringList &names, int current, const std::function<void(int)> &choose)
{
    auto *group = new QActionGroup(&menu);
    for (int index = 0; index < names.size(); ++index) {
        QAction *action =
            group->addAction(menu.addAction(names[index], &menu, [choose, index] { choose(index); }));
        action->setCheckable(true);
        action->setChecked(index == current);
    }
}
} // namespace

void MainWindow::addFileMenu()
{
    QMenu *menu = menuBar()->addMenu(Tr::tr("&File"));
    menu->addAction(Tr::tr("&Open…"), QKeySequence::Open, &m_opener, &Opener::chooseFiles)
        ->setObjectName(u"open"_s);
    QMenu *recent = menu->addMenu(Tr::tr("Open &Recent"));
    for (const Connector *connector : connectors()) {
        menu->addAction(Tr::tr("Connect &to %1…").arg(connector->name()), this,
                        [this, connector] {
                            connect(new ServerDialog(*connector, this), &ServerDialog::chosen, this,
                                    &MainWindow::open);
                        })
            ->setObjectName(u"connect"_s + connector->name());
    }
    menu->addAction(Tr::tr("Open the Sa&mple"), &m_opener, &Opener::openSample);
    menu->addSeparator();
    m_tableActions << menu->addAction(Tr::tr("&How This Table Was Read…"), Qt::CTRL | Qt::Key_I, m_tables,
                                      &TablePane::showReceipt);
    QAction *stack = menu->addAction(Tr::tr("Stac&k Matching Tables"), this,
                                     [this] { m_workspace.stack(m_tables->stackable()); });
    m_tableActions << menu->addAction(Tr::tr("&Save Rows As…"), QKeySequence::Save, m_tables,
                                      &TablePane::exportCurrent)
                   << menu->addAction(Tr::tr("&Close Table"), Qt::CTRL | Qt::Key_W, m_tables,
                                      &TablePane::closeCurrent);
    menu->addSeparator();
    menu->addAction(Tr::tr("C&lear the Cache"), this, [this] {
        m_jobs.start(
            [](const Jobs::Context &) {
                cache::trim(0);
                return cache::size();
            },
            [this](qint64 left) {
                showDone(Tr::tr("Cache cleared, but for %1 that open tables use").arg(formatBytes(left)));
            });
    });
    menu->addSeparator();
    menu->addAction(Tr::tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close);
    connect(menu, &QMenu::aboutToShow, this, [this, recent, stack] {
        stack->setEnabled(m_tables->stackable().size() > 1);
        recent->clear();
        for (const QString &path : preferences::recentFiles())
            recent->addAction(withoutMnemonics(path), this, [this, path] { open({path}); });
        recent->setEnabled(!recent->isEmpty());
        recent->addSeparator();
        recent->addAction(Tr::tr("&Clear This List"), this, [this] {
            showIfFailed(preferences::clearRecentFiles());
            m_welcome->showRecentFiles();
        });
    });
}

void MainWindow::addEditMenu()
{
    QMenu *menu = menuBar()->addMenu(Tr::tr("&Edit"));
    menu->addAction(Tr::tr("&Paste as a Table"), QKeySequence::Paste, this,
                    [this] {
                        if (const QMimeData *data = QApplication::clipboard()->mimeData())
                            m_opener.open(*data);
                    })
        ->setObjectName(u"paste"_s);
    m_tableActions << menu->addAction(Tr::tr("&Find in Table"), QKeySequence::Find, this,
                                      [this] { m_tables->currentPage()->focusFind(); })
                   << menu->addAction(Tr::tr("&Go to Row…"), Qt::CTRL | Qt::Key_G, this,
                                      [this] { m_tables->currentPage()->askForRow(); })
                   << menu->addAction(Tr::tr("&Sort or Filter Column…"), Qt::ALT | Qt::Key_Down, this,
                                      [this] { m_tables->currentPage()->showColumnMenu(); });
}

void MainWindow::addViewMenu()
{
    QMenu *menu = menuBar()->addMenu(Tr::tr("&View"));
    m_tableActions << menu->addAction(Tr::tr("Go to the &Question Box"), Qt::CTRL | Qt::Key_L, this, [this] {
        m_chatPane->setFocus();
    }) << menu->addAction(Tr::tr("Go to the &Table"), Qt::CTRL | Qt::Key_T, this, [this] {
        m_tables->currentPage()->grid().setFocus();
    }) << menu->addAction(Tr::tr("&Next Table"), Qt::CTRL | Qt::Key_Tab, this, [this] {
        m_tables->showNeighbour(1);
    }) << menu->addAction(Tr::tr("P&revious Table"), Qt::CTRL | Qt::SHIFT | Qt::Key_Tab, this, [this] {
        m_tables->showNeighbour(-1);
    }) << menu->addAction(Tr::tr("Column &Profile"), Qt::CTRL | Qt::Key_P, this, [this] {
        m_tables->currentPage()->toggleProfile();
    });
    menu->addSeparator();
    addExclusive(*menu, {Tr::tr("Colours as the &System"), Tr::tr("&Light"), Tr::tr("&Dark")},
                 int(theme::mode()), [this](int index) { showIfFailed(theme::setMode(theme::Mode(index))); });
    menu->addSeparator();
    addLanguageMenu(*menu);
    menu->addAction(Tr::tr("&Full Screen"), Qt::Key_F11, this,
                    [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });
}

void MainWindow::addLanguageMenu(QMenu &view)
{
    QMenu *menu = view.addMenu(Tr::tr("Lan&guage"));
    menu->setObjectName(u"languages"_s);
    // Each in its own words, in the order of languages(), so that it can be found from any other.
    const QStringList names{Tr::tr("As the System"), u"English"_s, u"Deutsch"_s, u"Português (Brasil)"_s,
                            u"简体中文"_s};
    addExclusive(*menu, names, int(languages().indexOf(chosenLanguage())) + 1, [this](int index) {
        if (const Result<> chosen = chooseLanguage(languages().value(index - 1)))
            emit languageChanged();
        else
            showError(chosen.error());
    });
    menu->addSeparator();
    menu->addAction(Tr::tr("The translations were made by a model"))->setEnabled(false);
    connect(&m_chat, &Chat::busyChanged, menu, &QWidget::setDisabled);
}

void MainWindow::addChatMenu()
{
    QMenu *menu = menuBar()->addMenu(Tr::tr("&Chat"));
    QAction *fresh = menu->addAction(Tr::tr("&New Chat"), QKeySequence::New, &m_chat, &Chat::clear);
    m_showChats = menu->addAction(Tr::tr("Show Saved &Chats"), Qt::CTRL | Qt::Key_B, this, [](bool shown) {
        preferences::saveLayout(u"sidebar"_s, shown ? "shown" : "hidden");
    });
    m_showChats->setCheckable(true);
    connect(m_showChats, &QAction::toggled, m_chats, &QWidget::setVisible);
    menu->addAction(Tr::tr("&Search the Chats"), Qt::CTRL | Qt::Key_K, this, [this] {
        if (!m_showChats->isChecked())
            m_showChats->trigger();
        m_chats->focusSearch();
    });
    menu->addSeparator();
    menu->addAction(Tr::tr("Ask a &List of Questions…"), &m_opener, &Opener::chooseQuestions);
    QAction *replay = menu->addAction(Tr::tr("&Run on Another File…"), Qt::CTRL | Qt::Key_R, this, [this] {
        m_opener.askForFiles(Tr::tr("Run this chat on"),
                             [this](const QStringList &files) { m_bulkRuns.replayOn(files); });
    });
    replay->setObjectName(u"replay"_s);
    menu->addSeparator();
    QAction *copy = menu->addAction(Tr::tr("Copy the Last &Answer"), Qt::CTRL | Qt::SHIFT | Qt::Key_C, this,
                                    [this] { m_exporter.copyAnswer(m_chat.answers().last().id); });
    QAction *save = menu->addAction(Tr::tr("&Export…"), Qt::CTRL | Qt::Key_E, this,
                                    [this] { m_exporter.saveChat(m_chats->currentTitle()); });
    save->setObjectName(u"exportChat"_s);
    QAction *code = menu->addAction(Tr::tr("&Include Code in Exports"), this,
                                    [this](bool on) { showIfFailed(preferences::saveExportsCode(on)); });
    code->setCheckable(true);
    code->setChecked(preferences::exportsCode());
    menu->addSeparator();
    QAction *remove = menu->addAction(Tr::tr("&Delete the Last Answer"), this,
                                      [this] { m_chat.remove(m_chat.answers().last().id); });
    QAction *undo = menu->addAction(Tr::tr("&Undo Delete"), &m_chat, &Chat::undoRemove);
    const auto update = [=, this] {
        fresh->setEnabled(!m_chat.isBusy());
        replay->setEnabled(!m_chat.isBusy() && !m_chat.answers().isEmpty());
        copy->setEnabled(replay->isEnabled());
        remove->setEnabled(replay->isEnabled());
        undo->setEnabled(m_chat.canUndoRemove());
        save->setEnabled(!m_chat.answers().isEmpty());
    };
    connect(&m_chat, &Chat::busyChanged, this, update);
    connect(&m_chat, &Chat::replaced, this, update);
    connect(&m_chat, &Chat::added, this, update);
    connect(&m_chat, &Chat::removed, this, update);
    update();
}

void MainWindow::addModelMenu()
{
    const auto change = [this](const std::function<void(AnalystOptions &)> &edit) {
        AnalystOptions options = m_chat.options();
        edit(options);
        showIfFailed(preferences::saveAnalystOptions(options));
        m_model->useOptions(options);
    };
    QMenu *menu = menuBar()->addMenu(Tr::tr("&Model"));
    menu->addAction(Tr::tr("&Connect…"), Qt::CTRL | Qt::Key_Comma, m_model, &ModelStatus::showConnections)
        ->setObjectName(u"connect"_s);
    QAction *quiz = menu->addAction(Tr::tr("&Test This Model…"), this,
                                    [this] { showQuiz(m_chat.options().connection, this); });
    menu->addAction(Tr::tr("&Usage and Spending…"), m_model, &ModelStatus::showUsage)
        ->setObjectName(u"usage"_s);
    menu->addAction(Tr::tr("&Stop"), Qt::Key_Escape, &m_chat, &Chat::stop);
    menu->addSeparator();
    QAction *review = menu->addAction(Tr::tr("Have It &Review Each Result"), this, [change](bool on) {
        change([on](AnalystOptions &options) { options.review = on; });
    });
    review->setCheckable(true);
    review->setChecked(m_chat.options().review);
    menu->addSeparator();
    addExclusive(
        *menu, {Tr::tr("SQL, or Python Where &Needed"), Tr::tr("SQL &Only"), Tr::tr("Prefer &Python")},
        int(m_chat.options().language), [change](int index) {
            change([index](AnalystOptions &options) { options.language = LanguagePreference(index); });
        });
    QAction *install = menu->addAction(Tr::tr("&Install Python"), this, &MainWindow::installPython);
    QAction *reason = menu->addAction(QString());
    reason->setEnabled(false);
    connect(menu, &QMenu::aboutToShow, this, [this, quiz, install, reason] {
        quiz->setEnabled(m_chat.options().connection.isSet());
        const Result<> available = python::available();
        install->setVisible(!available && available.error().kind == Error::Kind::NeedsPython);
        reason->setText(available ? QString() : available.error().message);
        reason->setVisible(!available);
    });
}

void MainWindow::addHelpMenu()
{
    QMenu *menu = menuBar()->addMenu(Tr::tr("&Help"));
    menu->addAction(Tr::tr("&Keyboard Shortcuts"), Qt::Key_F1, this, [this] { showShortcuts(*menuBar()); })
        ->setObjectName(u"shortcuts"_s);
    menu->addAction(Tr::tr("&Diagnostics…"), this,
                    [this] { showDiagnostics(m_chat.options().connections(), this); })
        ->setObjectName(u"diagnostics"_s);
    menu->addAction(Tr::tr("&About Rowan"), this, [this] {
        m_notices->add(
            Notice::Tone::Info,
            Tr::tr(
                "Rowan %1 is free software under the GNU GPL, version 3, with no warranty. It is built on Qt and DuckDB; its maps are made with Natural Earth.")
                .arg(u"" ROWAN_VERSION ""_s));
    });
}

} // namespace rowan
