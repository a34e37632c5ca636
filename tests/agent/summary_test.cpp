#include "agent/disclosure/disclosure.h"
#include "tests/support/basics/test_main.h"
#include "tests/support/chat/test_chat.h"
#include "tests/support/server/scripted_server.h"

namespace {
const QStringList people =
    u"Quokka Rare,Ann Lee,Bo Ek,Cy Dunn,Di Ames,Ed Frey,Flo Gray,Gus Hart,Hal Ito,Ida Jung,Jo Kent,Kai Lund,Lu Moss,Mo Nash"_s
        .split(u',');

/// Six in Sales, six in Support and two in Legal. The first earns 73,194, and only he has a bonus.
QByteArray staff()
{
    QString rows = u"id,name,team,pay,bonus,age,hired\n"_s;
    for (int row = 0; row < people.size(); ++row)
        rows += u"%1,%2,%3,%4,%5,%6,2020-%7-17\n"_s.arg(row + 1)
                    .arg(people[row], row < 6    ? u"Sales"_s
                                      : row < 12 ? u"Support"_s
                                                 : u"Legal"_s)
                    .arg(row == 0 ? 73194 : 40111 + 1111 * row)
                    .arg(row == 0 ? 8675 : 0)
                    .arg(61 - row)
                    .arg(row % 12 + 1, 2, 10, u'0');
    return rows.toUtf8();
}

/// Seven for each person, so that every name, address and comment is frequent.
QByteArray invoices()
{
    QString rows = u"invoice_id,staff_id,handler,BillingAddress,x7,remarks,status,total,day\n"_s;
    for (int row = 0; row < 7 * people.size(); ++row) {
        const int person = row % int(people.size());
        rows += u"%1,%2,Zorp%3,%2 Wombat Street,%4,Plugh was late,%5,%6,2024-0%7-05\n"_s.arg(row + 1)
                    .arg(person + 1)
                    .arg(QChar(u'a' + person))
                    .arg(people[person], row % 3 ? u"Paid"_s : u"Open"_s)
                    .arg(10 + row)
                    .arg(row % 2 + 1);
    }
    return rows.toUtf8();
}

const QRegularExpression secrets(u"Quokka|Ann Lee|Wombat|Zorp|Plugh|7319|73200|867|8680|2020-..-17"_s);
} // namespace

class SummaryTest : public QObject
{
    Q_OBJECT

    TestChat m_test{{{u"staff.csv"_s, staff()},
                     {u"invoices.csv"_s, invoices()},
                     {u"genres.csv"_s, "genre_id,name\n1,Hard Rock\n2,Jazz\n"}}};
    Workbench m_bench;

    Disclosure disclosure() const { return {Sharing::Summary, m_test.workspace.tables()}; }
    QString told(const QString &sql)
    {
        const Result<AnswerPart> part = m_bench.execute({.code = sql}, {});
        return part ? disclosure().result(*part, m_bench, {}) : part.error().message;
    }

private slots:
    void initTestCase() { m_bench.prepare(m_test.workspace.tables(), {}, false); }

    void describesLabelsAndRoughRanges()
    {
        const QString text = disclosure().tables({}, Disclosure::usualBudget, {})->text;
        QVERIFY2(!text.contains(secrets) && !text.contains(u"Legal"), qPrintable(text));
        for (const QString &fact : {uR"("Paid", "Open")"_s, uR"("Sales", "Support")"_s,
                                    u"about 46000 to 51000"_s, u"about 2024-01 to 2024-02"_s})
            QVERIFY2(text.contains(fact), qPrintable(text));
    }

    void leavesOutNamesAndAddressesUnderAHarmlessHeader()
    {
        const QByteArray rows =
            "Open,Maria Kowal,Hoogstraat 4\nClosed,Tuva Oyelaran,Flat 9 Larchfield\nOn hold,Bo Zielak,7 Elmside\n"
            "Late,Oisin Nwosu,7 Elmside\nWaiting for John Quill,Bo Zielak,7 Elmside\n";
        TestChat tickets{{{u"t.csv"_s, "status,team,site\n" + rows.repeated(10)}}};
        const QString text = Disclosure(Sharing::Summary, tickets.workspace.tables())
                                 .tables({}, Disclosure::usualBudget, {})
                                 ->text;
        QVERIFY2(text.contains(u"On hold"), qPrintable(text));
        QVERIFY2(!text.contains(QRegularExpression(u"Quill|Zielak|Elmside"_s)), qPrintable(text));
    }

