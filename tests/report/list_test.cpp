#include "chat/question_list.h"
#include "tests/support/basics/test_main.h"
#include "tests/support/command/command.h"
#include "tests/support/server/scripted_server.h"

#include <sys/resource.h>

class ListTest : public QObject
{
    Q_OBJECT

    QString m_sales = writeFile(u"sales.csv"_s, "region,units\nNorth,3\nSouth,12\n");

    CommandResult ask(const ScriptedServer &server, const QByteArray &list, const QStringList &more = {})
    {
        return rowanCommand(QStringList{u"ask"_s, m_sales, u"--questions"_s, writeFile(u"list.txt"_s, list),
                                        u"--no-review"_s, u"--base-url"_s, server.baseUrl()} +
                            more);
    }

private slots:
    void readsListsAsPeopleWriteThem_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("items");
        QTest::addColumn<bool>("dropped");
        QTest::newRow("lines") << u"Who leads?\r\n\r\nTotal?\r\nWho leads?\r\n"_s << u"Who leads?|Total?"_s
                               << true;
        QTest::newRow("numbered")
            << u"# Sales\nUse 2024 only.\n\nAnswer:\n1. Who leads?\n2) Plot units\n   by region.\n"_s
            << u"Who leads?|Plot units by region."_s << true;
        QTest::newRow("bullets") << u"- Who leads?\n* Total?\nAnd the mean?"_s
                                 << u"Who leads?|Total?|And the mean?"_s << true;
        QTest::newRow("keys")
            << u"Note: text is messy.\n- `a b`: number\n* top: String\n- `c`: base64 PNG under 100kB\n1. Total?"_s
            << u"a b|top|c"_s << true;
        QTest::newRow("a table") << u"name,n\na,1\nb,2\n"_s << u"name,n|a,1|b,2"_s << false;
        QTest::newRow("a column of questions")
            << u"question\nWho?\nWhy?\n"_s << u"question|Who?|Why?"_s << false;
        QTest::newRow("a survey") << u"Age?\tHappy?\n3\tyes\n"_s << u"Age? Happy?|3 yes"_s << false;
    }
    void readsListsAsPeopleWriteThem()
    {
        QFETCH(QString, text);
        QStringList names;
        for (const QuestionList::Item &item : QuestionList::parse(text).value().items)
            names << item.name;
        QTEST(names.join(u'|'), "items");
        QTEST(QuestionList::looksLikeOne(text), "dropped");
    }

    void refusesWhatItCannotRead()
    {
        const ScriptedServer server;
        QVERIFY_CONTAINS(ask(server, "- `a`: colour\n").said, u"has the type “colour”");
        QVERIFY_CONTAINS(ask(server, "\n\n").said, u"no question");
        QVERIFY_CONTAINS(ask(server, "Qui a gagn\xe9 ici ?\n").said, u"Save it as UTF-8");
    }

    void answersSeveralAtATimeAndPastAFailure()
    {
        ScriptedServer server;
        server.byQuestion = {
            {u"Slow?"_s, ScriptedServer::answer(u"SELECT sum(units) AS n FROM sales"_s, u"{n} units."_s)},
            {u"Bad?"_s, ScriptedServer::answer(u"SELECT nope"_s)},
            {u"Quick?"_s, ScriptedServer::answer(u"SELECT count(*) AS n FROM sales"_s, u"{n} rows."_s)}};
        server.byQuestion[u"Slow?"_s].delayMilliseconds = 1500;
        const CommandResult streamed = ask(server, "Slow?\nBad?\nQuick?\n", {u"--stream"_s});
        const QByteArrayList lines = streamed.out.trimmed().split('\n');
        QCOMPARE(lines.size(), 3);
        QCOMPARE(parseJson(lines.last())["answer"], "15 units.");
        const CommandResult gathered = ask(server, "\xef\xbb\xbfSlow?\r\nBad?\r\nQuick?");
        QCOMPARE(gathered.out.trimmed(),
                 toBytes({{"Slow?", "15 units."}, {"Bad?", nullptr}, {"Quick?", "2 rows."}}));
        QCOMPARE(gathered.code, 1);
        QVERIFY_CONTAINS(gathered.said, u"Bad? has no answer. Binder Error");
        QCOMPARE(server.everything().count(u"Quick?"), 1);
    }

    void answersMoreQuestionsThanItMayOpenFilesAtFirst()
    {
        constexpr int count = 80;
        ScriptedServer server;
        server.byQuestion = {
            {u"Take"_s, ScriptedServer::answer(u"SELECT sum(units) AS n FROM sales"_s, u"{n} units."_s)}};
        QByteArray list;
        for (int number = 0; number < count; ++number)
            list += "Take " + QByteArray::number(number) + ": how many units?\n";
        rlimit usual{};
        ::getrlimit(RLIMIT_NOFILE, &usual);
        const rlimit few{count, usual.rlim_max};
        QCOMPARE(::setrlimit(RLIMIT_NOFILE, &few), 0);
        const CommandResult outcome = ask(server, list);
        ::setrlimit(RLIMIT_NOFILE, &usual);
        QVERIFY2(outcome.out.count("15 units.") == count, qPrintable(outcome.said));
    }

    void givesDeclaredKeysTheirTypes()
    {
        ScriptedServer server;
        const QString ranking = u"SELECT region, units FROM sales ORDER BY units DESC"_s;
        const QString noise = u"plt.imshow(np.random.rand(len(sales) * 40, 80))"_s;
        server.byQuestion = {
            {u"\\nmean"_s,
             ScriptedServer::answer(u"SELECT 1 + count(*) AS n, avg(units) AS mean FROM sales"_s)},
            {u"\\ncount"_s, ScriptedServer::answer(u"SELECT sum(units * 1.0) FROM sales"_s)},
            {u"\\ntop"_s, ScriptedServer::answer(ranking, u"{region}"_s)},
            {u"\\nany"_s, ScriptedServer::answer(u"SELECT if(max(units) > 5, 'Yes', 'No') FROM sales"_s)},
            {u"\\nwhole"_s, ScriptedServer::answer(u"SELECT avg(units) FROM sales"_s)},
            {u"\\nmany"_s, ScriptedServer::answer(ranking)},
            {u"\\nchart"_s, ScriptedServer::answer(ranking)},
            {u"\\nnoise"_s, ScriptedServer::answer(noise, {}, {{"language", "python"}})}};
        const CommandResult outcome = ask(
            server,
            "Keys:\n- `mean`: number\n- `count`: integer\n- `top`: string\n- `any`: boolean\n- `whole`: integer\n"
            "- `many`: number\n- `chart`: base64 PNG\n- `noise`: base64 PNG\n\n1. What is the mean?");
        Json values = parseJson(outcome.out);
        for (const char *key : {"chart", "noise"}) {
            const QByteArray text = textAt(values, key).toLatin1();
            QVERIFY2(text.size() <= 100'000 &&
                         QImage::fromData(QByteArray::fromBase64(text), "PNG").width() >= 400,
                     qPrintable(outcome.said));
            values.erase(key);
        }
        QCOMPARE(toBytes(values), toBytes({{"mean", 7.5},
                                           {"count", 15},
                                           {"top", "South"},
                                           {"any", true},
                                           {"whole", nullptr},
                                           {"many", nullptr}}));
        QVERIFY_CONTAINS(outcome.said, u"whole has no answer. The result, 7.5, is not of the declared type");
        QVERIFY_CONTAINS(outcome.said, u"many has no answer. The result has 2 rows");
    }
};

ROWAN_TEST_MAIN(ListTest)
#include "list_test.moc"
