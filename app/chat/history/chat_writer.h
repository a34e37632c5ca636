#pragma once

#include "chat/history/chat_store.h"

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
    void save(const QList<Answer> &answers, const std::function<void()> &then = {});
    void setDraft(const QString &draft);

signals:
    void saved();
    void failed(const rowan::Error &error);

private:
    void queueErasing() const;

    const Workspace &m_workspace;
    QString m_draft;
    /// Runs while the draft or the recipes have changes that are not saved yet.
    QTimer m_unsaved;
    bool m_stateSaved;
    /// Used only on the store's thread.
    std::shared_ptr<ChatStore> m_store;
    Jobs m_jobs;
};

} // namespace rowan::history