    void showsWhatIsAboutEnoughRows_data()
    {
        QTest::addColumn<QString>("sql");
        QTest::addColumn<QString>("shown");
        const auto add = [](const char *sql, const char *shown) {
            QTest::newRow(sql) << QString::fromUtf8(sql) << QString::fromUtf8(shown).replace(u'\'', u'"');
        };
        add("SELECT count(*), sum(total), avg(total) FROM invoices", "[98, 5730, 58.5]");
        add("SELECT team, count(*), max(pay) FROM staff GROUP BY ALL ORDER BY 1",
            ":\n['Sales', 6, ?]\n['Support', 6, ?]\nGroups of fewer");
        add("SELECT lower(status) AS s, round(avg(total * 2), 1) FROM invoices GROUP BY 1 ORDER BY 2",
            "['open', 116]");
        add("SELECT date_trunc('month', day)::DATE AS m, count(DISTINCT x7) FROM invoices GROUP BY m ORDER BY m",
            "['2024-01-01', 7]");
        add("SELECT count(*) FROM invoices UNION ALL SELECT count(*) FROM invoices WHERE status = 'Open'",
            "[33]");
        add("SELECT sum(round(total, 2)) FROM invoices WHERE staff_id IN (SELECT id FROM staff WHERE age > 0)",
            "[5730]");
        add("SELECT x7, sum(total) FROM invoices GROUP BY 1 ORDER BY 2", "[?, 364]");
        add("SELECT 100.0 * sum(CASE WHEN status = 'Open' THEN 1 ELSE 0 END) / count(*) FROM invoices",
            "[33.7]");
        add("SELECT sum(total) FILTER (month(day) = 2) - sum(total) FILTER (month(day) = 1) FROM invoices",
            "[49]");
        add("SELECT team, sum(total) FROM invoices i JOIN staff s ON s.id = i.staff_id GROUP BY 1 ORDER BY 1",
            "['Sales', 2290]");
        add("SELECT g.name, count(*) FROM invoices i JOIN genres g ON g.genre_id = i.staff_id GROUP BY 1 ORDER BY 1",
            "['Hard Rock', 7]");
        add("WITH s AS (SELECT status, sum(total) AS t FROM invoices GROUP BY 1) SELECT *, t / sum(t) OVER () FROM s ORDER BY 1",
            "['Open', 1910, ");
        add("WITH s AS (SELECT status, sum(total) AS t FROM invoices GROUP BY 1) SELECT status, t / sum(t) OVER () FROM s ORDER BY 1",
            "['Open', 0.334]");
        add("WITH paid AS (FROM invoices WHERE status = 'Paid') SELECT sum(total) / (SELECT sum(total) FROM invoices) FROM paid",
            "[0.666]");
        add("SELECT count(*) FROM invoices WHERE day >= (SELECT max(day) FROM invoices)", "[49]");
        add("SELECT CASE WHEN age > 54 THEN 'older' ELSE 'younger' END, count(*) FROM staff GROUP BY 1 ORDER BY 1",
            "['older', 7]");
        add("SELECT avg(date_diff('day', hired, day)) > 1000, count(*) FROM invoices JOIN staff ON id = staff_id",
            "[true, 98]");
    }
    void showsWhatIsAboutEnoughRows()
    {
        QFETCH(QString, sql);
        QFETCH(QString, shown);
        const QString text = told(sql);
        QVERIFY2(text.contains(shown) && !text.contains(secrets), qPrintable(text));
    }

