#pragma once

#include "chat/history/archive.h"

#include <QTimer>

namespace rowan::history {

/// Saves one chat as it changes, on the store's thread. What it has queued is saved even after it is gone.
class ChatWriter : public QObject
{
    Q_OBJECT

public:
    /// `claim` is null for a new chat.
    ChatWriter(QString chat, Claim claim, const Workspace &workspace, QString draft);
    ~ChatWriter() override;

    /// `then` is called once they are on disk, or could not be put there.
    void save(const QMap<int, SavedAnswer> &answers, const std::function<void()> &then = {});
    void setDraft(const QString &draft);

signals:
    void saved();
    void failed(const rowan::Error &error);

private:
    struct Desk;

    const Workspace &m_workspace;
    QString m_draft;
    /// Runs while the draft or the sources have changes that are not saved yet.
    QTimer m_unsaved;
    bool m_sourcesSaved;
    /// Used only on the store's thread.
    std::shared_ptr<Desk> m_desk;
    Jobs m_jobs;
};

} // namespace rowan::history
