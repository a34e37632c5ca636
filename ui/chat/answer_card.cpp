#include "ui/chat/answer_card.h"

#include "base/format.h"
#include "ui/chat/account.h"
#include "ui/chat/answer_text.h"
#include "ui/chat/code_editor.h"
#include "ui/chat/exporter.h"
#include "ui/chat/part_view.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/spinner.h"

#include <QMenu>

namespace rowan {

namespace {
QLayout *questionBubble(const QString &question, const QString &scope)
{
    QFrame *bubble = makeFrame("question");
    auto *lines = makeLayout<QVBoxLayout>(bubble, {14, 9, 14, 9}, 2);
    QLabel *text = makeParagraph(shortened(question, 2000));
    text->setObjectName(u"asked"_s);
    lines->addWidget(text);
    if (!scope.isEmpty())
        lines->addWidget(makeParagraph(scope, "muted"));
    // A wrapping label would otherwise pick a narrow column for a short question.
    bubble->setMaximumWidth(std::max(text->fontMetrics().boundingRect(QRect(), 0, text->text()).width(),
                                     text->fontMetrics().horizontalAdvance(scope)) +
                            34);
    auto *row = makeLayout<QHBoxLayout>(nullptr, {48, 0, 0, 0}, 0);
    row->addStretch();
    row->addWidget(bubble, 1);
    return row;
}

QWidget *sideBySide(const Outcome &answer)
{
    if (answer.earlier->same)
        return new Notice(Notice::Tone::Info, Tr::tr("The same as before."));
    QFrame *frame = makeFrame("info");
    auto *grid = makeLayout<QGridLayout>(frame, {12, 8, 12, 10}, 2);
    grid->setHorizontalSpacing(18);
    int column = 0;
    for (const auto &[title, text] :
         {std::pair{Tr::tr("Before"), answer.earlier->text},
          {Tr::tr("Now: changed"), answer.error ? Tr::tr("No answer") : answer.plainText()}}) {
        grid->addWidget(makeLabel(title, "muted"), 0, column);
        grid->addWidget(makeParagraph(text), 1, column, Qt::AlignTop);
        grid->setColumnStretch(column++, 1);
    }
    return frame;
}
} // namespace

AnswerCard::AnswerCard(Chat &chat, AnswerId id, Exporter &exporter)
    : m_chat(chat), m_id(id), m_exporter(exporter), m_progress(new QWidget),
      m_stage(makeParagraph({}, "muted")), m_draft(makeParagraph({}, "muted")),
      m_partsLayout(makeLayout<QVBoxLayout>(nullptr, {}, 18)), m_outcome(new QVBoxLayout),
      m_revisionError(new QVBoxLayout), m_footer(new QWidget),
      m_checks(makeLayout<QVBoxLayout>(nullptr, {}, 3))
{
    m_stage->setObjectName(u"stage"_s);
    m_draft->setFont(theme::codeFont());
    auto *stageRow = makeLayout<QHBoxLayout>(m_progress);
    stageRow->addWidget(new Spinner);
    stageRow->addWidget(m_stage, 1);
    buildFooter();

    QFrame *card = makeFrame("card");
    auto *body = makeLayout<QVBoxLayout>(card, {18, 15, 18, 12}, 10);
    body->addLayout(m_partsLayout);
    body->addLayout(m_outcome);
    body->addLayout(m_revisionError);
    body->addWidget(m_progress);
    body->addWidget(m_draft);
    body->addWidget(m_footer);
    body->addLayout(m_checks);
    auto *layout = makeLayout<QVBoxLayout>(this, {}, 10);
    layout->addLayout(questionBubble(chat.answer(id).question.text, chat.answer(id).question.subset
                                                                        ? Tr::tr("Only the filtered rows")
                                                                        : QString()));
    layout->addWidget(card);
    connect(&chat, &Chat::busyChanged, this, [this](bool busy) {
        for (PartView *part : std::as_const(m_parts))
            part->setRunnable(!busy);
    });
    refresh();
}

void AnswerCard::buildFooter()
{
    m_checksButton = makeToolButton(u"check"_s, {}, true);
    m_checksButton->setObjectName(u"checks"_s);
    m_checksButton->setCheckable(true);
    m_cost = makeCaption();
    m_copyButton = makeToolButton(u"copy"_s, Tr::tr("Copy the answer"));
    m_copyButton->setObjectName(u"copy"_s);
    m_exportButton = makeToolButton(u"export"_s, Tr::tr("Export"));
    m_exportButton->setObjectName(u"export"_s);
    QToolButton *more = makeToolButton(u"more"_s, Tr::tr("More"));
    more->setObjectName(u"more"_s);
    for (const auto &[button, fill] :
         {std::pair{m_exportButton, &AnswerCard::fillExportMenu}, {more, &AnswerCard::fillMoreMenu}}) {
        auto *menu = new QMenu(button);
        connect(menu, &QMenu::aboutToShow, this, [this, menu, fill] {
            qDeleteAll(menu->findChildren<QMenu *>(Qt::FindDirectChildrenOnly));
            menu->clear();
            (this->*fill)(*menu);
        });
        button->setMenu(menu);
    }
    auto *row = makeLayout<QHBoxLayout>(m_footer, {}, 2);
    row->addWidget(m_checksButton);
    row->addSpacing(4);
    row->addWidget(m_cost, 1);
    for (QWidget *button : {m_copyButton, m_exportButton, more})
        row->addWidget(button);
    connect(m_checksButton, &QToolButton::toggled, this, &AnswerCard::showFooter);
    connect(m_copyButton, &QToolButton::clicked, this, [this] { m_exporter.copyAnswer(m_id); });
}

void AnswerCard::refresh()
{
    const Progress *progress = m_chat.progress(m_id);
    const bool working = progress != nullptr;
    m_progress->setVisible(working);
    if (working) {
        const bool verifying = answer().status == Outcome::Status::Working && !answer().parts.isEmpty();
        m_stage->setText((verifying ? Tr::tr("Being verified. %1…") : u"%1…"_s).arg(progress->stage));
        m_draft->setText(shortened(progress->draft, 600));
        clearLayout(*m_revisionError);
    }
    m_draft->setVisible(working && !progress->draft.isEmpty() && answer().parts.isEmpty());
    showParts();
    showOutcome();
    showFooter();
    if (m_account && !working) {
        clearLayout(*m_account);
        listSteps(*m_account, revision().transcript);
    }
}

void AnswerCard::showParts()
{
    const QList<AnswerPart> &parts = answer().parts;
    if (!std::ranges::equal(m_parts, parts,
                            [](const PartView *view, const AnswerPart &part) { return view->shows(part); })) {
        clearLayout(*m_partsLayout);
        m_parts.clear();
        m_outcomeKey.clear();
        for (int index = 0; index < parts.size(); ++index) {
            PartView *view = m_parts.emplace_back(new PartView(parts[index], answer().tables));
            connect(view, &PartView::traceRequested, this,
                    [this, index](qint64 row, int column) { trace(index, row, column); });
            connect(view, &PartView::runRequested, this,
                    [this, index](const QString &code) { m_chat.rerun(m_id, index, code); });
            connect(view, &PartView::chartsEdited, this,
                    [this, index](const QList<ChartSpec> &charts) { m_chat.setCharts(m_id, index, charts); });
            connect(view, &PartView::rowsFound, this, &AnswerCard::rowsFound);
            connect(view, &PartView::failed, this, &AnswerCard::failed);
            connect(view, &PartView::done, this, &AnswerCard::done);
            m_partsLayout->addWidget(view);
        }
        if (const auto &earlier = m_chat.answer(m_id).question.earlier;
            earlier && earlier->result.isValid() && !m_parts.isEmpty())
            m_parts.first()->addGridTab(Tr::tr("Before"), earlier->result);
        if (!m_parts.isEmpty()) {
            m_parts.last()->addTab(Tr::tr("Steps"), [this] {
                auto *page = new QWidget;
                m_account = makeLayout<QVBoxLayout>(page, {}, 3);
                listSteps(*m_account, revision().transcript);
                return page;
            });
        }
    }
    for (qsizetype index = 0; index < parts.size(); ++index) {
        m_parts[index]->refresh(parts[index]);
        m_parts[index]->setRunnable(!m_chat.isBusy());
    }
}

void AnswerCard::showOutcome()
{
    const Outcome &shown = answer();
    QStringList key =
        shown.assumptions + QStringList{QString::number(int(shown.status)),
                                        QString::number(int(m_chat.isOutdated(m_id))),
                                        QString::number(int(revision().provenance.reused)),
                                        shown.text.markdown, QString::number(revision().number)};
    for (const Check &check : shown.checks)
        key << check.message;
    if (std::exchange(m_outcomeKey, key.join(u'\n')) == key.join(u'\n'))
        return;
    clearLayout(*m_outcome);
    if (shown.status == Outcome::Status::Clarify || shown.status == Outcome::Status::Explained)
        m_outcome->addWidget(new AnswerText(shown.text, {}));
    if (shown.status == Outcome::Status::Explained)
        m_outcome->addWidget(
            makeParagraph(Tr::tr("Not computed: these are the model's own words."), "muted"));
    for (const QString &option : shown.options) {
        QPushButton *button = makeButton(shortened(option.simplified(), 200), "suggestion");
        button->setObjectName(u"option"_s);
        button->setMinimumWidth(40);
        connect(button, &QPushButton::clicked, this, [this, option] { m_chat.ask(option); });
        m_outcome->addWidget(button);
    }
    for (const QString &assumption : shown.assumptions)
        m_outcome->addWidget(makeParagraph(Tr::tr("Assumed: %1").arg(assumption), "muted"));
    if (shown.error) {
        if (shown.earlier) {
            for (QWidget *notice : notices())
                m_outcome->addWidget(notice);
        }
        showFailure(*shown.error);
    } else if (!m_parts.isEmpty()) {
        m_parts.first()->showNotices(notices());
    }
}

QList<QWidget *> AnswerCard::notices()
{
    const Outcome &shown = answer();
    QList<QWidget *> notices;
    if (const Revisions &all = m_chat.answer(m_id).revisions;
        revision().number > 0 && revision().number != all.last().number) {
        auto *older = new Notice(Notice::Tone::Info, Tr::tr("This is an earlier version of the answer."));
        older
            ->addButton(Tr::tr("Show the latest"),
                        [this, latest = all.last().number] { m_chat.restoreRevision(m_id, latest); })
            ->setObjectName(u"showLatest"_s);
        notices << older;
    }
    if (shown.earlier)
        notices << sideBySide(shown);
    if (revision().provenance.reused) {
        auto *reused = new Notice(Notice::Tone::Info,
                                  Tr::tr("The answer saved on %1, since nothing has changed.")
                                      .arg(formatDate(shown.computed.toLocalTime(), DateGrain::Minute)));
        reused->addButton(Tr::tr("Ask again"), [this] { m_chat.askAgain(m_id); })
            ->setObjectName(u"askAgain"_s);
        notices << reused;
    }
    if (m_chat.isOutdated(m_id)) {
        auto *outdated =
            new Notice(Notice::Tone::Warning, Tr::tr("The table has changed since this was computed."));
        outdated->addButton(Tr::tr("Compute it again"),
                            [this] { m_chat.rerun(m_id, 0, answer().parts[0].code); });
        notices << outdated;
    }
    for (const Check &check : shown.checks) {
        if (check.level == Check::Level::Warning || check.notable)
            notices << new Notice(
                check.level == Check::Level::Ok ? Notice::Tone::Info : Notice::Tone::Warning, check.message);
    }
    return notices;
}

void AnswerCard::showFailure(const Error &error)
{
    auto *notice = new Notice(error.cancelled() ? Notice::Tone::Info : Notice::Tone::Error, error.text());
    if (error.cancelled() || error.kind == Error::Kind::Server ||
        m_chat.answer(m_id).question.kind != Question::Kind::Run)
        notice->addButton(Tr::tr("Try again"), [this] { m_chat.askAgain(m_id); })->setObjectName(u"retry"_s);
    if (error.kind == Error::Kind::Connection || error.kind == Error::Kind::Key)
        notice->addButton(Tr::tr("Connect a model…"), [this] { emit connectRequested(); });
    m_outcome->addWidget(notice);
    if (answer().failedCode.code.isEmpty())
        return;
    m_failedCode = new CodeEditor(answer().failedCode.code, answer().failedCode.language);
    connect(m_failedCode, &CodeEditor::runRequested, this,
            [this](const QString &code) { m_chat.rerun(m_id, 0, code); });
    m_outcome->addWidget(m_failedCode);
}

void AnswerCard::showFooter()
{
    QList<Check> ran = answer().checks;
    ran.removeIf(std::not_fn(&Check::ran));
    const auto passed = std::ranges::count(ran, Check::Level::Ok, &Check::level);
    m_footer->setVisible(!m_chat.progress(m_id));
    const bool clear = passed == ran.size();
    m_checksButton->setText(clear ? Tr::tr("%n check(s) passed", nullptr, int(passed))
                                  : Tr::tr("%1 of %2 checks passed").arg(passed).arg(ran.size()));
    m_checksButton->setIcon(clear ? theme::icon(u"check"_s, &theme::Colors::good)
                                  : theme::icon(u"warning"_s, &theme::Colors::warning));
    m_checksButton->setVisible(passed > 0);
    m_copyButton->setVisible(!answer().error);
    m_exportButton->setVisible(!answer().parts.isEmpty());
    m_cost->setText(costLine(revision()));
    clearLayout(*m_checks);
    if (m_checksButton->isChecked())
        listPassedChecks(*m_checks, answer());
}

void AnswerCard::fillExportMenu(QMenu &menu)
{
    menu.addAction(Tr::tr("Save Answer…"), this, [this] { m_exporter.saveAnswer(m_id); });
    for (int index = 0; index < m_parts.size(); ++index) {
        const Table result = answer().parts[index].result;
        QMenu &target = m_parts.size() == 1 ? menu : *menu.addMenu(Tr::tr("Part %1").arg(index + 1));
        if (m_parts[index]->hasPicture())
            target.addAction(Tr::tr("Save Chart…"), m_parts[index], &PartView::savePicture);
        if (!result.isValid())
            continue;
        target.addAction(Tr::tr("Save Table…"), this, [this, index] { m_exporter.saveResult(m_id, index); });
        target.addAction(Tr::tr("Keep as a Table"), this, [this, result] { emit keepRequested(result); });
    }
}

void AnswerCard::fillMoreMenu(QMenu &menu)
{
    const bool canAsk = !m_chat.isBusy() && m_chat.options().connection.isSet();
    const bool computed = !answer().parts.isEmpty();
    menu.addAction(Tr::tr("Double-check"), this, [this] { m_chat.doubleCheck(m_id); })
        ->setEnabled(canAsk && computed && answer().question != answer().parts[0].code);
    menu.addAction(Tr::tr("Explain for a Colleague"), this, [this] { m_chat.retell(m_id); })
        ->setEnabled(canAsk && computed);
    menu.addAction(Tr::tr("Ask Again"), this, [this] { m_chat.askAgain(m_id); })
        ->setEnabled(!m_chat.isBusy());
    menu.addSeparator();
    menu.addAction(Tr::tr("Show What Was Sent"), this, [this] { showSentRequests(this, revision()); })
        ->setEnabled(revision().transcript.hasCalls());
    addVersionsMenu(menu);
    menu.addSeparator();
    menu.addAction(Tr::tr("Delete"), this, [this] { m_chat.remove(m_id); });
}

void AnswerCard::addVersionsMenu(QMenu &menu)
{
    auto *versions = new QMenu(Tr::tr("Versions"), &menu);
    versions->setObjectName(u"versions"_s);
    const Answer &whole = m_chat.answer(m_id);
    for (const Revision &one : whole.revisions) {
        if (one.outcome.error)
            continue;
        QAction *action =
            versions->addAction(withoutMnemonics(revisionLine(one, int(versions->actions().size()) + 1)),
                                this, [this, number = one.number] { m_chat.restoreRevision(m_id, number); });
        action->setCheckable(true);
        action->setChecked(one.number == whole.currentNumber);
    }
    menu.addMenu(versions)->setEnabled(versions->actions().size() > 1);
}

void AnswerCard::showRevisionError(std::optional<int> part, const Error &error)
{
    if (part && *part < m_parts.size()) {
        m_parts[*part]->showCodeError(error);
    } else if (part && m_failedCode) {
        m_failedCode->showError(error);
    } else if (!error.cancelled()) {
        auto *notice =
            new Notice(Notice::Tone::Error, Tr::tr("The answer above stays as it was. %1").arg(error.text()));
        notice->makeDismissable();
        clearLayout(*m_revisionError);
        m_revisionError->addWidget(notice);
    }
}

void AnswerCard::trace(int part, qint64 row, int column)
{
    const QVariant first = answer().parts[part].rows.head.at(row, 0);
    const QString title = first.typeId() == QMetaType::QString
                              ? Tr::tr("Rows behind %1").arg(first.toString().simplified())
                              : Tr::tr("Rows behind the figure");
    // The open table is not the filtered one that a saved answer read.
    m_chat.analyst().traceRows(m_chat.answer(m_id).question.subset ? answer() : m_chat.withOpenTables(m_id),
                               part, row, column,
                               [card = QPointer(this), title](const Result<SourceRows> &found) {
                                   if (card && found)
                                       emit card->rowsFound(title, found->table, {.only = found->rows});
                                   else if (card)
                                       emit card->done(found.error().message);
                               });
}

} // namespace rowan