    void showsNothingOfOneRow_data()
    {
        QTest::addColumn<QString>("sql");
        for (
            const char *sql :
            {"FROM staff LIMIT 1",
             "SELECT DISTINCT x7 FROM invoices",
             "SELECT name, sum(pay) FROM staff GROUP BY name",
             "WITH s AS (SELECT lower(name) AS n FROM staff) SELECT max(n) FROM s",
             "SELECT max(pay), median(pay), quantile_cont(pay, 1), list(name), mode(name) FROM staff",
             "SELECT BillingAddress, remarks, handler FROM invoices GROUP BY ALL",
             "SELECT ascii(x7) FROM invoices GROUP BY 1",
             "SELECT sum(ascii(x7)) FROM invoices WHERE staff_id = 1",
             "SELECT count(*), sum(pay) FROM staff WHERE team = 'Legal'",
             "SELECT sum(bonus), sum(pay + bonus) - sum(pay) FROM staff",
             "SELECT sum(pay) FILTER (id = 1), sum(if(id = 1, pay, 0)), sum(pay * (id = 1)::INT) FROM staff",
             "SELECT sum(pay) - sum(pay) FILTER (id <> 1) FROM staff",
             "SELECT sum(pay) FILTER (id <= 7) - sum(pay) FILTER (id BETWEEN 2 AND 7) FROM staff",
             "SELECT (SELECT sum(pay) FROM staff) - (SELECT sum(pay) FROM staff WHERE id > 1)",
             "SELECT sum(v) FROM (SELECT sum(pay) AS v FROM staff UNION ALL SELECT -sum(pay) FROM staff WHERE id > 1)",
             "SELECT sum(pay / (age - 60.999)), pow(sum(pow(pay, 40)), 1 / 40), sum(greatest(pay, 70000)) FROM staff",
             "SELECT avg(pay) FROM staff, invoices WHERE id = 1",
             "SELECT pay, hired FROM staff JOIN invoices ON id = staff_id GROUP BY ALL",
             "SELECT avg(pay) FROM (SELECT pay, unnest(range(9)) FROM staff WHERE id = 1)",
             "SELECT avg(pay) FROM staff, range(9) WHERE id = 1",
             "SELECT count(*) FROM invoices, staff WHERE id = 1 AND invoice_id <= age",
             "SELECT count(*) FROM invoices WHERE invoice_id <= (SELECT age FROM staff WHERE id = 1)",
             "SELECT count(*) FROM (SELECT id FROM staff GROUP BY id HAVING sum(pay) > 70000)",
             "SELECT sum(t) FROM (SELECT id, sum(pay) AS t FROM staff GROUP BY id) WHERE id = 1",
             "SELECT sum(pay) FROM staff GROUP BY ROLLUP (team)",
             "SELECT lag(sum(pay)) OVER (ORDER BY team) FROM staff GROUP BY team",
             "SELECT b FROM (SELECT count(*) AS b, max(pay) AS a FROM staff) s(a, b)",
             "SELECT sum(age) FROM staff s(id, name, team, age) WHERE true",
             "SELECT (SELECT name FROM staff LIMIT 1) FROM staff GROUP BY team",
             "SELECT max(#2), max(staff), max(COLUMNS('na')) FROM staff",
             "SELECT 1 FROM invoices WHERE invoice_id <= (SELECT age FROM staff WHERE id = 1)",
             "PIVOT invoices ON x7 USING sum(total) GROUP BY status",
             "SELECT CASE WHEN pay > 70000 THEN 'high' END, count(*) FROM staff JOIN invoices ON id = staff_id WHERE pay > 70000 GROUP BY 1",
             "SELECT team, count(*) FROM staff JOIN invoices ON id = staff_id WHERE id = 1 GROUP BY 1",
             "SELECT avg(CASE WHEN pay > 70000 THEN 70 ELSE 1 END) FROM staff JOIN invoices ON id = staff_id WHERE id = 1",
             "SELECT sum(pay) % 1000 FROM staff UNION ALL SELECT sum(pay) % 1000 FROM staff WHERE id <> 1",
             "SELECT (SELECT sum(pay) FROM staff), (SELECT sum(pay) FROM staff WHERE id > 1)",
             "SELECT team, count(*) FROM staff WHERE team IN (SELECT team FROM staff WHERE id = 2) GROUP BY 1",
             "SUMMARIZE staff"})
            QTest::newRow(sql) << QString::fromUtf8(sql);
    }
    void showsNothingOfOneRow()
    {
        QFETCH(QString, sql);
        const QString text = told(sql);
        QVERIFY2(text.endsWith(u"Its values are private.") && !text.contains(secrets) &&
                     !text.contains(u"61"),
                 qPrintable(text));
    }

    void saysWhatACheckFoundWithoutItsFigures()
    {
        TestChat test(
            {{u"t.csv"_s, "town,height\n" + "Ash,12\nElm,14\n"_ba.repeated(4) + "Fir,\nOak,-999\n"}});
        ScriptedServer server;
        test.connectTo(server.baseUrl(), Sharing::Summary, true);
        server.answers(u"SELECT avg(height) AS mean FROM t"_s);
        server.accepts();
        QVERIFY_CONTAINS(warningsOf(test.ask(u"How high?"_s)), u"-999");
        QVERIFY_CONTAINS(server.told(1), u"stand-in");
        QVERIFY2(!server.everything().contains(QRegularExpression(u"999|1 NULL|1 row|1 blank"_s)),
                 qPrintable(server.everything()));
    }
};

ROWAN_TEST_MAIN(SummaryTest)
#include "summary_test.moc"
