#pragma once

#include "chat/question_list.h"
#include "chat/replay/replay.h"

#include <QPointer>

namespace rowan {

class Exporter;
class NoticeArea;

/// Many answers at once: a list of questions, or this chat's code on another file.
class BulkRuns : public QObject
{
    Q_OBJECT

public:
    BulkRuns(Chat &chat, Workspace &workspace, NoticeArea &notices, Exporter &exporter);

    /// `path` is the list's file, if it has one.
    void askList(const QString &text, const QString &path);
    void replayOn(const QStringList &files);

signals:
    void modelNeeded();
    /// The replay came to nothing, so the chat that it left should come back.
    void abandoned(const QString &chat);

private:
    void startList(const QuestionList &list, const QString &path);
    void startReplay(const history::SavedChat &earlier, const QStringList &files, const Renames &renames);

    Chat &m_chat;
    Workspace &m_workspace;
    NoticeArea &m_notices;
    Exporter &m_exporter;
    QPointer<Replay> m_replay;
    Jobs m_loading;
};

} // namespace rowan
