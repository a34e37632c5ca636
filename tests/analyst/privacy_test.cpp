#include "tests/support/fixtures.h"
#include "tests/support/scripted_server.h"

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
        Desk desk(markedTables());
        ScriptedServer server;
        desk.connectTo(server.baseUrl(), Sharing::Schema);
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
            desk.ask(u"And then?"_s);
            server.script.clear();
            QCOMPARE(leak(server), QString());
        }
        QVERIFY(server.requests.size() > 3 * sql.size());

        // A kept pivot, and an edit of code that Rowan mended.
        server.answers(u"PIVOT teams ON team USING sum(budget)"_s);
        desk.workspace.keep(desk.ask(u"Pivot it"_s).parts.at(0).result, u"kept"_s);
        server.answers(u"SELECT nope FROM kept"_s);
        server.answers(u"SELECT count(*) AS x FROM people WHERE team = 'plugh team'"_s, u"{x}"_s);
        const Answer mended = desk.ask(u"How many?"_s);
        QVERIFY_CONTAINS(mended.parts.at(0).code, u"Plugh Team");
        desk.chat.rerun(int(desk.chat.answers().size()) - 1, 0, mended.parts[0].code + u" LIMIT 1"_s);
        desk.last();
        desk.ask(u"And then?"_s);
        QCOMPARE(leak(server), QString());
    }

    void summarySendsOnlyAggregatesAndCommonCategories()
    {
        Desk desk(markedTables());
        ScriptedServer server;
        desk.connectTo(server.baseUrl(), Sharing::Summary);
        for (const QString &sql :
             {u"FROM people LIMIT 1"_s, u"SELECT list(name) FROM people"_s, u"SELECT min(name) FROM people"_s,
              u"SELECT DISTINCT name FROM people"_s,
              u"SELECT count(*), (SELECT name FROM people LIMIT 1) FROM people"_s,
              u"SELECT name::INT FROM people"_s, u"SELECT count(*) * 1001 FROM people"_s}) {
            server.answers(sql);
            desk.ask(u"Well?"_s);
        }
        QVERIFY(server.everything().contains(u"Wombat Common") && server.everything().contains(u"731942") &&
                server.everything().contains(u"8008"));
        QVERIFY(!server.everything().contains(u"Quokka") && !server.everything().contains(u"Numbat"));
    }

    void turnsAreNotReplayedAtALowerLevel()
    {
        Desk desk(markedTables());
        ScriptedServer trusted;
        ScriptedServer other;
        desk.connectTo(trusted.baseUrl(), Sharing::Samples);
        trusted.answers(u"SELECT pay FROM people WHERE name = 'Quokka Rare'"_s);
        desk.ask(u"What does the first one earn?"_s);
        QVERIFY(trusted.requests[0].body.contains("Quokka"));
        desk.connectTo(other.baseUrl(), Sharing::Schema);
        desk.chat.retell(0);
        desk.ask(u"And the others?"_s);
        QVERIFY(!other.requests.isEmpty());
        QCOMPARE(leak(other), QString());
    }
};

ROWAN_TEST_MAIN(PrivacyTest)
#include "privacy_test.moc"
