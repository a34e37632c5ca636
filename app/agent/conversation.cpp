#include "agent/conversation.h"

namespace rowan {

namespace {
using Role = Message::Role;

/// The latest turns that fit. Old ones go several at a time, so that the prefix changes only now and then.
QList<Turn> recent(const QList<Turn> &turns, qsizetype budget)
{
    constexpr qsizetype stride = 4;
    qsizetype first = turns.size();
    while (first > 0 &&
           (budget -= turns[first - 1].question.size() + stepToText(turns[first - 1].step).size()) >= 0)
        --first;
    const qsizetype rounded = (first + stride - 1) / stride * stride;
    return turns.mid(
        std::min(rounded + 2 <= turns.size() ? rounded : first, std::max<qsizetype>(turns.size() - 1, 0)));
}
} // namespace

QString Conversation::instructions() const
{
    if (m_options.small)
        return resourceText(m_options.python ? u"prompts/small-python.md"_s : u"prompts/small.md"_s);
    QString text = resourceText(u"prompts/system.md"_s);
    if (m_options.python) {
        text += resourceText(u"prompts/python.md"_s);
        text += m_request.options.language == LanguagePreference::Python
                    ? u"The user prefers Python to SQL.\n"_s
                    : u"Use SQL unless you need a statistical test, a model or an unusual plot.\n"_s;
    }
    return text;
}

Result<> Conversation::begin(const Disclosure &disclosure, const Cancel &cancel)
{
    const QList<Turn> turns = recent(disclosure.history(m_request.history), m_budget * 2 / 3);
    QString focus = m_request.question + u' ' + m_request.context;
    for (const Turn &turn : turns.last(std::min<qsizetype>(turns.size(), 2)))
        focus += u' ' + turn.question + u' ' + turn.step.parts.value(0).code;
    const Disclosure::Schema schema = TRY(disclosure.tables(focus, m_budget, cancel));

    m_opening = {{Role::System, instructions() + (schema.stable ? u'\n' + schema.text : QString())}};
    for (const Turn &turn : disclosure.examples() + turns)
        m_opening << Message{Role::User, turn.question}
                  << Message{Role::Assistant, stepToText(turn.step, m_options.small)};
    m_opening << Message{Role::User, (m_request.context + u"\n\n"_s + m_request.question).trimmed()};
    if (m_options.small)
        m_opening.last().text += TRY(disclosure.valuesNamedIn(m_request.question, cancel));
    if (m_request.subset)
        m_opening.last().text += u"\n(The table holds only the rows that the user has filtered it to.)"_s;
    if (m_request.kind == Request::Kind::Retell)
        m_opening.last().text = resourceText(u"prompts/retell.md"_s) + stepToText(m_request.step);
    if (!schema.stable)
        m_opening.last().text.prepend(schema.text + u"\n\n"_s);
    return {};
}

void Conversation::add(const QString &reply, const QString &response)
{
    constexpr qsizetype keptExchanges = 3;
    m_exchanges << Message{Role::Assistant, shortened(reply.trimmed().isEmpty() ? u"…"_s : reply, 4000)}
                << Message{Role::User, response};
    m_exchanges = m_exchanges.last(std::min(m_exchanges.size(), keptExchanges * 2));
}

bool Conversation::shorten()
{
    m_budget /= 2;
    m_exchanges = m_exchanges.last(std::min<qsizetype>(m_exchanges.size(), 2));
    return m_budget >= 800;
}

QList<Message> Conversation::messages() const
{
    return m_opening + m_exchanges;
}

} // namespace rowan
