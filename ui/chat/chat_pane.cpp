#include "ui/chat/chat_pane.h"

#include "base/format.h"
#include "base/log.h"
#include "chat/router.h"
#include "ui/chat/answer_card.h"
#include "ui/chat/card_list.h"
#include "ui/chat/composer.h"
#include "ui/chat/name_completer.h"
#include "ui/chat/starter_list.h"
#include "ui/widgets/notice.h"

#include <QApplication>
#include <QScrollBar>

namespace rowan {

ChatPane::ChatPane(Chat &chat, Workspace &workspace, Exporter &exporter)
    : m_chat(chat), m_workspace(workspace), m_exporter(exporter), m_starters(new StarterList),
      m_cards(new CardList([this](int position) { return makeCard(position); }, m_starters)),
      m_offers(new QVBoxLayout), m_composer(new Composer),
      m_completer(new NameCompleter(m_composer->editor(), this))
{
    setMinimumWidth(400);
    setFocusProxy(m_composer);
    auto *bottom = makeLayout<QVBoxLayout>(nullptr, {18, 6, 18, 14});
    bottom->addLayout(m_offers);
    bottom->addWidget(m_composer);
    auto *layout = makeLayout<QVBoxLayout>(this, {}, 0);
    layout->addWidget(m_cards, 1);
    layout->addLayout(bottom);

    connect(m_composer, &Composer::pageRequested, m_cards, [this](bool up) {
        m_cards->verticalScrollBar()->triggerAction(up ? QAbstractSlider::SliderPageStepSub
                                                       : QAbstractSlider::SliderPageStepAdd);
    });
    connect(m_composer, &Composer::submitted, this, &ChatPane::submit);
    connect(m_composer, &Composer::edited, &chat, &Chat::setDraft);
    connect(m_composer, &Composer::stopRequested, &chat, &Chat::stop);
    connect(m_starters, &StarterList::chosen, this, [this](const Starter &starter) {
        m_composer->setFocus();
        m_chat.run(starter.question, starter.step, chosenSubset());
    });
    connect(&chat, &Chat::busyChanged, this, [this](bool busy) {
        m_composer->setBusy(busy);
        // The button that started it is about to go, and would drop the keyboard anywhere.
        if (const auto *button = qobject_cast<QPushButton *>(QApplication::focusWidget());
            busy && m_cards->isAncestorOf(button))
            m_composer->setFocus();
    });
    connect(&chat, &Chat::busyChanged, m_starters, &QWidget::setHidden);
    connect(&chat, &Chat::added, this, [this](AnswerId id) {
        // An offer to undo is about the answer that was deleted last.
        if (m_undoOffer)
            m_undoOffer->dismiss();
        m_cards->insert(int(m_chat.positionOf(id)));
        m_composer->remember(m_chat.answer(id).question.text);
        noteQuestions();
    });
    connect(&chat, &Chat::removed, this, [this](qsizetype position) {
        m_composer->setFocus();
        m_cards->remove(int(position));
        noteQuestions();
        offerUndo();
    });
    connect(&chat, &Chat::changed, this, [this](AnswerId id) {
        if (id != m_chat.answers().last().id && !m_chat.answer(id).question.standsAlone)
            m_cards->stopFollowing();
        if (AnswerCard *shown = card(id))
            shown->refresh();
    });
    connect(&workspace, &Workspace::tablesChanged, this, [this] {
        for (QWidget *shown : m_cards->cards())
            static_cast<AnswerCard *>(shown)->refresh();
    });
    connect(&chat, &Chat::revisionFailed, this,
            [this](AnswerId id, std::optional<int> part, const Error &error) {
                if (AnswerCard *shown = card(id))
                    shown->showRevisionError(part, error);
                else
                    emit failed(error);
            });
    connect(&chat, &Chat::replaced, this, [this] {
        clearLayout(*m_offers);
        m_cards->reset(int(m_chat.answers().size()));
        m_composer->setText(m_chat.draft());
        for (const Answer &answer : m_chat.answers())
            m_composer->remember(answer.question.text);
        noteQuestions();
    });
    // The list of chats reports a database that cannot be read.
    m_jobs.start([](const Jobs::Context &) { return history::recentQuestions(Composer::mostRemembered); },
                 [this](const Result<QStringList> &asked) {
                     m_composer->rememberOlder(orEmpty(asked, "reading earlier questions"));
                 });
}

AnswerCard *ChatPane::card(AnswerId id) const
{
    return static_cast<AnswerCard *>(m_cards->card(int(m_chat.positionOf(id))));
}

void ChatPane::setContext(const Table &table, std::optional<Subset> subset, qint64 subsetRows)
{
    m_subset = std::move(subset);
    m_starters->setTable(table);
    m_completer->setTables(table.isValid() ? Tables{table} + m_workspace.tables() : Tables());
    m_composer->setPlaceholder(table.isValid() ? Tr::tr("Ask about %1…").arg(shortened(table.name, 30))
                                               : Tr::tr("Ask a question…"));
    m_composer->offerSubset(!m_subset ? QString()
                                      : (subsetRows < 0 ? Tr::tr("Ask about only the filtered rows")
                                                        : Tr::tr("Ask about only the %Ln filtered row(s)",
                                                                 nullptr, int(subsetRows))));
}

std::optional<Subset> ChatPane::chosenSubset() const
{
    return m_composer->wantsSubset() ? m_subset : std::nullopt;
}

void ChatPane::ask(const QString &text)
{
    m_composer->setText(text);
    submit();
}

void ChatPane::submit()
{
    const QString text = m_composer->text();
    if (m_chat.isBusy())
        return;
    clearLayout(*m_offers);
    const Routed routed = routeLine(text, chosenSubset(), m_chat, m_workspace);
    for (const QString &address : routed.addressesToOffer)
        offerAddress(address);
    if (routed.needsModel)
        emit modelNeeded();
    else
        m_composer->setText({});
}

void ChatPane::offerAddress(const QString &address)
{
    auto *notice = new Notice(Notice::Tone::Info, address);
    notice
        ->addButton(Tr::tr("Open this address"),
                    [this, notice, address] {
                        m_workspace.open(Source::at(address));
                        notice->dismiss();
                    })
        ->setObjectName(u"openAddress"_s);
    m_offers->addWidget(notice);
}

void ChatPane::offerUndo()
{
    if (m_undoOffer)
        m_undoOffer->dismiss();
    m_undoOffer = new Notice(Notice::Tone::Info, Tr::tr("The answer was deleted."));
    m_undoOffer->addButton(Tr::tr("Undo"), [this] { m_chat.undoRemove(); })->setObjectName(u"undoDelete"_s);
    m_undoOffer->makeDismissable();
    m_offers->addWidget(m_undoOffer);
}

AnswerCard *ChatPane::makeCard(int position)
{
    auto *card = new AnswerCard(m_chat, m_chat.answers()[position].id, m_exporter);
    connect(card, &AnswerCard::rowsFound, this, &ChatPane::rowsFound);
    connect(card, &AnswerCard::keepRequested, this, [this](const Table &result) {
        emit done(Tr::tr("Kept as the table %1").arg(m_workspace.keep(result, u"answer"_s)));
    });
    connect(card, &AnswerCard::connectRequested, this, &ChatPane::connectRequested);
    connect(card, &AnswerCard::failed, this, &ChatPane::failed);
    connect(card, &AnswerCard::done, this, &ChatPane::done);
    return card;
}

void ChatPane::noteQuestions()
{
    QStringList asked;
    for (const Answer &answer : m_chat.answers())
        asked << answer.question.text;
    m_starters->setAsked(asked);
}

} // namespace rowan
