#pragma once

#include "chat/chat.h"
#include "ui/chat/exporter.h"
#include "ui/window/bulk_runs.h"
#include "ui/window/opener.h"

#include <QMainWindow>
#include <QPointer>

class QLabel;
class QSplitter;
class QStackedWidget;
namespace rowan {

class ChatList;
class ChatPane;
class ModelStatus;
class NoticeArea;
class TablePane;
class WelcomePage;

/// Assembles the panes and hands them their collaborators.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    void open(const QStringList &pathsOrAddresses) { m_opener.open(pathsOrAddresses); }
    /// Goes back to the chat that was open last.
    void resume();
    Workspace &workspace() { return m_workspace; }
    Chat &chat() { return m_chat; }

signals:
    /// Only a new window shows it.
    void languageChanged();

protected:
    bool focusNextPrevChild(bool next) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dragLeaveEvent(QDragLeaveEvent *event) override;
    void dropEvent(QDropEvent *event) override;
    void closeEvent(QCloseEvent *event) override;

private:
    // menus.cpp
    void addFileMenu();
    void addChatMenu();
    void addEditMenu();
    void addViewMenu();
    void addLanguageMenu(QMenu &view);
    void addModelMenu();
    void addHelpMenu();

    void connectPanes();
    void connectChats();
    void showCurrent();
    void offerStacking();
    void installPython();
    void prepareAnalyst();
    void showError(const Error &error);
    void showIfFailed(const Result<> &outcome);
    void showDone(const QString &message);

    Workspace m_workspace;
    Chat m_chat{m_workspace};
    Opener m_opener{m_workspace, this};
    NoticeArea *m_notices;
    Exporter m_exporter{m_chat, *m_notices};
    BulkRuns m_bulkRuns{m_chat, m_workspace, *m_notices, m_exporter};
    ChatList *m_chats;
    QAction *m_showChats = nullptr;
    QStackedWidget *m_pages;
    WelcomePage *m_welcome;
    QSplitter *m_splitter;
    TablePane *m_tables;
    ChatPane *m_chatPane;
    QLabel *m_size;
    ModelStatus *m_model;
    /// Enabled only while a table is open.
    QList<QAction *> m_tableActions;
    QPointer<QWidget> m_stackOffer;
    Jobs m_jobs;
};

} // namespace rowan
