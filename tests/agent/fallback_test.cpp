#include "llm/ledger.h"
#include "tests/support/basics/test_main.h"
#include "tests/support/chat/test_chat.h"
#include "tests/support/server/scripted_server.h"

namespace {
using Reply = ScriptedServer::Reply;
const QString total = u"SELECT sum(pay) AS n FROM people"_s;
const Reply badKey{.status = 401};
const Reply overloaded{.status = 503, .headers = "retry-after-ms: 1\r\n"};

/// Each request as model:key.
QString routesOf(const ScriptedServer &server)
{
    QStringList routes;
    for (const ScriptedServer::Received &request : server.requests)
        routes
            << textAt(parseJson(request.body), "model") + u':' +
                   QRegularExpression(u"Bearer (\\w+)"_s).match(QString::fromUtf8(request.head)).captured(1);
    return routes.join(u' ');
}
} // namespace

class FallbackTest : public QObject
{
    Q_OBJECT

    // Each keeps its port to the end, since keys are rested by address.
    std::list<ScriptedServer> m_servers;
    ScriptedServer *m_first = nullptr;
    ScriptedServer *m_second = nullptr;
    std::optional<TestChat> m_test;

    void use(const Connections &connections, bool review = false, SpendingCaps caps = {})
    {
        AnalystOptions options{.language = LanguagePreference::Sql, .review = review, .caps = caps};
        options.setConnections(connections);
        m_test->chat.setOptions(options);
    }

    static Connection at(const ScriptedServer *server, const QString &model, const QString &keys = {},
                         Sharing sharing = Sharing::Schema, const QString &provider = u"openai"_s)
    {
        return {server->baseUrl(), model, sharing, keys.split(u' ', Qt::SkipEmptyParts), provider};
    }

private slots:
    void init()
    {
        m_first = &m_servers.emplace_back();
        m_second = &m_servers.emplace_back();
        m_test.emplace(QMap<QString, QByteArray>{{u"people.csv"_s, "name,pay\nQuokka,3\nWombat,4\n"}});
    }

    void triesEveryKeyBeforeSteppingDownAndRestsThoseThatFailed()
    {
        use({at(m_first, u"best"_s, u"a b"_s), at(m_first, u"next"_s, u"a b"_s)});
        m_first->script = {badKey,
                           {toBytes({{"error", {{"type", "insufficient_quota"}}}}), 429},
                           badKey,
                           ScriptedServer::answer(total),
                           ScriptedServer::answer(total)};
        const Outcome answer = m_test->ask(u"Total?"_s);
        QCOMPARE(answer.plainText(), u"N: 7");
        QCOMPARE(answer.model, u"next");
        m_test->ask(u"Again?"_s);
        QCOMPARE(routesOf(*m_first), u"best:a best:b next:a next:b next:b");

        m_first->requests.clear();
        m_first->script = {badKey, ScriptedServer::answer(total)};
        QCOMPARE(m_test->ask(u"Once more?"_s).model, u"best");
        QCOMPARE(routesOf(*m_first), u"next:b best:a");
    }

    void waitsOutALimitAndShowsIt()
    {
        use({at(m_first, u"best"_s, u"a b"_s), at(m_second, u"next"_s)});
        m_first->script = {{.status = 429, .headers = "Retry-After: 0.3\r\n"},
                           {.status = 429, .headers = "Retry-After: 15\r\n"},
                           ScriptedServer::answer(total)};
        QStringList stages;
        connect(&m_test->chat, &Chat::changed, &m_test->chat, [&] {
            if (const Progress *progress = m_test->chat.progress(1))
                stages << progress->stage;
        });
        m_test->ask(u"Total?"_s);
        QCOMPARE_GE(m_test->lastRevision().provenance.seconds, 0.3);
        QCOMPARE(routesOf(*m_first), u"best:a best:b best:a");
        QVERIFY_CONTAINS(stages.join(u'|'), u"best is busy. Trying again in 1 second|");
    }

    void stepsDownFromALongWaitThatHoldsForAllKeys()
    {
        use({at(m_first, u"best"_s, u"a b"_s, Sharing::Schema, u"openrouter"_s),
             at(m_second, u"next"_s, u"c"_s)});
        m_first->script = {{.status = 429, .headers = "Retry-After: 600\r\n"}};
        m_second->answers(total);
        QCOMPARE(m_test->ask(u"Total?"_s).model, u"next");
        QCOMPARE(routesOf(*m_first) + u' ' + routesOf(*m_second), u"best:a next:c");
    }

    void saysWhyEachModelFailed()
    {
        use({at(m_first, u"best"_s), at(m_second, u"next"_s, u"c"_s)});
        m_first->script = QList<Reply>(9, overloaded);
        m_second->script = {badKey};
        const Outcome answer = m_test->ask(u"Total?"_s);
        QCOMPARE(m_first->requests.size(), 3);
        QVERIFY_CONTAINS(answer.plainText(), u"best: The service is overloaded");
        QVERIFY_CONTAINS(answer.plainText(), u"next: The service did not accept the key");
    }

    void givesMoreRoomToAModelThatOnlyThought()
    {
        use({at(m_first, u"tiny-1b"_s, {}, Sharing::Schema, u"compatible"_s)});
        m_first->script = {{toBytes({{"choices", Json::array({Json{{"finish_reason", "length"}}})}})},
                           ScriptedServer::answer(total)};
        QCOMPARE(m_test->ask(u"Total?"_s).plainText(), u"N: 7");
        QCOMPARE(parseJson(m_first->requests[1].body)["max_tokens"], 4200);
    }

