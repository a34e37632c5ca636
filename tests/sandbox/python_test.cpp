#include "sql/quoting.h"
#include "tests/support/basics/test_main.h"
#include "tests/support/chat/test_chat.h"
#include "tests/support/server/scripted_server.h"

#include <QImage>
#include <QLocalServer>

class PythonTest : public QObject
{
    Q_OBJECT

    TestChat m_test{
        {{u"t.csv"_s, "k,day,v,zip\na,2024-01-05,1,007\nb,2024-02-05,2,010\na,2024-02-09,9,123\n"}}};

    Outcome run(const QString &code) { return m_test.run(code, {}, Language::Python); }

private slots:
    /// statistics.txt has the calls as models commonly write them, so a new pin that breaks one fails here.
    void runsTheUsualStatistics()
    {
        QByteArray rows = "team,won,x,y\n";
        QRandomGenerator chance(1);
        for (int row = 0; row < 120; ++row) {
            const int x = chance.bounded(100);
            rows += u"%1,%2,%3,%4\n"_s.arg(row % 2 ? u"red"_s : u"blue"_s)
                        .arg(chance.bounded(2))
                        .arg(x)
                        .arg(x + chance.bounded(50))
                        .toUtf8();
        }
        QString code =
            u"from scipy import stats\nimport statsmodels.api as sm, statsmodels.formula.api as smf\n"
            "from sklearn.linear_model import LinearRegression, LogisticRegression\nfrom sklearn.cluster import KMeans\n"
            "x, y, a, b = t.x, t.y, t.x[t.team == 'red'], t.x[t.team == 'blue']\nfigures = []\n"_s;
        const QStringList calls =
            QString::fromUtf8(contentOf(u"" ROWAN_SOURCE_DIR "/tests/sandbox/statistics.txt"_s))
                .split(u'\n', Qt::SkipEmptyParts);
        for (const QString &call : calls)
            code += u"figures.append(float(%1))\n"_s.arg(call);
        PythonRunner runner;
        const Table table = tableFrom(rows);
        runner.prepare({{u"t"_s, table.file()}}, {});
        const auto output =
            runner.run(code + u"print(np.isfinite(figures).sum())"_s, scratchPath(u"r.parquet"_s), {});
        QVERIFY_OK(output);
        QCOMPARE(output->printed.trimmed().toInt(), calls.size());
    }

    void turnsResultsIntoTables_data()
    {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QByteArray>("table");
        const auto row = [](const char *name, const char *code, const char *table) {
            QTest::newRow(name) << QString::fromUtf8(code) << QByteArray(table);
        };
        row("scalar", "RESULT = df.v.sum()", "result [[12]]");
        row("Rowan's types", "result = t.head(1)", R"(k,day,v,zip [["a","2024-01-05",1,"007"]])");
        row("periods", "result = t.groupby(t.day.dt.to_period('M')).v.sum()",
            R"(day,v [["2024-01-01",1],["2024-02-01",11]])");
        row("MultiIndex", "result = t.groupby('k').agg({'v': ['min', 'max']})",
            R"(k,v_min,v_max [["a",1,9],["b",2,2]])");
        row("nested dict", "result = {'n': np.int64(len(t)), 'fit': {'ok': np.True_, 'p': None}}",
            "n,fit_ok,fit_p [[3,true,null]]");
        row("intervals", "result = pd.cut(t.v, [0, 5, 10]).value_counts()",
            "v,count [[\"(0, 5]\",2],[\"(5, 10]\",1]]");
        row("statistics",
            "from scipy import stats\nimport statsmodels.formula.api as smf\nfrom sklearn.cluster import KMeans\n"
            "result = {'t': round(stats.ttest_1samp(t.v, 4).statistic, 6), 'mean': round(smf.ols('v ~ 1', t).fit().params.iloc[0], 6), "
            "'groups': len(set(KMeans(2).fit(t[['v']]).labels_))}",
            "t,mean,groups [[0.0,4.0,2]]");
    }
    void turnsResultsIntoTables()
    {
        QFETCH(QString, code);
        const Outcome answer = run(code);
        QVERIFY2(!answer.error, qPrintable(answer.plainText()));
        QTEST(QByteArray(namesOf(answer.parts[0].result.columns).join(u',').toUtf8() + ' ' +
                         rowsOf(answer.parts[0].result)),
              "table");
    }

