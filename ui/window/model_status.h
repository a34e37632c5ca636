#pragma once

#include "chat/chat.h"

#include <QPointer>
#include <QWidget>

class QToolButton;

namespace rowan {

class Notice;
class NoticeArea;

/// The status bar's word on the model and on what the chat has cost, and the way to change either.
class ModelStatus : public QWidget
{
    Q_OBJECT

public:
    /// Gives the chat its options from the settings, and on a first run asks where the model should run.
    ModelStatus(Chat &chat, NoticeArea &notices);

    void useOptions(const AnalystOptions &options);
    void askWhereToRun();
    void showConnections();
    void showUsage();

signals:
    void optionsChanged();

private:
    void useConnections(const Connections &connections);
    void install(const Connection &local);
    void showCost();
    void showIfFailed(const Result<> &outcome);

    Chat &m_chat;
    NoticeArea &m_notices;
    QToolButton *m_model;
    QToolButton *m_cost;
    QPointer<Notice> m_question;
    Jobs m_jobs;
};

} // namespace rowan
