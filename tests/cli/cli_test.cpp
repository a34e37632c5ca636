#include "tests/support/basics/test_main.h"
#include "tests/support/command/command.h"
#include "tests/support/server/scripted_server.h"

#include <QImage>

class CliTest : public QObject
{
    Q_OBJECT

    QString m_sales = writeFile(u"Sales (2024).csv"_s, "region,units\nNorth,3\n=1+1,12\n");

private slots:
    void logsOnlyOnRequestAndNeverAKeyOrCell()
    {
        ScriptedServer server;
        const auto ask = [&](const QString &rules) {
            server.answers(u"SELECT region::INT FROM sales_2024"_s);
            server.answers(u"SELECT max(region) AS r FROM sales_2024"_s);
            return rowanCommand(
                       QStringList{u"ask"_s, m_sales} +
                           u"-q Wombat? --model m --share samples --no-review --no-cache"_s.split(u' '),
                       {},
                       {{u"QT_LOGGING_RULES"_s, rules},
                        {u"QT_FORCE_STDERR_LOGGING"_s, u"1"_s},
                        {u"OPENAI_BASE_URL"_s, server.baseUrl()},
                        {u"OPENAI_API_KEY"_s, u"sk-secret"_s}})
                .said;
        };
        QCOMPARE(ask({}), QString());
        const QString log = ask(u"rowan.*=true"_s);
        for (const QString &category : u"import net model sandbox agent store"_s.split(u' '))
            QVERIFY2(log.contains(u"rowan."_s + category), qPrintable(log));
        QVERIFY2(!log.contains(QRegularExpression(u"North|sk-secret|Wombat|region"_s)), qPrintable(log));
    }

    void refusesAFlagOfAnotherCommand()
    {
        const QStringList query{u"sql"_s, m_sales, u"-e"_s, u"SELECT 1"_s};
        for (const QStringList &call :
             {query + QStringList{u"--quiz"_s}, query + QStringList{u"--delete"_s, u"abc"_s},
              query + QStringList{u"-q"_s, u"Why?"_s}, QStringList{u"usage"_s, u"--clear"_s}}) {
            const CommandResult outcome = rowanCommand(call);
            QCOMPARE(outcome.code, 2);
            QVERIFY_CONTAINS(outcome.said, u"does not take --");
        }
    }

    void readsAwkwardFiles_data()
    {
        QTest::addColumn<QByteArray>("described");
        for (const Json &entry :
             parseJson(contentOf(u"" ROWAN_SOURCE_DIR "/tests/import/cases/expected.json"_s)))
            QTest::newRow(qPrintable(textAt(entry, "file"))) << toBytes(entry);
    }
    void readsAwkwardFiles()
    {
        QFETCH(QByteArray, described);
        const Json entry = parseJson(described);
        const QString file =
            writeFile(u"t."_s + textAt(entry, "file").section(u'.', -1),
                      contentOf(u"" ROWAN_SOURCE_DIR "/tests/import/cases/"_s + textAt(entry, "file")));
        const CommandResult outcome =
            rowanCommand({u"sql"_s, file, u"-e"_s, textAt(entry, "sql"), u"--json"_s});
        QVERIFY2(member(parseJson(outcome.out), "rows") == entry["rows"], outcome.out.constData());
        QVERIFY_CONTAINS(outcome.said, textAt(entry, "warns"));
    }

    void printsTablesAndReceipts()
    {
        QCOMPARE(rowanCommand({u"sql"_s, u"-"_s, u"-e"_s, u"FROM stdin"_s}, "name;n\n\"a\x1b[2J\";1,5\n").out,
                 "name     n\n-----  ---\na\uFFFD[2J  1.5\n");
        QCOMPARE(parseJson(rowanCommand({u"inspect"_s, m_sales, u"--json"_s}).out)["tables"][0]["name"],
                 "sales_2024");
        QVERIFY(rowanCommand({u"inspect"_s, m_sales}).out.contains("2 rows"));
        const QString other = writeFile(u"more.csv"_s, "region,units\nEast,5\n");
        QCOMPARE(rowanCommand({u"sql"_s, m_sales, other, u"--stack"_s, u"--json"_s, u"-e"_s,
                               u"SELECT sum(units) AS n FROM stacked"_s})
                     .out,
                 "{\"columns\":[\"n\"],\"rows\":[[20]]}\n");
    }

    void asksWithFollowUpsAndSaves()
    {
        ScriptedServer server;
        server.answers(u"SELECT sum(units) AS n FROM sales_2024"_s, u"{n} units."_s);
        server.answers(u"FROM sales_2024"_s, u"{row_count} regions."_s);
        const QString chart = scratchPath(u"chart.png"_s);
        const QString table = scratchPath(u"rows.csv"_s);
        const CommandResult outcome = rowanCommand(
            {u"ask"_s, m_sales, u"-q"_s, u"How many?"_s, u"-q"_s, u"By region?"_s, u"--base-url"_s,
             server.baseUrl(), u"--no-review"_s, u"--json"_s, u"--chart"_s, chart, u"--table"_s, table});
        QVERIFY2(outcome.code == 0, qPrintable(outcome.said));
        const Json first = parseJson(outcome.out.split('\n').at(0));
        QCOMPARE(textAt(first, "status") + u' ' + textAt(first, "text"), u"answered 15 units.");
        QCOMPARE(toBytes(first["usage"]), R"({"prompt_tokens":100,"completion_tokens":10,"cost":null})");
        QCOMPARE(parseJson(outcome.out.split('\n').at(1))["row_count"], 2);
        QVERIFY(server.requests[1].body.contains("How many?"));
        QCOMPARE(QImage(chart).width(), 1600);
        QCOMPARE(contentOf(table), "region,units\nNorth,3\n'=1+1,12\n");
    }

    void neverOverwritesASource()
    {
        const QByteArray before = contentOf(m_sales);
        const QString link = scratchPath(u"link.csv"_s);
        QVERIFY(QFile::link(m_sales, link));
        QCOMPARE(rowanCommand({u"sql"_s, m_sales, u"-e"_s, u"SELECT 1"_s, u"--table"_s, link}).code, 1);
        QCOMPARE(contentOf(m_sales), before);
    }

    void exitsWithTheRightCode()
    {
        ScriptedServer server;
        server.says(uR"({"action":"clarify","text":"By what?"})"_s);
        QCOMPARE(
            rowanCommand({u"ask"_s, m_sales, u"-q"_s, u"Best?"_s, u"--base-url"_s, server.baseUrl()}).code,
            3);
        QCOMPARE(rowanCommand({u"ask"_s, m_sales}).code, 2);
        QCOMPARE(rowanCommand({u"sql"_s, m_sales, u"-e"_s, u"SELECT 1"_s, u"--decimal"_s, u"dot"_s}).code, 2);
        QCOMPARE(rowanCommand({u"sql"_s, m_sales + u".gone"_s, u"-e"_s, u"SELECT 1"_s}).code, 1);
        const CommandResult unconnected = rowanCommand({u"ask"_s, m_sales, u"-q"_s, u"Best?"_s, u"--json"_s});
        QCOMPARE(unconnected.code, 1);
        QCOMPARE(parseJson(unconnected.out)["status"], "failed");
        QVERIFY_CONTAINS(rowanCommand({m_sales}).said, u"no display");
        QVERIFY_CONTAINS(rowanCommand({u"histroy"_s}).said, u"Start with a command");
    }
};

ROWAN_TEST_MAIN(CliTest)
#include "cli_test.moc"