    void keepsOutputAndFigures()
    {
        const Outcome answer = run(
            u"import seaborn as sns\nsns.barplot(t, x='k', y='v').set_title('売上 Выручка')\nprint(len(t), 'x' * 10**6)"_s);
        QVERIFY2(!answer.error, qPrintable(answer.plainText()));
        QVERIFY(answer.parts[0].printed.startsWith(u"3 xxx") && answer.parts[0].printed.size() <= 20'000);
        QVERIFY(QImage::fromData(answer.parts[0].images.value(0)).width() > 1000);
    }

    void cutsTracebacksToTheStep()
    {
        QCOMPARE(run(u"x = 1\nresult = t['nope']"_s).plainText(),
                 u"Line 2:\n    result = t['nope']\nKeyError: 'nope'");
    }

    void startsEachStepClean()
    {
        QVERIFY(!run(u"pd.left = 1\nopen('left', 'w').write('x')\nt['v'] = 0\nresult = 1"_s).error);
        QCOMPARE(
            rowsOf(
                run(u"import os\nresult = [hasattr(pd, 'left'), os.path.exists('left'), bool(t.v.sum() == 0)]"_s)
                    .parts.value(0)
                    .result),
            "[[false],[false],[false]]");
    }

    void refusesAllButItsOwn()
    {
        const QString decoy = writeFile(u"decoy.txt"_s, "secret");
        const Table other = tableFrom("k\nsecret\n");
        ScriptedServer listener;
        QLocalServer local;
        QVERIFY(local.listen(scratchPath(u"socket"_s)));
        QProcess bystander;
        bystander.start(u"sleep"_s, {u"60"_s});
        QVERIFY(bystander.waitForStarted());
        qputenv("ROWAN_DECOY_KEY", "secret");
        const QFileInfo before(decoy);
        const auto permissions = before.permissions();
        const QDateTime modified = before.lastModified();

        const Json names{{"decoy", decoy},
                         {"other", other.file()},
                         {"own", m_test.workspace.tables()[0].file()},
                         {"parent", QCoreApplication::applicationPid()},
                         {"port", listener.serverPort()},
                         {"local", local.fullServerName()},
                         {"bystander", bystander.processId()}};
        const Outcome answer =
            run(QString::fromUtf8("decoys = " + toBytes(names) + '\n' +
                                  contentOf(u"" ROWAN_SOURCE_DIR "/tests/sandbox/forbidden.py"_s)));
        QVERIFY2(!answer.error, qPrintable(answer.plainText()));
        QCOMPARE(rowsOf(answer.parts[0].result), R"([["read its table"],["write its scratch"]])");
        QCOMPARE(contentOf(decoy), "secret");
        QCOMPARE(QFileInfo(decoy).permissions(), permissions);
        QCOMPARE(QFileInfo(decoy).lastModified(), modified);
        QVERIFY(listener.requests.isEmpty() && !local.hasPendingConnections() &&
                !bystander.waitForFinished(0));
        bystander.kill();
        bystander.waitForFinished();
    }

    void doesNotOutliveItsStep()
    {
        const Outcome answer = run(
            u"import os, threading, time\nthreading.Thread(target=time.sleep, args=(600,)).start()\nresult = os.getpid()"_s);
        QVERIFY(!QFileInfo::exists(u"/proc/"_s + answer.parts.at(0).rows.head.at(0, 0).toString()));
    }

    void endsAtItsLimits_data()
    {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("message");
        QTest::newRow("endless loop") << u"while True: pass"_s << u"time limit"_s;
        QTest::newRow("huge allocation") << u"result = np.ones(10**11)"_s << u"memory"_s;
        QTest::newRow("shared memory")
            << u"import mmap\nm = mmap.mmap(-1, 2 * 10**9)\nfor _ in range(2000): m.write(b'x' * 10**6)\ninput()"_s
            << u"memory limit"_s;
        QTest::newRow("disk") << u"for i in range(10**6): open(str(i), 'w').write('x' * 10**6)"_s
                              << u"disk limit"_s;
        QTest::newRow("nameless files")
            << u"import tempfile\nfs = [tempfile.TemporaryFile() for _ in range(40)]\nfor f in fs: f.write(b'x' * 10**6)\ninput()"_s
            << u"disk limit"_s;
        QTest::newRow("threads")
            << u"import threading, time\nthreading.stack_size(2**16)\nfor _ in range(3000): threading.Thread(target=time.sleep, args=(9,)).start()\ninput()"_s
            << u"threads"_s;
        QTest::newRow("output") << u"import os\nwhile True: os.write(3, b'x' * 10**6)"_s << u"output limit"_s;
        QTest::newRow("crash") << u"import ctypes\nctypes.string_at(0)"_s << u"crashed"_s;
        QTest::newRow("forged result")
            << u"import os\nopen('result.parquet', 'w').write('junk')\nos.write(3, b'{\"result\": true}\\n')\ninput()"_s
            << u"no result"_s;
    }
    void endsAtItsLimits()
    {
        QFETCH(QString, code);
        QFETCH(QString, message);
        m_test.chat.setOptions({.limits = {.seconds = message == u"time limit" ? 3.0 : 25.0,
                                           .memoryBytes = 600'000'000,
                                           .diskBytes = 20'000'000}});
        const Outcome answer = run(code);
        m_test.chat.setOptions({});
        QCOMPARE(answer.status, Outcome::Status::Failed);
        QVERIFY_CONTAINS(answer.plainText(), message);
        QCOMPARE(rowsOf(run(u"result = len(t)"_s).parts.value(0).result), "[[3]]");
    }

    void sendsBackTypedInData()
    {
        ScriptedServer server;
        m_test.connectTo(server.baseUrl());
        const Json python{{"language", "python"}};
        server.answers(u"df = pd.DataFrame({'v': [5, 6]})\nresult = df.v.sum()"_s, u"It is {result}."_s,
                       python);
        server.answers(u"total = 0\nfor v in t.v:\n    total += v\nresult = total"_s, u"It is {result}."_s,
                       python);
        QCOMPARE(m_test.ask(u"What is the sum?"_s).plainText(), u"It is 12.");
        QVERIFY_CONTAINS(server.told(1), u"does not depend on the open tables");
    }
};

ROWAN_TEST_MAIN(PythonTest)
#include "python_test.moc"
