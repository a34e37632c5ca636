#include "ui/chat/chat_pane.h"

#include "base/format.h"
#include "chart/fit.h"
#include "chat/typed_sql.h"
#include "import/formats/download.h"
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
      m_cards(new CardList([this](int index) { return makeCard(index); }, m_starters)),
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
    connect(&chat, &Chat::added, m_cards, &CardList::append);
    connect(&chat, &Chat::added, this, [this](int index) {
        m_composer->remember(m_chat.answers()[index].question);
        noteQuestions();
    });
    connect(&chat, &Chat::changed, this, [this](int index) {
        if (index != m_chat.answers().size() - 1 && !m_chat.request(index).standsAlone)
            m_cards->stopFollowing();
        if (AnswerCard *shown = card(index))
            shown->refresh();
    });
    connect(&workspace, &Workspace::tablesChanged, this, [this] {
        for (QWidget *shown : m_cards->cards())
            static_cast<AnswerCard *>(shown)->refresh();
    });
    connect(&chat, &Chat::editFailed, this, [this](int index, int part, const Error &error) {
        card(index) ? card(index)->showEditError(part, error) : emit failed(error);
    });
    connect(&chat, &Chat::replaced, this, [this] {
        m_cards->reset(int(m_chat.answers().size()));
        m_composer->setText(m_chat.draft());
        for (const Answer &answer : m_chat.answers())
            m_composer->remember(answer.question);
        noteQuestions();
    });
    // The list of chats reports a database that cannot be read.
    m_jobs.start([](const Jobs::Context &) { return history::recentQuestions(Composer::mostRemembered); },
                 [this](const Result<QStringList> &asked) {
                     m_composer->rememberOlder(asked.value_or(QStringList()));
                 });
}

AnswerCard *ChatPane::card(int index) const
{
    return static_cast<AnswerCard *>(m_cards->card(index));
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
    if (looksLikeSql(text, m_workspace.tables())) {
        m_chat.runSql(text, chosenSubset());
    } else if (!changeChart(text)) {
        handleAddresses(text);
        if (!m_chat.options().connection.isSet()) {
            emit modelNeeded();
            return;
        }
        m_chat.ask(text, chosenSubset());
    }
    m_composer->setText({});
}

bool ChatPane::changeChart(const QString &request)
{
    const auto type = requestedChartType(request);
    if (!type || m_chat.answers().isEmpty() || m_chat.answers().last().parts.isEmpty())
        return false;
    const AnswerPart &part = m_chat.answers().last().parts.first();
    QList<ChartSpec> charts = part.charts.isEmpty() ? QList<ChartSpec>(1) : part.charts;
    charts[0].type = *type;
    const auto fitted = part.result.isValid() ? completeChart(charts[0], part.rows.head) : std::nullopt;
    // Another query may be needed, which is the model's job.
    if (!fitted)
        return false;
    charts[0] = *fitted;
    m_chat.setCharts(int(m_chat.answers().size()) - 1, 0, charts);
    return true;
}

/// Only an address that the user typed is ever fetched, and unasked only when there is nothing else to ask
/// about.
void ChatPane::handleAddresses(const QString &question)
{
    const Tables open = m_workspace.tables();
    for (const QString &address : webAddressesIn(question)) {
        if (open.isEmpty()) {
            m_workspace.open(Source::at(address));
        } else if (!std::ranges::contains(open, address, &Table::location)) {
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
    }
}

AnswerCard *ChatPane::makeCard(int index)
{
    auto *card = new AnswerCard(m_chat, index, m_exporter);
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
        asked << answer.question;
    m_starters->setAsked(asked);
}

} // namespace rowan
