#include "answer/agreement.h"
#include "chat/suggestions/starters.h"
#include "tests/support/basics/test_main.h"
#include "tests/support/chat/test_chat.h"
#include "tests/support/server/scripted_server.h"

namespace {
const QByteArray sales = "region,year,units\nNorth,2024,3\nSouth,2024,12\nNorth,2025,4\n";
const QString ranking = u"SELECT region, sum(units) AS total FROM sales GROUP BY 1 ORDER BY 2 DESC"_s;
using Reply = ScriptedServer::Reply;
} // namespace

class LoopTest : public QObject
{
    Q_OBJECT

    std::optional<ScriptedServer> m_server;
    std::optional<TestChat> m_test;

private slots:
    void init()
    {
        m_server.emplace();
        m_test.emplace(QMap<QString, QByteArray>{{u"sales.csv"_s, sales}});
        m_test->connectTo(m_server->baseUrl(), Sharing::Samples);
    }

    void showsTheCardBeforeTheReview()
    {
        m_test->connectTo(m_server->baseUrl(), Sharing::Samples, true);
        m_server->answers(ranking, u"{region} leads with {total}."_s,
                          {{"assumptions", {"All years count.", "There are 99 shops."}}});
        m_server->script << Reply{.hangs = true};
        m_test->chat.ask(u"Who leads?"_s);
        QVERIFY(waitFor([this] { return m_server->requests.size() == 2; }));
        QTRY_COMPARE(m_test->chat.shown(1).outcome.plainText(), u"South leads with 12.");
        QVERIFY_CONTAINS(m_server->told(1), uR"(["South", 12])");
        m_test->chat.stop();
        const Outcome answer = m_test->last();
        QCOMPARE(answer.status, Outcome::Status::Answered);
        QCOMPARE(answer.assumptions, QStringList{u"All years count."_s});
        QCOMPARE(answer.parts[0].charts.value(0).x, u"region");
        QVERIFY_CONTAINS(warningsOf(answer), u"Stopped before");
    }

    void repairsInspectsAndCorrects()
    {
        m_test->connectTo(m_server->baseUrl(), Sharing::Samples, true);
        m_server->answers(u"SELECT nope FROM sales"_s);
        m_server->says(uR"({"action":"inspect","code":"SELECT max(year) AS latest FROM sales"})"_s);
        m_server->answers(u"SELECT count(*) AS n FROM sales"_s, u"{n} units."_s);
        m_server->answers(u"SELECT sum(units) AS n FROM sales"_s, u"{n} units."_s);
        const Outcome answer = m_test->ask(u"How many units?"_s);
        QVERIFY_CONTAINS(m_server->told(1), u"\"nope\" not found");
        QVERIFY_CONTAINS(m_server->told(2), u"[2025]");
        QCOMPARE(answer.plainText(), u"19 units.");
        QVERIFY(m_test->lastRevision().provenance.corrected);
        QCOMPARE(m_test->lastRevision().transcript.usage().promptTokens, 400);
    }

    void keepsTheAnswerIfTheReviewOnlyTalks()
    {
        m_test->connectTo(m_server->baseUrl(), Sharing::Samples, true);
        for (const QString &action : {u"explain"_s, u"clarify"_s}) {
            m_server->answers(ranking, u"{region} leads."_s);
            m_server->says(uR"({"action":"%1","text":"Returns are not counted."})"_s.arg(action));
            const Outcome answer = m_test->ask(u"Who leads?"_s);
            QCOMPARE(answer.plainText(), u"South leads.");
            QVERIFY_CONTAINS(warningsOf(answer, u"review"_s), u"Returns are not counted.");
        }
    }

    void answersDespiteAnotherFilesError()
    {
        m_test->workspace.open(
            Source::at(writeFile(u"big.csv"_s, QByteArray("k,v\n" + "a,1\n"_ba.repeated(5'000'000)))));
        m_test->workspace.open(Source::at(scratchPath(u"missing.csv"_s)));
        connect(&m_test->workspace, &Workspace::failed, this,
                [this] { m_test->chat.runSql(u"SELECT count(*) AS n FROM big"_s); });
        QTRY_COMPARE(m_test->chat.answers().size(), 1);
        QCOMPARE(m_test->last().plainText(), u"N: 5,000,000");
    }

