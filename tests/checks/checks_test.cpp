#include "tests/support/basics/test_main.h"
#include "tests/support/chat/test_chat.h"
#include "tests/support/server/scripted_server.h"

namespace {
QByteArray days()
{
    QByteArray text = "day,n\n";
    for (QDate day(2024, 1, 1); day <= QDate(2024, 4, 9); day = day.addDays(1))
        text += day.toString(Qt::ISODate).toUtf8() + ",1\n";
    return text;
}
} // namespace

class ChecksTest : public QObject
{
    Q_OBJECT

    TestChat m_test{{
        {u"orders.csv"_s,
         "id,customer,region,amount,tip,risk,weight\n1,a,North,10,1,0.5,2 stone\n2,a,north,20,,-999,3\n3,b,South,30,2,0.1,4 stone\n4,c,East,30,3,0.3,5 stone\n5,z,East,5,1,0.2,6\n"},
        {u"customers.csv"_s, "customer,credit\na,100\nb,250\nc,300\nz,70\n"},
        {u"tags.csv"_s, "customer,tag\na,new\na,big\nb,new\n"},
        {u"vips.csv"_s, "customer,level\na,1\nb,7\n"},
        {u"countries.csv"_s, "country,people\nWorld,800\nChad,100\nPeru,250\nLaos,150\nMali,300\n"},
        {u"days.csv"_s, days()},
        {u"ragged.csv"_s, "k,v\na,1\nb,2,3\nc,7\nd,1\n"},
    }};

private slots:
    void judges_data()
    {
        QTest::addColumn<QString>("check");
        QTest::addColumn<QString>("sql");
        QTest::addColumn<QString>("warning");
        QTest::addColumn<bool>("sentBack");
        const auto row = [](const char *check, const char *sql, const char *warning = "",
                            bool sentBack = false) {
            QTest::addRow("%s: %s", check, sql) << QString::fromUtf8(check) << QString::fromUtf8(sql)
                                                << QString::fromUtf8(warning) << sentBack;
        };
        row("reads_data", "SELECT 'all' AS label, count(*) * 100 AS x FROM customers");
        row("reads_data",
            "SELECT (SELECT max(credit) FROM customers) - (SELECT min(credit) FROM customers) AS x");
        row("empty_result", "SELECT id AS x FROM orders WHERE amount > 900", "No rows");
        row("empty_result", "SELECT max(amount) / 0 AS x FROM orders", "blank or undefined");
        row("empty_result", "SELECT count(*) AS x FROM orders WHERE amount > 900");
        row("cast_loss", "SELECT sum(TRY_CAST(weight AS DOUBLE)) AS x FROM orders", "blanks 3 cells", true);
        row("cast_loss", "SELECT count(*) AS x FROM orders WHERE TRY_CAST(weight AS DOUBLE) > 1",
            "blanks 3 cells", true);
        row("cast_loss", "SELECT sum(TRY_CAST(replace(weight, ' stone', '') AS DOUBLE)) AS x FROM orders");
        row("filter_value", "SELECT count(*) AS x FROM orders WHERE region = 'West'", "occurs nowhere", true);
        row("filter_value", "SELECT count(*) AS x FROM orders o WHERE o.region IN ('North', 'East')",
            "only one of the spellings", true);
        row("filter_value", "SELECT count(*) AS x FROM orders WHERE region LIKE 'sou%'", "Nothing in", true);
        row("filter_value",
            "SELECT count(*) AS x FROM orders WHERE lower(region) = 'north' AND customer <> 'nobody'");
        row("join_rows", "SELECT sum(credit) AS x FROM customers JOIN orders USING (customer)",
            "4 rows of customers into 5", true);
        row("join_rows", "SELECT count(*) AS x FROM orders o LEFT JOIN tags t ON o.customer = t.customer",
            "more than once", true);
        row("join_rows", "SELECT sum(amount) AS x FROM orders JOIN vips USING (customer)",
            "leaves out 2 rows of orders");
        row("join_rows",
            "SELECT credit, sum(amount) AS x FROM orders JOIN customers USING (customer) GROUP BY 1");
        row("join_rows",
            "SELECT tag, sum(amount) AS x FROM orders LEFT JOIN tags USING (customer) GROUP BY 1 ORDER BY 2");
        row("skipped_values", "SELECT avg(tip) AS x FROM orders", "1 blank cell");
        row("skipped_values", "SELECT sum(v) AS x FROM ragged", "1 row of ragged");
        row("skipped_values", "SELECT avg(tip) AS x FROM orders WHERE id > 2");
        row("sentinel", "WITH o AS (FROM orders) SELECT avg(risk) AS x FROM o", "-999 in 1 row", true);
        row("sentinel", "SELECT avg(nullif(risk, -999)) AS x, max(risk) FROM orders");
        row("sentinel", "SELECT avg(risk) AS x FROM orders WHERE risk > (SELECT min(risk) FROM orders)");
        row("aggregate_rows", "SELECT sum(people) AS x FROM countries", "“World”", true);
        row("aggregate_rows", "SELECT sum(people) AS x FROM countries WHERE country <> 'World'");
        row("tie", "SELECT id AS x, amount FROM orders ORDER BY amount DESC LIMIT 1", "tie between 2");
        row("tie", "SELECT customer AS x, count(*) AS n FROM orders GROUP BY 1 ORDER BY n DESC, x LIMIT 2",
            "ties with 2 more");
        row("tie", "SELECT id AS x, amount FROM orders ORDER BY 2 DESC LIMIT 3");
        row("partial_period", "SELECT date_trunc('month', day) AS m, sum(n) AS x FROM days GROUP BY m",
            "last period (Apr 2024)");
        row("partial_period",
            "SELECT strftime(day, '%Y-%m'), count(*) AS x FROM days WHERE day < '2024-04-01' GROUP BY 1 ORDER BY 1");
    }
    void judges()
    {
        QFETCH(QString, check);
        QFETCH(QString, sql);
        QFETCH(QString, warning);
        QFETCH(bool, sentBack);
        ScriptedServer server;
        server.answers(sql, u"It is {x}."_s);
        server.accepts();
        m_test.chat.clear();
        m_test.connectTo(server.baseUrl(), Sharing::Summary);
        const Outcome answer = m_test.ask(u"What is it?"_s);
        QVERIFY2(answer.status == Outcome::Status::Answered, qPrintable(answer.plainText()));
        QVERIFY2(std::ranges::contains(answer.checks, check, &Check::name), "The check did not run");
        if (warning.isEmpty())
            QCOMPARE(warningsOf(answer), QString());
        else
            QVERIFY_CONTAINS(warningsOf(answer, check), warning);
        QCOMPARE(server.requests.size(), sentBack ? 2 : 1);
    }

