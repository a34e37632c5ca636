#pragma once

#include "chat/chat.h"

#include <QPointer>
#include <QWidget>

class QHBoxLayout;
class QLabel;
class QMenu;
class QToolButton;
class QVBoxLayout;

namespace rowan {

class CodeEditor;
class Exporter;
class PartView;

/// One question and all that came of it, kept up to date as the answer grows.
class AnswerCard : public QWidget
{
    Q_OBJECT

public:
    AnswerCard(Chat &chat, AnswerId id, Exporter &exporter);

    void refresh();
    /// The answer stays, and this says why no new version came.
    void showRevisionError(std::optional<int> part, const Error &error);

signals:
    void rowsFound(const QString &title, const rowan::Table &table, const rowan::RowView &view);
    void keepRequested(const rowan::Table &result);
    void connectRequested();
    void failed(const rowan::Error &error);
    void done(const QString &message);

private:
    const Revision &revision() const { return m_chat.shown(m_id); }
    const Outcome &answer() const { return revision().outcome; }
    void buildFooter();
    void showParts();
    void showOutcome();
    QList<QWidget *> notices();
    void showFailure(const Error &error);
    void showFooter();
    void fillExportMenu(QMenu &menu);
    void fillMoreMenu(QMenu &menu);
    void addVersionsMenu(QMenu &menu);
    void trace(int part, qint64 row, int column);

    Chat &m_chat;
    AnswerId m_id;
    Exporter &m_exporter;
    QWidget *m_progress;
    QLabel *m_stage;
    QLabel *m_draft;
    QVBoxLayout *m_partsLayout;
    QList<PartView *> m_parts;
    QVBoxLayout *m_outcome;
    QVBoxLayout *m_revisionError;
    /// What m_outcome was last built from, so that it is not rebuilt under the user's hands.
    QString m_outcomeKey;
    QPointer<QVBoxLayout> m_account;
    QPointer<CodeEditor> m_failedCode;
    QWidget *m_footer;
    QToolButton *m_checksButton;
    QToolButton *m_exportButton;
    QToolButton *m_copyButton;
    QLabel *m_cost;
    QVBoxLayout *m_checks;
};

} // namespace rowan