    void changesTackAndThenEnds()
    {
        m_server->script = QList<Reply>(9, ScriptedServer::answer(u"SELECT nope FROM sales"_s));
        const Outcome answer = m_test->ask(u"Well?"_s);
        QCOMPARE(m_server->requests.size(), 3);
        QVERIFY_CONTAINS(m_server->told(2), u"different");
        QCOMPARE(answer.status, Outcome::Status::Failed);
        QCOMPARE(answer.failedCode.code, u"SELECT nope FROM sales");
    }

    void startsASmallModelAfreshInTheOtherLanguage()
    {
        m_test->chat.setOptions({.connection = {m_server->baseUrl(), u"tiny-2b"_s, Sharing::Samples}});
        m_server->script = QList<Reply>(2, ScriptedServer::answer(u"SELECT nope FROM sales"_s));
        m_server->answers(u"result = df.units.max()"_s, u"{result}"_s, {{"language", "python"}});
        QCOMPARE(m_test->ask(u"Most units in the south?"_s).plainText(), u"12");
        QCOMPARE(m_server->requests.size(), 3);
        QVERIFY(m_server->requests[2].body.contains("pandas") &&
                !m_server->requests[2].body.contains("nope"));
        QVERIFY_CONTAINS(m_server->told(0), u"region has \"South\"");

        m_test->chat.setOptions({.connection = {m_server->baseUrl(), u"tiny-2b"_s, Sharing::Summary}});
        m_server->answers(ranking);
        m_test->ask(u"And in the south?"_s);
        QCOMPARE(m_server->told(3), u"And in the south?");
    }

    void checksWhatPythonTypesInOrBlanks()
    {
        m_test->connectTo(m_server->baseUrl(), Sharing::Summary);
        const Json python{{"language", "python"}};
        m_server->answers(u"result = {'test': 'Mean', 'n': sales.units.mean(), 'large': 'yes'}"_s, {},
                          python);
        m_server->answers(u"result = {'n': sales.units.mean(), 'most': 4711}"_s, {}, python);
        m_server->answers(u"text = sales.units.astype(str).replace('12', '12 kg')\n"
                          "result = {'test': 'Mean', 'n': pd.to_numeric(text, errors='coerce').mean()}"_s,
                          u"{n}"_s, python);
        m_server->accepts();
        const Outcome answer = m_test->ask(u"Mean?"_s);
        QVERIFY_CONTAINS(m_server->told(1), u"entry large is typed in");
        QVERIFY_CONTAINS(m_server->told(2), u"entry most is typed in");
        QVERIFY(m_server->told(3).contains(u"blanked cells") && !m_server->told(3).contains(u"1 cell"));
        QVERIFY_CONTAINS(warningsOf(answer, u"cast_loss"_s), u"“12 kg”");
    }

    void makesAtMostEightCallsAndRemembersThemAll()
    {
        for (int call = 0; call < 12; ++call)
            m_server->answers(u"SELECT nope%1 FROM sales"_s.arg(call));
        QVERIFY_CONTAINS(m_test->ask(u"Well?"_s).plainText(), u"nope7");
        QCOMPARE(m_server->requests.size(), 8);
        QVERIFY(m_server->requests.last().body.contains("SELECT nope0"));
    }

    void neverShowsAnInventedFigure_data()
    {
        QTest::addColumn<QString>("reply");
        QTest::newRow("in the text")
            << uR"({"code":"SELECT sum(units) AS n FROM sales","text":"It is 4711."})"_s;
        QTest::newRow("behind a comment")
            << uR"({"code":"SELECT sum(units) AS n FROM sales -- 4711","text":"It is 4711."})"_s;
        QTest::newRow("as a constant") << uR"({"code":"SELECT 4711 AS n FROM sales","text":"It is {n}."})"_s;
        QTest::newRow("beside real data")
            << uR"({"code":"WITH x AS (SELECT region, 4711 AS n FROM sales) FROM x","text":"{region}: {n}."})"_s;
        QTest::newRow("typed in")
            << uR"x({"code":"SELECT sum(n) AS n FROM (VALUES (4711)) v(n)","text":"It is {n}."})x"_s;
        QTest::newRow("explained") << uR"({"action":"explain","text":"It is 4711."})"_s;
        QTest::newRow("as chatter") << u"It is 4711."_s;
    }
    void neverShowsAnInventedFigure()
    {
        QFETCH(QString, reply);
        m_server->says(reply);
        m_server->says(uR"({"action":"accept"})"_s);
        m_server->script << QList<Reply>(6, ScriptedServer::streamed(reply));
        QString shown;
        connect(&m_test->chat, &Chat::changed, &m_test->chat,
                [&] { shown += m_test->chat.shown(1).outcome.plainText().remove(u','); });
        m_test->ask(u"How many units?"_s);
        QVERIFY2(!shown.isEmpty() && !shown.contains(u"4711"), qPrintable(shown));
    }

