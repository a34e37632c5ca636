#pragma once

#include "agent/disclosure/disclosure.h"

namespace rowan {

/// The messages for one question. What stays the same comes first, so that services can cache it.
/// All that it says about the data comes from a Disclosure.
class Conversation
{
public:
    Conversation(const Request &request, StepOptions options) : m_request(request), m_options(options) {}

    /// Starts, or starts over, with these tables.
    Result<> begin(const Disclosure &disclosure, const Cancel &cancel);
    /// Records the model's reply and Rowan's response to it.
    void add(const QString &reply, const QString &response);
    /// Goes on from where another model got to.
    void takeExchanges(const Conversation &other) { m_exchanges = other.m_exchanges; }
    /// Halves what is said about tables and earlier questions, from the next begin(). False once that cannot
    /// help.
    bool shorten();

    QList<Message> messages() const;

private:
    QString instructions() const;

    const Request &m_request;
    StepOptions m_options;
    qsizetype m_budget = Disclosure::usualBudget;
    QList<Message> m_opening;
    QList<Message> m_exchanges;
};

} // namespace rowan
