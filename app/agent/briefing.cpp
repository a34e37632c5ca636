#include "agent/briefing.h"

#include <QNetworkAccessManager>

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

Result<QList<Message>> briefingFor(const Request &request, const ModelPolicy &policy,
                                   const Disclosure &disclosure, qsizetype budget, const Cancel &cancel)
{
    const Question &question = request.question;
    const bool isSmall = policy.stepOptions().small;
    const QList<Turn> turns = recent(disclosure.history(request.history), budget * 2 / 3);
    // A follow-up is about the columns that the last turns used.
    QString focus = question.text + u' ' + question.context;
    for (const Turn &turn : turns.last(std::min<qsizetype>(turns.size(), 2)))
        focus += u' ' + turn.question + u' ' + turn.step.parts.value(0).code;
    const Disclosure::Schema schema = TRY(disclosure.tables(focus, budget, cancel));

    QList<Message> messages{
        {Role::System, policy.instructions() + (schema.stable ? u'\n' + schema.text : QString())}};
    for (const Turn &turn : disclosure.examples() + turns)
        messages << Message{Role::User, turn.question}
                 << Message{Role::Assistant, stepToText(turn.step, isSmall)};

    QString asked = (question.context + u"\n\n"_s + question.text).trimmed();
    if (isSmall)
        asked += TRY(disclosure.valuesNamedIn(question.text, cancel));
    if (question.subset)
        asked += u"\n(The table holds only the rows that the user has filtered it to.)"_s;
    if (question.kind == Question::Kind::Retell)
        asked = resourceText(u"prompts/retell.md"_s) + stepToText(question.step);
    if (!schema.stable)
        asked.prepend(schema.text + u"\n\n"_s);
    return messages << Message{Role::User, asked};
}

Result<> briefAhead(const Request &request, const Cancel &cancel)
{
    const auto policy = ModelPolicy::of(request);
    QNetworkAccessManager network;
    const Provider provider = TRY(Provider::open(request.options.connection, network, cancel));
    const QList<Message> briefing = TRY(briefingFor(
        request, *policy, policy->disclosure(withoutHidden(request.early)), Disclosure::usualBudget, cancel));
    provider.complete({briefing, stepSchema(policy->stepOptions()), 1}, {}, cancel);
    return {};
}

} // namespace rowan
