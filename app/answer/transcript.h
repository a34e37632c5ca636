#pragma once

#include "answer/outcome.h"
#include "llm/provider.h"

#include <variant>

namespace rowan {

namespace event {
/// All that precedes the model's first reply: instructions, tables, earlier turns and the question.
struct Briefed
{
    QList<Message> messages;
    /// The exchanges so far are left behind.
    bool afresh = true;
};

/// One request to a model, whether or not it was answered.
struct Called
{
    /// How many of the latest exchanges went with it.
    qsizetype exchanges = 0;
    QString reply;
    Usage usage;
};

/// What Rowan said back to the last reply. With that reply it makes an exchange.
struct Told
{
    QString text;
};

struct Ran
{
    enum class Purpose { Given, Written, Rewritten, Inspection, SecondSolution };

    /// "run1" and so on.
    QString name;
    Purpose purpose = Purpose::Given;
    QString code;
};

/// What stood in the way of a run.
struct Found
{
    enum class Kind { Error, NotFromData, Wording, Objection };

    QString run;
    Kind kind = Kind::Error;
    /// For the user. It may quote the data.
    QString message;
};

/// What the card showed from here on. A later one for the same run adds its checks.
struct Shown
{
    QString run;
    Outcome outcome;
};

/// Anything else that belongs in the account.
struct Noted
{
    QString title;
    QString detail;
    /// A failed call or a change of model, which explains a wait.
    bool aboutService = false;
};
} // namespace event

/// Everything that happened to one question, in order. It only grows. The next prompt, the card's outcome and
/// account, what was sent and what it cost are all read from it.
class Transcript
{
public:
    using Event = std::variant<event::Briefed, event::Called, event::Told, event::Ran, event::Found,
                               event::Shown, event::Noted>;

    Transcript() = default;
    explicit Transcript(QList<Event> events) : m_events(std::move(events)) {}

    void add(Event event) { m_events.append(std::move(event)); }
    /// Returns the run's name.
    QString addRun(event::Ran::Purpose purpose, const QString &code);
    const QList<Event> &events() const { return m_events; }

    template <typename Kind>
    QList<Kind> all() const
    {
        QList<Kind> found;
        for (const Event &event : m_events) {
            if (const Kind *one = std::get_if<Kind>(&event))
                found << *one;
        }
        return found;
    }

    /// A copy with no events of these kinds.
    template <typename... Kinds>
    Transcript without() const
    {
        QList<Event> kept = m_events;
        kept.removeIf([](const Event &event) { return (std::holds_alternative<Kinds>(event) || ...); });
        return Transcript(kept);
    }

    /// Since the model last started afresh.
    qsizetype exchangeCount() const;
    /// The latest briefing, and so many of the latest exchanges.
    QList<Message> prompt(qsizetype exchanges) const;
    /// Every request, exactly as it was sent.
    QList<QList<Message>> sent() const;
    bool hasCalls() const;
    Usage usage() const;
    /// How the answer came about, in the user's language.
    QList<event::Noted> account() const;

private:
    QList<Event> m_events;
};

} // namespace rowan