    void sendsBackAGuessedWinner()
    {
        m_server->answers(ranking, u"North leads with {total}."_s);
        m_server->answers(ranking, u"{region} leads with {total}."_s);
        QCOMPARE(m_test->ask(u"Who leads?"_s).plainText(), u"South leads with 12.");
        m_server->answers(ranking.section(u" ORDER"_s, 0, 0), u"{region} leads with {total}."_s);
        m_server->answers(ranking, u"{region} leads with {total}."_s);
        QCOMPARE(m_test->ask(u"Who leads?"_s).plainText(), u"South leads with 12.");
    }

    void asksBackAndRemembers()
    {
        m_server->says(uR"({"action":"clarify","text":"Best by what?","options":["Units"]})"_s);
        QCOMPARE(m_test->ask(u"Who is best?"_s).options, QStringList{u"Units"_s});
        m_server->answers(ranking, u"{region}."_s,
                          {{"parts", Json::array({Json{{"code", "SELECT count(*) AS n FROM sales"},
                                                       {"text", "{n} rows."}}})}});
        QCOMPARE(m_test->ask(u"Units"_s).plainText(), u"South.\n\n3 rows.");
        QVERIFY(m_server->requests[1].body.contains("Who is best?"));
        QCOMPARE(parseJson(m_server->requests[0].body)["messages"][0],
                 parseJson(m_server->requests[1].body)["messages"][0]);
    }

    void explainsServiceFailures_data()
    {
        QTest::addColumn<QList<Reply>>("script");
        QTest::addColumn<QString>("message");
        Reply cut = ScriptedServer::answer(ranking);
        cut.body.truncate(200);
        QTest::newRow("wrong key") << QList<Reply>{{R"({"error":{"message":"Bad key sk-secret"}})", 401}}
                                   << u"did not accept the key"_s;
        QTest::newRow("no credit") << QList<Reply>{{R"({"error":{"type":"insufficient_quota"}})", 429}}
                                   << u"no quota"_s;
        QTest::newRow("cut stream") << QList<Reply>(3, cut) << u"cut off"_s;
        QTest::newRow("endless stream")
            << QList<Reply>{{.body = cut.body, .hangs = true}} << u"had not finished"_s;
        QTest::newRow("error in the stream")
            << QList<Reply>(3, {"data: {\"error\":{\"message\":\"boom\"}}\n\n"}) << u"boom"_s;
        QTest::newRow("web page") << QList<Reply>{{"<html>"}} << u"does not answer like a model"_s;
        QTest::newRow("redirect") << QList<Reply>{{.status = 307, .headers = "Location: /elsewhere\r\n"}}
                                  << u"307"_s;
        QTest::newRow("nonsense") << QList<Reply>(3, ScriptedServer::streamed(u"Purple."_s))
                                  << u"could not be understood"_s;
        QTest::newRow("refused") << QList<Reply>() << u"refused"_s;
    }
    void explainsServiceFailures()
    {
        QFETCH(QList<Reply>, script);
        QFETCH(QString, message);
        AnalystOptions options = m_test->chat.options();
        options.connection.keys = {u"sk-secret"_s};
        options.modelTimeout = std::chrono::seconds(2);
        m_test->chat.setOptions(options);
        m_server->script = script;
        if (script.isEmpty())
            m_server->close();
        const Outcome answer = m_test->ask(u"Who leads?"_s);
        QCOMPARE(answer.status, Outcome::Status::Failed);
        QVERIFY_CONTAINS(answer.plainText(), message);
        QVERIFY(!answer.error->hint.isEmpty() && !answer.plainText().contains(u"sk-secret"));
        QCOMPARE(m_server->requests.size(), script.size());
    }

