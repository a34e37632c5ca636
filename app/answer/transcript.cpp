#include "answer/transcript.h"

namespace rowan {

namespace {
/// The dialogue with the model, as it stands after each event.
struct Dialogue
{
    QList<Message> briefing;
    QList<Message> exchanges;
    QString lastReply;

    void follow(const Transcript::Event &event)
    {
        // A reply that ran away would crowd out all else, and services refuse an empty one.
        constexpr qsizetype longestReply = 12'000;
        if (const auto *briefed = std::get_if<event::Briefed>(&event)) {
            briefing = briefed->messages;
            if (briefed->afresh)
                exchanges.clear();
        } else if (const auto *called = std::get_if<event::Called>(&event)) {
            lastReply = called->reply.trimmed().isEmpty() ? u"…"_s : shortened(called->reply, longestReply);
        } else if (const auto *told = std::get_if<event::Told>(&event)) {
            exchanges << Message{Message::Role::Assistant, lastReply}
                      << Message{Message::Role::User, told->text};
        }
    }

    QList<Message> prompt(qsizetype count) const
    {
        return briefing + exchanges.last(std::clamp<qsizetype>(count * 2, 0, exchanges.size()));
    }
};

Dialogue dialogueAfter(const QList<Transcript::Event> &events)
{
    Dialogue dialogue;
    for (const Transcript::Event &event : events)
        dialogue.follow(event);
    return dialogue;
}

QString titleOfRun(event::Ran::Purpose purpose)
{
    switch (purpose) {
    case event::Ran::Purpose::Given:
        break;
    case event::Ran::Purpose::Written:
        return Tr::tr("The model wrote a step");
    case event::Ran::Purpose::Rewritten:
        return Tr::tr("The model rewrote the step");
    case event::Ran::Purpose::Inspection:
        return Tr::tr("The model looked at the data");
    case event::Ran::Purpose::SecondSolution:
        return Tr::tr("Solved again for the double-check");
    }
    return Tr::tr("Ran the code");
}

QString titleOfFinding(event::Found::Kind kind)
{
    switch (kind) {
    case event::Found::Kind::Error:
        break;
    case event::Found::Kind::NotFromData:
        return Tr::tr("Rowan turned it down");
    case event::Found::Kind::Wording:
        return Tr::tr("Rowan turned down its wording");
    case event::Found::Kind::Objection:
        return Tr::tr("A check sent it back");
    }
    return Tr::tr("It failed");
}
} // namespace

QString Transcript::addRun(event::Ran::Purpose purpose, const QString &code)
{
    QString name = u"run%1"_s.arg(all<event::Ran>().size() + 1);
    add(event::Ran{name, purpose, code});
    return name;
}

qsizetype Transcript::exchangeCount() const
{
    return dialogueAfter(m_events).exchanges.size() / 2;
}

QList<Message> Transcript::prompt(qsizetype exchanges) const
{
    return dialogueAfter(m_events).prompt(exchanges);
}

QList<QList<Message>> Transcript::sent() const
{
    QList<QList<Message>> requests;
    Dialogue dialogue;
    for (const Event &event : m_events) {
        if (const auto *called = std::get_if<event::Called>(&event))
            requests << dialogue.prompt(called->exchanges);
        dialogue.follow(event);
    }
    return requests;
}

bool Transcript::hasCalls() const
{
    return !all<event::Called>().isEmpty();
}

Usage Transcript::usage() const
{
    Usage total;
    for (const event::Called &call : all<event::Called>())
        total += call.usage;
    return total;
}

QList<event::Noted> Transcript::account() const
{
    QList<event::Noted> lines;
    for (const Event &event : m_events) {
        if (const auto *ran = std::get_if<event::Ran>(&event))
            lines.append({titleOfRun(ran->purpose), ran->code});
        else if (const auto *found = std::get_if<event::Found>(&event))
            lines.append({titleOfFinding(found->kind), found->message});
        else if (const auto *noted = std::get_if<event::Noted>(&event))
            lines << *noted;
    }
    return lines;
}

} // namespace rowan
