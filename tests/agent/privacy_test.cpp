#include "agent/disclosure/disclosure.h"
#include "tests/support/basics/test_main.h"
#include "tests/support/chat/test_chat.h"
#include "tests/support/server/scripted_server.h"

namespace {
QMap<QString, QByteArray> markedTables()
{
    return {
        {u"people.csv"_s, "name,team,pay,born,weight\nQuokka Rare,Xyzzy Team,731942,1987-06-15,88 zorp\n" +
                              "Wombat Common,Xyzzy Team,-999,1987-06-16,77 zorp\n"_ba.repeated(6) +
                              "Numbat,Plugh Team,41873,1987-08-02,9\n"},
        {u"teams.csv"_s, "team,budget\nXyzzy Team,8675309\nXyzzy Team,5551234\nPlugh Team,\n"}};
}

const QRegularExpression
    markers(u"Quokka|Wombat|Numbat|Xyzzy|Plugh|zorp|731942|41873|8675309|5551234|1987|-999"_s);

QString leak(const ScriptedServer &server)
{
    const QRegularExpressionMatch match = markers.match(server.everything());
    return match.hasMatch()
               ? server.everything().mid(std::max<qsizetype>(0, match.capturedStart() - 150), 300)
               : QString();
}
} // namespace

class PrivacyTest : public QObject
{
    Q_OBJECT

private slots:
    void schemaSendsNoValue()
    {
        TestChat test(markedTables());
        ScriptedServer server;
        test.connectTo(server.baseUrl(), Sharing::Schema, true);
        const QStringList sql{
            u"FROM people"_s,
            u"SELECT name::INTEGER FROM people"_s,
            u"SELECT error(name) FROM people"_s,
            u"SELECT pay::TINYINT FROM people"_s,
            u"SELECT strptime(name, '%Y') FROM people"_s,
            u"PIVOT teams ON team USING sum(budget)"_s,
            u"SELECT nope FROM (PIVOT teams ON team USING sum(budget))"_s,
            u"SUMMARIZE people"_s,
            u"SELECT avg(pay) AS x, sum(TRY_CAST(weight AS INT)) FROM people"_s,
            u"SELECT sum(pay) AS x FROM people JOIN teams USING (team)"_s,
            u"SELECT count(*) FILTER (team = 'xyzzy team'), 1 + count(*) AS x FROM people"_s,
            u"SELECT count(*) AS x FROM people WHERE name = 'quokka rar'"_s,
            u"SELECT date_trunc('month', born), count(*) AS x FROM people GROUP BY 1"_s};
        const QStringList python{
            u"result = int(people.name[0])"_s,
            u"print(people)\nresult = people.set_index('name').T.head(1)"_s,
            u"raise type(people.name[0].split()[0] + 'Error', (Exception,), {})(teams.budget[0])"_s};
        for (const QString &code : sql + python) {
            for (const char *action : {"inspect", "answer"})
                server.answers(code, u"It is {x}."_s,
                               {{"action", action}, {"language", python.contains(code) ? "python" : "sql"}});
            server.answers(u"SELECT max(name) AS x FROM people"_s, u"It is {x}."_s);
            server.accepts();
            test.ask(u"And then?"_s);
            server.script.clear();
            QCOMPARE(leak(server), QString());
        }
        QVERIFY(server.requests.size() > 3 * sql.size());

        // A kept pivot, and an edit of code that Rowan mended.
        server.answers(u"PIVOT teams ON team USING sum(budget)"_s);
        server.accepts();
        test.workspace.keep(test.ask(u"Pivot it"_s).parts.at(0).result, u"kept"_s);
        server.answers(u"SELECT nope FROM kept"_s);
        server.answers(u"SELECT count(*) AS x FROM people WHERE team = 'plugh team'"_s, u"{x}"_s);
        server.accepts();
        const Outcome mended = test.ask(u"How many?"_s);
        QVERIFY_CONTAINS(mended.parts.at(0).code, u"Plugh Team");
        test.chat.rerun(test.chat.answers().last().id, 0, mended.parts[0].code + u" LIMIT 1"_s);
        test.last();
        server.says(u"{\"action\": \"explain\", \"text\": \"Nothing.\"}"_s);
        test.ask(u"And then?"_s);
        QCOMPARE(leak(server), QString());
    }

    void keepsAHiddenSheetFromTheModelUntilAsked()
    {
        const QString path = scratchPath(u"book.xlsx"_s);
        QCOMPARE(
            writeWorkbook(
                path,
                u" h = b.add_worksheet('Quokka'); h.write_column('A1', ['Wombat', 731942])\n"
                " s = b.add_worksheet('Sales'); s.write_column('A1', ['units', 1]); s.activate(); s.set_first_sheet(); h.hide()\n"
                " v = b.add_worksheet('Numbat'); v.write_column('A1', ['Plugh', 41873]); v.very_hidden()"_s),
            0);
        TestChat test({{u"book.xlsx"_s, contentOf(path)}});
        const Tables tables = test.workspace.tables();
        QVERIFY(!tables[0].hidden && tables[1].hidden && tables[2].hidden);
        QCOMPARE(test.run(u"SELECT sum(Wombat) AS n FROM quokka"_s).plainText(), u"N: 731,942");

        ScriptedServer server;
        test.connectTo(server.baseUrl(), Sharing::Samples);
        server.answers(u"SELECT count(*) FROM information_schema.tables"_s);
        QCOMPARE(rowsOf(test.ask(u"How many tables?"_s).parts.value(0).result), "[[1]]");
        QVERIFY(!server.everything().contains(u"quokka", Qt::CaseInsensitive));
        QCOMPARE(leak(server), QString());

        test.workspace.choose(u"quokka"_s, {.useHidden = true});
        server.answers(u"FROM quokka"_s);
        QCOMPARE(test.ask(u"And now?"_s).status, Outcome::Status::Answered);
        QVERIFY(!server.everything().contains(u"Plugh"));
    }