    void neverSharesMoreWithAFallback()
    {
        use({at(m_first, u"trusted"_s, u"a"_s, Sharing::Samples), at(m_second, u"other"_s)}, true);
        const QString revealing = u"SELECT pay FROM people WHERE name = 'Quokka'"_s;
        // In its review, and then in the middle of a repair.
        m_first->script = QList{ScriptedServer::answer(revealing)} +
                          QList<Reply>(3, {.status = 503, .headers = "Retry-After: 0\r\n"});
        QVERIFY_CONTAINS(warningsOf(m_test->ask(u"First?"_s)), u"review did not finish");
        QCOMPARE(m_second->requests.size(), 0);
        m_first->script = {ScriptedServer::answer(revealing + u" AND nope"_s), badKey};
        m_second->answers(total);
        m_second->accepts();
        const Outcome answer = m_test->ask(u"Total?"_s);
        QCOMPARE(answer.model, u"other");
        QCOMPARE(answer.sharing, Sharing::Schema);
        m_first->answers(revealing, u"It is {pay}."_s);
        m_test->chat.retell(1);
        QCOMPARE(m_test->last().status, Outcome::Status::Answered);
        QVERIFY(m_first->everything().contains(u"Quokka") && !m_second->everything().contains(u"Quokka"));
    }

    void countsFailedAndStoppedCalls()
    {
        use({at(m_first, u"gpt-6.1-sol"_s)});
        Reply endless = ScriptedServer::answer(total);
        endless.body.truncate(400);
        endless.hangs = true;
        m_first->script = {overloaded, ScriptedServer::answer(u"SELECT nope"_s), endless};
        m_test->chat.ask(u"Total?"_s);
        QVERIFY(waitFor([this] { return m_first->requests.size() == 3; }));
        m_test->chat.stop();
        const Usage usage = m_test->lastRevision().transcript.usage();
        const ledger::Totals totals = *ledger::ofChat(m_test->chat.id());
        QCOMPARE(totals.calls, 3);
        QVERIFY(usage.estimated && usage.promptTokens > 200);
        QCOMPARE(totals.usage.promptTokens, usage.promptTokens);
        QCOMPARE(*totals.usage.cost(),
                 (double(usage.promptTokens) * 2 + double(usage.completionTokens) * 10) / 1e6);
    }

    void leavesRoomInAShortContext()
    {
        use({at(m_first, u"short"_s, {}, Sharing::Schema, u"openrouter"_s)});
        m_first->script = {
            {R"({"error":{"message":"The maximum context length is 8192 tokens. However, you requested about 17000 tokens."}})",
             400},
            ScriptedServer::answer(total)};
        QCOMPARE(m_test->ask(u"Total?"_s).plainText(), u"N: 7");
        const Json second = parseJson(m_first->requests[1].body);
        QCOMPARE_LT(integerAt(second, "max_tokens"), 7000);
        QCOMPARE(second["messages"], parseJson(m_first->requests[0].body)["messages"]);
    }

    void countsAModelWithNoPriceAgainstTheCaps()
    {
        const Json wordy{{"choices", Json::array({Json{{"message", {{"content", "Purple."}}}}})},
                         {"usage", {{"prompt_tokens", 100}, {"completion_tokens", 5000}}}};
        m_first->script = {{toBytes(wordy)}};
        use({at(m_first, u"unheard-of"_s)}, false, {.question = 0.2});
        QVERIFY_CONTAINS(m_test->ask(u"Total?"_s).plainText(), u"counts as a dear one");
        QCOMPARE_LT(integerAt(parseJson(m_first->requests[0].body), "max_completion_tokens"), 5000);
        use({at(m_first, u"unheard-of"_s)}, false, {.question = 0, .month = 0.2});
        QVERIFY_CONTAINS(m_test->ask(u"Total?"_s).plainText(), u"for this month");
        QCOMPARE(m_first->requests.size(), 1);
    }

    void keepsToTheCaps()
    {
        use({at(m_first, u"gpt-6.3-astra"_s)}, false, {.question = 0.05});
        const Json dear{{"choices", Json::array({Json{{"message", {{"content", "Purple."}}}}})},
                        {"usage", {{"prompt_tokens", 100}, {"completion_tokens", 1000}}}};
        m_first->script = {{toBytes(dear)}};
        QVERIFY_CONTAINS(m_test->ask(u"Total?"_s).plainText(), u"cap of $0.05 for a question");
        QCOMPARE(m_first->requests.size(), 1);
        QCOMPARE_LT(integerAt(parseJson(m_first->requests[0].body), "max_completion_tokens"), 1250);

        use({at(m_first, u"gpt-6.3-astra"_s), at(m_second, u"free"_s, {}, Sharing::Schema, u"lmstudio"_s)},
            false, {.question = 0, .month = 0.04});
        m_second->answers(total);
        QCOMPARE(m_test->ask(u"Total?"_s).model, u"free");
        QCOMPARE(m_first->requests.size(), 1);
    }
};

ROWAN_TEST_MAIN(FallbackTest)
#include "fallback_test.moc"