    void adaptsToTheService()
    {
        m_server->script = {
            {R"({"error":"response_format is not supported"})", 400},
            {"{}", 429, "Retry-After: 0.05\r\n"},
            {R"({"error":{"code":"context_length_exceeded"}})", 400},
            {R"({"choices":[{"message":{"content":"```sql\nSELECT count(*) AS n FROM sales\n```"}}]})"}};
        QCOMPARE(m_test->ask(u"How many rows?"_s).plainText(), u"N: 3");
        QVERIFY(m_server->requests[0].body.contains("json_schema") &&
                !m_server->requests[1].body.contains("json_schema"));
    }

    void fitsWideTablesAndLongChats()
    {
        QByteArrayList names;
        for (int column = 0; column < 2000; ++column)
            names << (column == 1500 ? "warp_pressure" : "sensor_reading_" + QByteArray::number(column));
        TestChat test({{u"wide.csv"_s,
                        names.join(',') + '\n' + QByteArray("7,"_ba.repeated(1999) + "7\n").repeated(2)}});
        test.connectTo(m_server->baseUrl(), Sharing::Samples);
        for (int question = 0; question < 50; ++question) {
            m_server->answers(u"SELECT max(warp_pressure) AS top FROM wide"_s,
                              u"The highest pressure in the whole table is {top}."_s);
            QCOMPARE(test.ask(u"What is the highest warp pressure?"_s).status, Outcome::Status::Answered);
        }
        QVERIFY(m_server->told(0).contains(u"warp_pressure"));
        // At about three characters a token, this leaves half of 8k tokens for repairs and the reply.
        qsizetype characters = 0;
        for (const Message &message : test.lastRevision().transcript.sent().last())
            characters += message.text.size();
        QCOMPARE_LT(characters, 13'000);
    }

    void asksAgainIfTheWholeFileChangesAType()
    {
        TestChat test({});
        test.connectTo(m_server->baseUrl(), Sharing::Schema);
        test.workspace.open(Source::at(
            writeFile(u"big.csv"_s, QByteArray("k,v\n" + "a,1\n"_ba.repeated(12'000'000) + "a,01\n"))));
        m_server->script =
            QList<Reply>(2, ScriptedServer::answer(u"SELECT min(v) AS z FROM big"_s, u"{z}"_s));
        const Outcome answer = test.ask(u"Least?"_s);
        QCOMPARE(answer.plainText(), u"01");
        QVERIFY(test.lastRevision().transcript.sent().last().first().text.contains(u"v VARCHAR"));
    }

    void rerunsEditsWithNoModel()
    {
        m_server->answers(u"SELECT sum(units) AS n FROM sales WHERE region = 'North'"_s,
                          u"North sold {n}."_s);
        m_test->ask(u"And North?"_s);
        m_test->chat.rerun(1, 0, u"SELECT nope"_s);
        QCOMPARE(m_test->last().plainText(), u"North sold 7.");
        m_test->chat.rerun(1, 0,
                           u"SELECT sum(units) AS n FROM sales WHERE region = 'North' AND year = 2025"_s);
        QCOMPARE(m_test->last().plainText(), u"North sold 4.");
        m_test->chat.rerun(1, 0, u"SELECT sum(units) AS n FROM sales WHERE region = 'South'"_s);
        QCOMPARE(m_test->last().plainText(), u"N: 12");
        QCOMPARE(m_server->requests.size(), 1);
        m_test->run(ranking, u"{region} sold most."_s);
        m_test->chat.rerun(2, 0, ranking.chopped(5));
        QCOMPARE(m_test->last().plainText(), u"The result has 2 rows.");

        QVERIFY(!m_test->chat.isOutdated(2));
        m_test->workspace.choose(u"sales"_s, {.allText = true});
        QTRY_VERIFY(m_test->chat.isOutdated(2));
    }

    void doubleChecksAndRetells()
    {
        m_test->connectTo(m_server->baseUrl(), Sharing::Summary);
        m_server->answers(ranking, u"{region} leads."_s);
        m_test->ask(u"Who leads?"_s);
        m_server->answers(u"SELECT sum(units * 1.0) AS s, count(*), region FROM sales GROUP BY region"_s);
        m_test->chat.doubleCheck(1);
        QVERIFY_CONTAINS(m_test->last().checks.last().message, u"results agree");
        QVERIFY(!m_server->requests[1].body.contains("AS total"));
        m_server->answers(u"SELECT region, max(units) FROM sales GROUP BY 1"_s);
        m_test->chat.doubleCheck(1);
        QVERIFY_CONTAINS(warningsOf(m_test->last()), u"results differ");

        m_server->answers(u"SELECT 1"_s, u"Adding up the units puts {region} first."_s);
        m_test->chat.retell(1);
        QCOMPARE(m_test->last().plainText(), u"Adding up the units puts South first.");
    }

    void tracesRowsOnlyWhereExact()
    {
        const auto rowsBehind = [this](const QString &sql, qint64 row) {
            std::optional<QList<quint32>> rows;
            m_test->chat.analyst().traceRows(
                m_test->run(sql), 0, row, -1, [&rows](const Result<SourceRows> &found) {
                    rows =
                        found ? QList<quint32>(found->rows->begin(), found->rows->end()) : QList<quint32>();
                });
            waitFor([&rows] { return rows.has_value(); });
            return rows.value_or(QList<quint32>{99});
        };
        QCOMPARE(rowsBehind(ranking, 1), (QList<quint32>{0, 2}));
        QCOMPARE(
            rowsBehind(
                u"SELECT lower(s.region) AS r, count(*) FROM sales s WHERE year = 2024 GROUP BY ALL ORDER BY r"_s,
                0),
            QList<quint32>{0});
        QCOMPARE(rowsBehind(u"FROM sales ORDER BY units DESC"_s, 0), QList<quint32>{1});
        QCOMPARE(rowsBehind(u"SELECT sum(units) FROM sales GROUP BY region"_s, 0), QList<quint32>());
    }

    void accountsForACleanUp()
    {
        TestChat test({{u"t.csv"_s, "name,city\nAnn,oslo\nAnn,oslo\nBo,\nCy,OSLO\n"}});
        const Outcome answer =
            test.run(u"SELECT DISTINCT * REPLACE (upper(city) AS city) FROM t WHERE city IS NOT NULL"_s);
        QCOMPARE(answer.parts[0].changesSummary, u"2 rows removed, 1 cell changed");
        QCOMPARE(
            rowsOf(answer.parts[0].changes),
            R"([[1,"changed","city","oslo","OSLO"],[2,"removed",null,"Ann, oslo",null],[3,"removed",null,"Bo",null]])");
    }

    void runsEveryStarter()
    {
        TestChat test(
            {{u"t.csv"_s,
              resourceText(u"samples/sales.csv"_s).toUtf8().replace("region", "\"the {re\"\"gion}\"")}});
        const auto starters = startersFor(test.workspace.tables()[0], {});
        QCOMPARE(starters->size(), 4);
        for (const Starter &starter : *starters) {
            test.chat.run(starter.question, starter.step);
            const Outcome answer = test.last();
            QVERIFY2(answer.parts.value(0).charts.size() == 1, qPrintable(answer.plainText()));
            QCOMPARE(warningsOf(answer), QString());
        }
    }

    void countsTheWordNullAsMissing()
    {
        TestChat test({{u"t.csv"_s, "town,note\nAsh,NULL\nElm,\nFir,tall\nOak,NULL\n"}});
        const Starter missing = startersFor(test.workspace.tables()[0], {})->last();
        test.chat.run(missing.question, missing.step);
        QCOMPARE(rowsOf(test.last().parts.value(0).result), R"([["note",3],["town",0]])");
        QCOMPARE(test.last().assumptions.size(), 1);
    }

    void offersARankingWhereEachRowHasAName()
    {
        TestChat test(
            {{u"t.csv"_s,
              "town,height\nAsh,12.5\nBirch,48.5\nCedar,7.5\nElm,\nFir,31.5\nOak,20.5\nYew,3.5\n"}});
        const Starter first = startersFor(test.workspace.tables()[0], {})->first();
        QCOMPARE(first.question, u"Where is height highest?");
        test.chat.run(first.question, first.step);
        QCOMPARE(test.last().plainText(), u"Birch is highest, at 48.5.");
    }
};

ROWAN_TEST_MAIN(LoopTest)
#include "loop_test.moc"
