#include "tests/support/basics/test_main.h"
#include "tests/support/chat/test_chat.h"

class SqlTest : public QObject
{
    Q_OBJECT

    TestChat m_test{{{u"t.csv"_s, "k,g,v\na long first key,x,1\nb,y,2\nc,x,9\n"}}};

private slots:
    void runs_data()
    {
        QTest::addColumn<QString>("sql");
        QTest::addColumn<QByteArray>("rows");
        QTest::newRow("integer sum") << u"SELECT sum(v) FROM t; -- done"_s << "[[12]]"_ba;
        QTest::newRow("least text, whole") << u"SELECT min(k) FROM t"_s << R"([["a long first key"]])"_ba;
        QTest::newRow("semicolons in text")
            << u"SELECT ';' || $$;$$ /* ; */ AS \";\" FROM t LIMIT 1"_s << R"([[";;"]])"_ba;
        QTest::newRow("pivot") << u"PIVOT (SELECT g, v FROM t) ON g USING sum(v)"_s << "[[10,2]]"_ba;
        QTest::newRow("unpivot") << u"UNPIVOT (SELECT 1 AS a, 2 AS b) ON COLUMNS(*)"_s
                                 << R"([["a",1],["b",2]])"_ba;
        QTest::newRow("odd types")
            << u"SELECT INTERVAL 2 MINUTE, [1, 2], 0.1::FLOAT, 1.5::DECIMAL(4,2), 'nan'::DOUBLE"_s
            << R"([[120.0,"[1,2]",0.1,1.5,null]])"_ba;
        QTest::newRow("same names") << u"SELECT v, v FROM t LIMIT 1"_s << "[[1,1]]"_ba;
        QTest::newRow("range") << u"FROM range(2)"_s << "[[0],[1]]"_ba;
    }
    void runs()
    {
        QFETCH(QString, sql);
        const Outcome answer = m_test.run(sql);
        QVERIFY2(!answer.error, qPrintable(answer.plainText()));
        QTEST(rowsOf(answer.parts[0].result), "rows");
    }

    void refuses_data()
    {
        QTest::addColumn<QString>("sql");
        for (const char *sql :
             {"DROP VIEW t", "CREATE TABLE x AS FROM t", "COPY t TO '%1'", "SELECT 1; SELECT 2",
              "COPY t TO '%1'; SELECT 1", "SET threads = 1", "ATTACH '%1' AS x", "INSTALL httpfs",
              "FROM read_csv('%1')", "FROM '%1'", "SELECT (FROM read_text('%1'))", "FROM query('SELECT 1')",
              "FROM enable_logging()", "PIVOT (FROM read_csv('%1')) ON secret", "PIVOT t ON g) TO '%1' --",
              "PIVOT (FROM \"query\"('FROM t')) ON g", "PIVOT '%1' ON secret",
              "WITH x AS (PIVOT t ON g) DELETE FROM t"})
            QTest::newRow(sql) << QString::fromLatin1(sql);
    }
    void refuses()
    {
        QFETCH(QString, sql);
        const QString decoy = writeFile(u"decoy.csv"_s, "secret\nhidden-value\n");
        const Outcome answer = m_test.run(sql.replace(u"%1"_s, decoy));
        QCOMPARE(answer.status, Outcome::Status::Failed);
        QVERIFY(!answer.plainText().contains(u"hidden-value"));
        QCOMPARE(contentOf(decoy), "secret\nhidden-value\n");
        QCOMPARE(rowsOf(m_test.run(u"SELECT count(*) FROM t"_s).parts.value(0).result), "[[3]]");
    }

    void stopsARunawayAndCarriesOn()
    {
        m_test.chat.setOptions({.limits = {.seconds = 0.5}});
        QVERIFY_CONTAINS(m_test.run(u"SELECT sum(hash(range)) FROM range(1000000000000)"_s).plainText(),
                         u"time limit");
        m_test.chat.setOptions({.limits = {.memoryBytes = 200'000'000}});
        QVERIFY_CONTAINS(
            m_test.run(u"SELECT len(list(range)) FROM range(1000000000)"_s).plainText().toLower(), u"memory");
        m_test.chat.setOptions({});
        m_test.chat.runSql(u"SELECT sum(hash(range)) FROM range(1000000000000)"_s);
        QVERIFY(waitFor([this] {
            return m_test.chat.progress(m_test.chat.answers().last().id)->stage == u"Running the code";
        }));
        m_test.chat.stop();
        QCOMPARE(m_test.last().status, Outcome::Status::Stopped);
        QCOMPARE(rowsOf(m_test.run(u"SELECT count(*) FROM t"_s).parts.value(0).result), "[[3]]");
    }
};

ROWAN_TEST_MAIN(SqlTest)
#include "sql_test.moc"