    void readsDataCannotBeOverruled()
    {
        ScriptedServer server;
        server.answers(u"SELECT 'North' AS x FROM orders"_s, u"{x}"_s);
        for (int tries = 0; tries < 3; ++tries)
            server.accepts();
        m_test.connectTo(server.baseUrl());
        const Outcome answer = m_test.ask(u"Which region leads?"_s);
        QCOMPARE(answer.status, Outcome::Status::Failed);
        QVERIFY(!warningsOf(answer, u"reads_data"_s).isEmpty());
    }

    void mendsCaseAndSpacingLocally()
    {
        ScriptedServer server;
        server.answers(
            u"SELECT sum(amount) AS x FROM orders WHERE region = 'NORTH ' OR region IN ('south')"_s,
            u"{x}"_s);
        m_test.connectTo(server.baseUrl(), Sharing::Schema);
        const Outcome answer = m_test.ask(u"How much?"_s);
        QCOMPARE(answer.plainText(), u"60");
        QCOMPARE(warningsOf(answer), QString());
        QCOMPARE(server.requests.size(), 1);
    }

    void noticesADroppedFilter_data()
    {
        QTest::addColumn<QString>("question");
        QTest::addColumn<QString>("where");
        QTest::addColumn<bool>("warns");
        QTest::newRow("dropped") << u"And by customer?"_s << QString() << true;
        QTest::newRow("kept") << u"And by customer?"_s << u"WHERE region = 'East'"_s << false;
        QTest::newRow("widened") << u"And by customer, in all regions?"_s << QString() << false;
        QTest::newRow("new question")
            << u"How many orders are there for each customer?"_s << QString() << false;
    }
    void noticesADroppedFilter()
    {
        QFETCH(QString, question);
        QFETCH(QString, where);
        ScriptedServer server;
        server.answers(u"SELECT count(*) FROM orders WHERE region = 'East'"_s);
        server.answers(u"SELECT customer, count(*) FROM orders %1 GROUP BY 1"_s.arg(where));
        server.accepts();
        m_test.connectTo(server.baseUrl(), Sharing::Schema);
        m_test.ask(u"How many in the East?"_s);
        QTEST(!warningsOf(m_test.ask(question), u"scope_changed"_s).isEmpty(), "warns");
        QTEST(server.requests.size() == 3, "warns");
    }
};

ROWAN_TEST_MAIN(ChecksTest)
#include "checks_test.moc"