    void keepsNamesThatAreDataPrivate_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("stillSent");
        QTest::newRow("keys of a map") << u"t.json"_s
                                       << toBytes({{{"trip", 1}, {"owed", {{"Quokka Rare", 5}}}},
                                                   {{"trip", 2}, {"owed", {{"Wombat", 7}}}}})
                                       << u"trip"_s;
        QTest::newRow("user names as keys")
            << u"t.json"_s
            << toBytes({{{"trip", 1}, {"paid", {{"zorp", 5}}}, {"meta", {{"kind", "a"}}}},
                        {{"trip", 2}, {"paid", {{"zorpy", 7}}}}})
            << u"meta.kind"_s;
        QTest::newRow("keys with dots")
            << u"t.json"_s << toBytes({{"project", 1}, {"hours", {{"zorp.a", 5}, {"zorp.b", 7}}}})
            << u"project"_s;
        QTest::newRow("one object") << u"t.json"_s << toBytes({{"Quokka", 5}, {"Wombat", 7}}) << u"#2"_s;
        QTest::newRow("lists by person")
            << u"t.json"_s << toBytes({{"Maria Quokka", {{{"paid", 1}}}}, {"Peter Wombat", {{{"paid", 2}}}}})
            << u"TABLE t_2"_s;
        QTest::newRow("no header") << u"t.csv"_s << "Quokka Rare,Xyzzy\nAnn Other,Oslo\nBo Third,Lima\n"_ba
                                   << u"#2"_s;
        QTest::newRow("a header of texts")
            << u"t.csv"_s << "Name,City\nQuokka Rare,Xyzzy\nBo Third,Lima\n"_ba << u"City"_s;
        QTest::newRow("people across")
            << u"t.csv"_s << "week,Maria Xyzzy,Zorp Quokka\n1,4,3\n2,5,2\n"_ba << u"week"_s;
    }
    void keepsNamesThatAreDataPrivate()
    {
        QFETCH(QString, file);
        QFETCH(QByteArray, content);
        QFETCH(QString, stillSent);
        for (const Sharing level : {Sharing::Schema, Sharing::Summary}) {
            TestChat test({{file, content}});
            ScriptedServer server;
            test.connectTo(server.baseUrl(), level);
            for (const QString &code : {u"SELECT nope FROM t"_s, u"DESCRIBE t"_s, u"FROM t"_s})
                server.answers(code, {}, {{"action", "inspect"}});
            server.answers(u"SELECT count(#1) FROM t"_s);
            QCOMPARE(test.ask(u"How many?"_s).status, Outcome::Status::Answered);
            QCOMPARE(leak(server), QString());
            QVERIFY(!server.everything().contains(u"quokka"));
            QVERIFY_CONTAINS(server.everything(), stillSent);
        }
    }

    void tellsANameOnceTheUserHas()
    {
        TestChat test({{u"t.csv"_s, "Quokka Rare,Xyzzy\nAnn Other,Oslo\nBo Third,Lima\n"}});
        const auto described = [&test](const QString &question) {
            return Disclosure(Sharing::Schema, test.workspace.tables(), {}, question)
                .tables({}, Disclosure::usualBudget, {})
                ->text;
        };
        QVERIFY(described(u"Count by xyzzy"_s).contains(u"Xyzzy") &&
                !described(u"Count by xyzzy"_s).contains(u"Quokka"));
        test.workspace.choose(u"t"_s, {.headerRows = 1});
        QTRY_VERIFY(described({}).contains(u"Quokka"));
    }

    void turnsAreNotReplayedAtALowerLevel()
    {
        TestChat test(markedTables());
        ScriptedServer trusted;
        ScriptedServer other;
        test.connectTo(trusted.baseUrl(), Sharing::Samples);
        trusted.answers(u"SELECT pay FROM people WHERE name = 'Quokka Rare'"_s);
        test.ask(u"What does the first one earn?"_s);
        QVERIFY(trusted.requests[0].body.contains("Quokka"));
        test.connectTo(other.baseUrl(), Sharing::Schema);
        test.chat.retell(1);
        other.answers(u"SELECT count(*) FROM people"_s);
        other.accepts();
        test.ask(u"And the others?"_s);
        QVERIFY(!other.requests.isEmpty());
        QCOMPARE(leak(other), QString());
    }
};

ROWAN_TEST_MAIN(PrivacyTest)
#include "privacy_test.moc"
