#include "ui/chat/starter_list.h"

#include "ui/widgets/widgets.h"

namespace rowan {

StarterList::StarterList() : m_layout(makeLayout<QVBoxLayout>(this, {}, 7)) {}

void StarterList::setTable(const Table &table)
{
    if (table.name == m_table.name && table.columns == m_table.columns)
        return;
    m_table = table;
    m_starters.clear();
    m_jobs.cancel();
    rebuild();
    if (!table.isValid())
        return;
    m_jobs.start(
        [table](const Jobs::Context &job) {
            return startersFor(table, job.cancel).value_or(QList<Starter>());
        },
        [this](const QList<Starter> &starters) {
            m_starters = starters;
            rebuild();
        });
}

void StarterList::setAsked(const QStringList &questions)
{
    m_asked = questions;
    rebuild();
}

void StarterList::rebuild()
{
    clearLayout(*m_layout);
    // Someone who has typed a question of their own needs no more prompting.
    const auto isStarter = [this](const QString &question) {
        return std::ranges::contains(m_starters, question, &Starter::question);
    };
    if (!m_table.isValid() || (!m_asked.isEmpty() && !isStarter(m_asked.last())))
        return;
    if (m_asked.isEmpty()) {
        m_layout->addSpacing(18);
        m_layout->addWidget(
            makeHeading(Tr::tr("What do you want to know about %1?").arg(m_table.name), 1.45));
        m_layout->addWidget(makeParagraph(
            Tr::tr("Ask in your own words, or type SQL. These are ready to run, with no model:"), "muted"));
        m_layout->addSpacing(6);
    }
    for (const Starter &starter : std::as_const(m_starters)) {
        if (m_asked.contains(starter.question))
            continue;
        QPushButton *button = makeButton(starter.question, "suggestion");
        button->setObjectName(u"starter"_s);
        button->setMinimumWidth(40);
        connect(button, &QPushButton::clicked, this, [this, starter] { emit chosen(starter); });
        m_layout->addWidget(button);
    }
}

} // namespace rowan
