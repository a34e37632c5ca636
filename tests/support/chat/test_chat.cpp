#include "tests/support/chat/test_chat.h"

#include "store/store.h"

namespace rowan::testing {

TestChat::TestChat(const QMap<QString, QByteArray> &files)
{
    for (const auto &[name, content] : files.asKeyValueRange())
        workspace.open(Source::at(writeFile(name, content)));
    waitFor([this] { return !workspace.isBusy(); });
}

void TestChat::connectTo(const QString &baseUrl, Sharing sharing, bool review)
{
    AnalystOptions options = chat.options();
    options.connection = {baseUrl, u"scripted"_s, sharing};
    options.review = review;
    options.language = LanguagePreference::Sql;
    chat.setOptions(options);
}

Outcome TestChat::ask(const QString &question)
{
    chat.ask(question);
    return last();
}

Outcome TestChat::run(const QString &code, const QString &text, Language language)
{
    chat.run(u"A question"_s, {.parts = {{language, code, text}}});
    return last();
}

Revision TestChat::lastRevision()
{
    waitFor([this] { return !chat.isBusy(); });
    return chat.shown(chat.answers().last().id);
}

// By value, since it is often the chat's own.
void TestChat::reopen(QString id) // NOLINT(performance-unnecessary-value-param)
{
    chat.open({});
    chat.open(savedChat(id));
    waitFor([this] { return !workspace.isBusy(); });
}

history::SavedChat savedChat(const QString &id)
{
    awaitStoreWrites();
    return history::load(id).value();
}

QList<Outcome> outcomesOf(const Chat &chat)
{
    QList<Outcome> outcomes;
    for (const Answer &answer : chat.answers())
        outcomes << chat.shown(answer.id).outcome;
    return outcomes;
}

QString warningsOf(const Outcome &answer, const QString &check)
{
    QStringList messages;
    for (const Check &found : answer.checks) {
        if (found.level == Check::Level::Warning && (check.isEmpty() || found.name == check))
            messages << found.message;
    }
    return messages.join(u'\n');
}

} // namespace rowan::testing
