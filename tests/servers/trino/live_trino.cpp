// Against a real Trino, which needs Java: ./run test-trino. ROWAN_TRINO_WORKERS adds workers.
#include "store/store.h"
#include "tests/servers/trino/cluster.h"
#include "tests/support/basics/test_main.h"
#include "tests/support/chat/test_chat.h"
#include "tests/support/command/command.h"
#include "tests/support/server/scripted_server.h"
#include "tests/support/window/driver.h"
#include "ui/charts/chart_view.h"

#include <sys/resource.h>

namespace {
const QString endless = u"SELECT sum(a.quantity * b.quantity) AS endless FROM lineitem a, lineitem b"_s;

const QByteArray cancelled = "[[\"USER_CANCELED\"]]";

long peakKilobytes()
{
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return usage.ru_maxrss;
}
} // namespace

class LiveTrino : public QObject
{
    Q_OBJECT

    Cluster m_cluster;
    std::optional<TestChat> m_test;

    void open(const QString &path)
    {
        m_test->workspace.open(Source::at(m_cluster.address() + path));
        QVERIFY(QTest::qWaitFor([this] { return !m_test->workspace.isBusy(); }, 120'000));
    }

    Outcome finished()
    {
        (void)QTest::qWaitFor([this] { return !m_test->chat.isBusy(); }, 240'000);
        return m_test->last();
    }

    QByteArray latestEndless(const QString &column)
    {
        return m_cluster.run(
            u"SELECT %1 FROM system.runtime.queries WHERE query LIKE 'WITH%AS endless%' ORDER BY created DESC LIMIT 1"_s
                .arg(column));
    }

private slots:
    void initTestCase() { QVERIFY_OK(m_cluster.start(qEnvironmentVariableIntValue("ROWAN_TRINO_WORKERS"))); }
    void init() { m_test.emplace(QMap<QString, QByteArray>()); }

    void answersOverSixMillionRowsInFlatMemory()
    {
        ScriptedServer model;
        m_test->connectTo(model.baseUrl(), Sharing::Summary);
        const auto ask = [&](const QString &schema) {
            m_test->chat.open({});
            open(u"/tpch/%1/lineitem"_s.arg(schema));
            model.answers(u"SELECT nope FROM lineitem"_s);
            model.answers(
                u"SELECT shipmode, count(*) AS n, sum(quantity) AS units FROM lineitem GROUP BY 1 ORDER BY 2 DESC"_s,
                u"{shipmode} leads with {n}."_s);
            m_test->chat.ask(u"Which mode ships most?"_s);
            return finished();
        };
        ask(u"tiny"_s);
        const long before = peakKilobytes();
        const Outcome answer = ask(u"sf1"_s);
        qInfo("Peak memory: %ld kB after 60,175 rows, %ld kB after 6,001,215; answered in %.1f s", before,
              peakKilobytes(), m_test->lastRevision().provenance.seconds);
        QCOMPARE_LT(peakKilobytes() - before, 30'000);

        QCOMPARE(answer.plainText(), u"AIR leads with 858,104.");
        QCOMPARE(
            loadChart(answer.parts[0].result, answer.parts[0].charts.value(0), {}, {})->categories.size(), 7);
        QCOMPARE(m_test->workspace.tables()[0].rowCount, 1000);
        QVERIFY_CONTAINS(m_test->lastRevision().transcript.sent().last().first().text,
                         u"TABLE lineitem (about 6001215 rows)");
        QVERIFY_CONTAINS(m_test->lastRevision().transcript.sent().last().first().text, u"Trino SQL");
        QVERIFY_CONTAINS(m_test->lastRevision().transcript.sent()[1].last().text,
                         u"'nope' cannot be resolved");
        QVERIFY(std::ranges::contains(answer.checks, u"not_run"_s, &Check::name) &&
                !std::ranges::contains(answer.checks, u"skipped_values"_s, &Check::name));
        QVERIFY(m_test->lastRevision().provenance.reuseKey.isEmpty() &&
                !canTraceRows(answer.parts[0], answer.tables, 1));
    }

    void refusesToWrite()
    {
        m_cluster.run(u"CREATE TABLE memory.default.notes AS SELECT 1 AS n"_s);
        open(u"/memory/default"_s);
        for (const QString &sql :
             {u"INSERT INTO notes VALUES (2)"_s, u"INSERT INTO memory.default.notes SELECT n FROM notes"_s,
              u"DROP TABLE memory.default.notes"_s, u"SELECT n FROM notes; DELETE FROM notes"_s,
              u"SELECT * FROM notes, tpch.tiny.region"_s})
            QCOMPARE(m_test->run(sql).error.value_or(Error()).kind, Error::Kind::Rejected);
        // Even around the guard, the transaction does not allow it.
        const Result<> inserted =
            trino::Client(*trino::Address::parse(m_cluster.address()))
                .executeReadOnly(u"INSERT INTO memory.default.notes VALUES (2)"_s, std::chrono::minutes(1),
                                 [](const Json &) { return Result<>(); }, {});
        QVERIFY_CONTAINS(inserted.error_or(Error()).message, u"read-only");
        QCOMPARE(m_test->run(u"SELECT sum(n) AS n FROM notes"_s).plainText(), u"N: 1");
    }

    void keepsTypesAndJoinsAKeptResult()
    {
        open(u"/tpch/tiny?table=nation&table=region"_s);
        QCOMPARE(
            rowsOf(
                m_test
                    ->run(
                        u"SELECT DECIMAL '12.50', nan(), 9007199254740993, DATE '2024-02-29', TIMESTAMP '2024-02-29 10:00:00.250 Europe/Berlin', "
                        "TIMESTAMP '2024-02-29 10:00:00 -03:00', TIME '07:08:09', ARRAY['a'], true, NULL, 'a\"ü', '' FROM region LIMIT 1"_s)
                    .parts.value(0)
                    .result),
            toBytes({{12.5, nullptr, 9007199254740993LL, "2024-02-29", "2024-02-29 09:00:00.250",
                      "2024-02-29 13:00:00", "07:08:09", "[\"a\"]", true, nullptr, "a\"ü", ""}}));
        QCOMPARE(m_test->run(u"SELECT name FROM region WHERE false"_s).plainText(), u"No rows match.");

        const Outcome counted = m_test->run(
            u"SELECT r.name AS region, count(*) AS n FROM nation n JOIN region r USING (regionkey) GROUP BY 1"_s);
        m_test->workspace.open(Source::at(writeFile(u"goals.csv"_s, "region,goal\nASIA,7\n")));
        QVERIFY_CONTAINS(m_test->run(u"SELECT * FROM goals, nation"_s).plainText(), u"different places");
        QVERIFY_CONTAINS(m_test->run(u"result = len(df)"_s, {}, Language::Python).plainText(),
                         u"only SQL can read it");
        m_test->workspace.keep(counted.parts.value(0).result, u"counts"_s);
        QCOMPARE(m_test->run(u"SELECT goal - n AS gap FROM goals JOIN counts USING (region)"_s).plainText(),
                 u"Gap: 2");
        QCOMPARE(m_test->run(u"result = counts.n.sum()"_s, u"{result}"_s, Language::Python).plainText(),
                 u"25");

        const QString id = m_test->chat.id();
        m_test->chat.open({});
        awaitStoreWrites();
        m_test->chat.open(*history::load(id));
        QCOMPARE(m_test->run(u"SELECT count(*) AS n FROM tpch.tiny.nation"_s).plainText(), u"N: 25");
        QVERIFY(!m_test->last().parts[0].probeable);
    }

    void refusesAResultPastTheLimit()
    {
        open(u"/tpch/sf1/lineitem"_s);
        const long before = peakKilobytes();
        m_test->chat.runSql(u"SELECT orderkey FROM lineitem"_s);
        QVERIFY_CONTAINS(finished().plainText(), u"limit of 1,000,000 rows");
        QCOMPARE_LT(peakKilobytes() - before, 100'000);
    }

    void cancelsOnTheServer()
    {
        open(u"/tpch/sf1/lineitem"_s);
        m_test->chat.runSql(endless);
        QVERIFY(waitFor([this] {
            return m_test->chat.progress(m_test->chat.answers().last().id)
                ->stage.startsWith(u"Running on the server");
        }));
        m_test->chat.stop();
        QCOMPARE(m_test->last().status, Outcome::Status::Stopped);
        QTRY_COMPARE_WITH_TIMEOUT(latestEndless(u"error_code"_s), cancelled, 30'000);

        QProcess command;
        startRowan(command, {u"sql"_s, m_cluster.address() + u"/tpch/sf1/lineitem"_s, u"-e"_s, endless});
        QTRY_VERIFY_WITH_TIMEOUT(latestEndless(u"state"_s).contains("RUNNING"), 60'000);
        command.terminate();
        QVERIFY(command.waitForFinished());
        QTRY_COMPARE_WITH_TIMEOUT(latestEndless(u"error_code"_s), cancelled, 30'000);
    }

    void browsesAndAsksInTheWindow()
    {
        Driver ui;
        ui.window.findChild<QAction *>(u"connectTrino"_s)->trigger();
        QTest::keyClicks(&ui.find(u"host"_s), QUrl(m_cluster.address()).authority().section(u'@', 1));
        ui.click(u"connectServer"_s);
        QTreeWidgetItem *item = ui.find<QTreeWidget>(u"catalogs"_s).invisibleRootItem();
        for (const QString &name : {u"tpch"_s, u"tiny"_s, u"orders"_s}) {
            QVERIFY(waitFor([item] { return item->childCount() > 0; }));
            int index = 0;
            while (index + 1 < item->childCount() && item->child(index)->text(0) != name)
                ++index;
            item = item->child(index);
            name == u"orders" ? item->setCheckState(0, Qt::Checked) : item->setExpanded(true);
        }
        ui.click(u"openTables"_s);
        ui.click(u"starter"_s);
        QVERIFY2(!ui.finished().error, qPrintable(ui.finished().plainText()));
        QTRY_VERIFY(ui.find<ChartView>().data());
        QVERIFY_CONTAINS(ui.labels(), u"A sample: 1,000 rows of about 15,000");
        QTRY_VERIFY(ui.labels().contains(u"could not be checked"));
    }
};

ROWAN_TEST_MAIN(LiveTrino)
#include "live_trino.moc"
