#include "base/format.h"
#include "tests/support/basics/test_main.h"
#include "tests/support/chat/test_chat.h"

class MeaningsTest : public QObject
{
    Q_OBJECT

    TestChat m_test{
        {{u"t.csv"_s,
          "k,price,units,cost,margin,duration,weight,Budget ($000)\na,$0.10,3,$0.05,15%,27:15:00,1.25,12\nb,$0.20,1,$0.15,20%,0:45:00,2.5,1500\nb,-$0.30,4,$0.20,10%,2:00:00,4,3\n"},
         {u"big.csv"_s, "amount,n\n9999999999.99,1\n0.10,5000000000\n0.15,2000000\n"}}};

    static QString shown(const Outcome &answer)
    {
        if (answer.error)
            return answer.error->text();
        const Frame &rows = answer.parts[0].rows.head;
        QStringList cells;
        for (int column = 0; column < rows.columns.size(); ++column)
            cells << formatCell(rows.at(0, column), styleOf(rows, column));
        return cells.join(u' ');
    }

private slots:
    void followsSql_data()
    {
        QTest::addColumn<QString>("sql");
        QTest::addColumn<QString>("text");
        const auto row = [](const char *sql, const char *text) {
            QTest::newRow(sql) << QString::fromUtf8(sql) << QString::fromUtf8(text);
        };
        row("SELECT sum(price) FROM t HAVING sum(price) = 0", "$0");
        row("SELECT sum(price * units), sum(cost) / count(*), sum(cost * margin / 100) FROM t",
            "-$0.70 $0.13 $0.0575");
        row("SELECT sum(cost) / max(price), max(cost * weight), max(price * cost) FROM t", "2 0.80 0.03");
        row("WITH s AS (SELECT k, sum(cost) AS c FROM t GROUP BY 1), u(n, d) AS (FROM s) SELECT d, d / sum(d) OVER (), 100.0 * d / (SELECT sum(d) FROM u) FROM u ORDER BY n",
            "$0.05 12.5% 12.5%");
        row("SELECT coalesce(sum(CASE WHEN k = 'a' THEN cost ELSE 0 END), 0), CASE WHEN true THEN max(cost) ELSE max(margin) END FROM t",
            "$0.05 0.2");
        row("SELECT avg(margin), avg(margin) / 100, avg(margin) * 100, max(margin) - min(margin) FROM t",
            "15% 15% 15% 10");
        row("SELECT sum(duration), sum(duration) / 3600, INTERVAL 90 MINUTE FROM t", "30:00:00 30 1:30:00");
        row("SELECT sum(#8), sum(#8) * 1000 FROM t", "$1,515k $1,515,000");
        row("PIVOT (SELECT k, cost FROM t) ON k USING sum(cost)", "$0.05 $0.35");
        row("SELECT value FROM (UNPIVOT t ON price, cost) LIMIT 1", "$0.10");
        row("SELECT cost FROM t UNION ALL SELECT weight FROM t ORDER BY 1", "0.05");
        row("SELECT * EXCLUDE (k, units, margin, duration, weight, \"Budget ($000)\") FROM (FROM t) LIMIT 1",
            "$0.10 $0.05");
        row("SELECT sum(amount * amount) > 9e19, max(amount * amount * amount * amount * amount) > 9e49 FROM big",
            "true true");
        row("SELECT sum(n * amount) FROM big", "10,500,299,999.99");
        row("SELECT sum(n * n) = 25000004000000000001 FROM big", "true");
        row("SELECT median(amount)::DOUBLE = 0.125 FROM big WHERE amount < 1", "true");
    }
    void followsSql()
    {
        QFETCH(QString, sql);
        QTEST(shown(m_test.run(sql)), "text");
    }

    void followsPython_data()
    {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("text");
        const auto row = [](const char *name, const char *code, const char *text) {
            QTest::newRow(name) << QString::fromUtf8(code) << QString::fromUtf8(text);
        };
        row("no noise", "result = t['price'].sum()", "$0");
        row("grouped",
            "t['paid'] = t.cost * t.units\nresult = t[t.units > 0].groupby('k').agg(total=('paid', 'sum'), n=('cost', 'count'))",
            "a $0.15 1");
        row("named like money", "result = t.groupby('k')['cost'].nunique()", "a 1");
        row("a share", "result = {'share': t.cost.max() / t.cost.sum(), 'took': t.duration.sum()}",
            "50% 30:00:00");
        row("changed in a loop", "x = t.cost.sum()\nfor _ in [1]:\n    x = len(t)\nresult = x", "3");
        row("a timedelta", "result = pd.Series(pd.to_timedelta(t.units, unit='h'))", "3:00:00");
    }
    void followsPython()
    {
        QFETCH(QString, code);
        QTEST(shown(m_test.run(code, {}, Language::Python)), "text");
    }

    void showsAPercentAlikeEverywhere()
    {
        const Outcome answer =
            m_test.run(u"SELECT k, max(weight) / 10 AS part, avg(margin) AS m FROM t GROUP BY 1 ORDER BY 1"_s,
                       u"{part:.1%}, {m:.0%} and {m}%"_s);
        QCOMPARE(answer.parts[0].text.plain(), u"12.5%, 15% and 15%");
        QCOMPARE(formatBrief(0.125, styleOf(answer.parts[0].rows.head, 1)), u"12.5%");
        QCOMPARE(formatCell(0.125, gridStyleOf(answer.parts[0].rows.head, 1)), u"12.5%");
    }

    void takesTheUsersWord()
    {
        TestChat test({{u"t.csv"_s, "k,v\na,0.15\nb,0.25\n"}});
        test.workspace.choose(u"t"_s, {.meanings = {{"v", Meaning::fraction()}}});
        QTRY_VERIFY(!test.workspace.isBusy());
        QCOMPARE(shown(test.run(u"SELECT avg(v) FROM t"_s)), u"20%");
    }
};

ROWAN_TEST_MAIN(MeaningsTest)
#include "meanings_test.moc"
