#pragma once

#include "chat/chat.h"
#include "chat/question_list.h"

namespace rowan {

class NoticeArea;

/// Saves and copies a chat's answers in the background. The work goes on when their cards are gone.
class Exporter : public QObject
{
    Q_OBJECT

public:
    Exporter(Chat &chat, NoticeArea &notices) : m_chat(chat), m_notices(notices) {}

    void saveChat(const QString &title);
    void saveAnswer(AnswerId id);
    void saveResult(AnswerId id, int part);
    void copyAnswer(AnswerId id);
    /// The answers to a list as one JSON object. `source` is the list's own file, if it has one.
    void saveValues(const QuestionList &list, const QList<Outcome> &answers, const QString &source);

signals:
    void done(const QString &message);

private:
    using Write = std::function<Result<QStringList>(const QString &path, const Cancel &)>;

    void saveReport(const QString &title, const QList<Outcome> &answers, const QStringList &suffixes);
    void save(const QString &name, const QStringList &suffixes, const Write &write);

    Chat &m_chat;
    NoticeArea &m_notices;
    Jobs m_copying;
};

} // namespace rowan
