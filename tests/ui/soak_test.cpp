#include "platform/confinement.h"
#include "platform/files.h"
#include "tests/support/basics/test_main.h"
#include "tests/support/server/scripted_server.h"
#include "tests/support/tables/tables.h"
#include "tests/support/window/driver.h"

#include <QRandomGenerator>

#include <csignal>
#include <malloc.h>

namespace {
QList<int> childProcesses()
{
    QList<int> found;
    for (const auto &thread : QDirListing(u"/proc/self/task"_s)) {
        QFile file(thread.filePath() + u"/children"_s);
        for (const QByteArray &id :
             file.open(QIODevice::ReadOnly) ? file.readAll().split(' ') : QByteArrayList())
            found << id.toInt();
    }
    // A sanitizer has a helper of its own.
    found.removeIf([](int id) {
        return id == 0 || QFile::symLinkTarget(u"/proc/%1/exe"_s.arg(id)).contains(u"symbolizer");
    });
    return found;
}

/// What is allocated. It shows a slow leak that the swings of resident memory would hide.
qint64 heapBytes()
{
    const struct mallinfo2 heap = ::mallinfo2();
    return qint64(heap.uordblks) + qint64(heap.hblkhd);
}

qsizetype openFiles()
{
    return QDir(u"/proc/self/fd"_s).entryList(QDir::AllEntries | QDir::System).size();
}
} // namespace

/// Puts questions through the window among mishaps. ROWAN_SOAK sets how many; ./run soak makes it 1,000.
class SoakTest : public QObject
{
    Q_OBJECT

    enum Mishap {
        None,
        Stop,
        StopHanging,
        ChangeBefore,
        ChangeDuring,
        KillBefore,
        KillDuring,
        ServerFault,
        Python,
        Count
    };

    ScriptedServer m_server;
    std::optional<Driver> m_ui;
    QRandomGenerator m_random{11};
    QString m_path;
    QByteArray m_file = "region,units\nNorth,3\nSouth,12\n";
    qint64 m_total = 15;

    void changeFile()
    {
        const int units = m_random.bounded(1, 99);
        m_total += units;
        m_file += "R" + QByteArray::number(units % 7) + ',' + QByteArray::number(units) + '\n';
        QVERIFY_OK(saveFile(m_path, m_file));
    }

    static void killRunners()
    {
        for (const int id : childProcesses())
            ::kill(id, SIGKILL);
    }

    ScriptedServer::Reply replyFor(Mishap mishap)
    {
        if (mishap == Python)
            return ScriptedServer::answer(u"result = {'total': int(sales.units.sum())}"_s,
                                          u"It is {total}."_s, {{"language", "python"}});
        ScriptedServer::Reply good = ScriptedServer::answer(
            u"SELECT region, sum(units) AS part, sum(part) OVER () AS total FROM sales GROUP BY 1 ORDER BY 2 DESC"_s,
            u"It is {total}."_s, {{"charts", {{"type", "bar"}, {"x", "region"}, {"y", "part"}}}});
        const QByteArray half = good.body.left(good.body.size() / 2);
        const QList<ScriptedServer::Reply> faults{{"{}", 500, "Retry-After-Ms: 1\r\n"},
                                                  {"{}", 429, "Retry-After-Ms: 1\r\n"},
                                                  {"{}", 401},
                                                  {"<html>Sign in</html>"},
                                                  {half},
                                                  ScriptedServer::streamed(u"I cannot say."_s)};
        if (mishap == StopHanging)
            return {.body = half, .hangs = true};
        return mishap == ServerFault ? faults[m_random.bounded(faults.size())] : good;
    }

    /// Whatever befell it, an answer is right or is none. One that nothing befell is right.
    void askAmid(Mishap mishap, const QString &question)
    {
        m_server.requests.clear();
        m_server.byQuestion = {{question, replyFor(mishap)}};
        if (mishap == ChangeBefore)
            changeFile();
        if (mishap == KillBefore)
            killRunners();
        const qint64 totalBefore = m_total;
        const qsizetype asked = m_ui->window.chat().answers().size();
        m_ui->send(question);
        QTest::qWait(m_random.bounded(40));
        if (mishap == Stop || mishap == StopHanging)
            QTest::keyClick(&m_ui->find(u"question"_s), Qt::Key_Escape);
        if (mishap == ChangeDuring)
            changeFile();
        if (mishap == KillDuring)
            killRunners();
        const Outcome answer = m_ui->finished();
        QVERIFY(!m_ui->window.chat().isBusy());
        QCOMPARE(m_ui->window.chat().answers().size(), asked + 1);
        if (answer.error) {
            QVERIFY2(mishap == Stop || mishap == StopHanging || mishap == ServerFault || mishap == KillDuring,
                     qPrintable(answer.error->text()));
            return;
        }
        const qint64 total = answer.parts.value(0).rows.head.rows.value(0).constLast().toLongLong();
        QVERIFY2(total == totalBefore || total == m_total, qPrintable(answer.plainText()));
    }

private slots:
    void survivesMishaps()
    {
        const qint64 questions = qEnvironmentVariableIntegerValue("ROWAN_SOAK").value_or(40);
        const qint64 perChat = questions / 10;
        qputenv("OPENAI_BASE_URL", m_server.baseUrl().toUtf8());
        m_ui.emplace();
        m_ui->drop(m_path = writeFile(u"sales.csv"_s, m_file));
        QList<qint64> memory;
        QList<qint64> heap;
        QList<qsizetype> files;
        for (int number = 1; number <= questions; ++number) {
            const auto mishap = Mishap(number <= Count ? number - 1 : m_random.bounded(int(Count)));
            askAmid(mishap, u"How many units, take %1?"_s.arg(number));
            QVERIFY2(!QTest::currentTestFailed(),
                     qPrintable(u"Question %1, mishap %2"_s.arg(number).arg(int(mishap))));
            if (number % perChat != 0)
                continue;
            QTest::keyClick(&m_ui->find(u"question"_s), Qt::Key_N, Qt::ControlModifier);
            QTRY_VERIFY(m_ui->window.chat().answers().isEmpty());
            QTest::qWait(200);
            const ProcessUsage usage = usageOf(QCoreApplication::applicationPid());
            memory << usage.memoryBytes / 1'000'000;
            heap << heapBytes() / 1'000'000;
            files << openFiles();
            qInfo() << number << "questions:" << memory.last() << "MB resident," << heap.last()
                    << "MB on the heap," << usage.threads << "threads," << files.last() << "files,"
                    << childProcesses().size() << "processes";
            QCOMPARE_LE(childProcesses().size(), 2);
        }
        QCOMPARE_LE(files.last(), files[2] + 20);
        // Caches take some hundred questions to fill.
        if (questions >= 1000) {
            QCOMPARE_LE(memory.last(), memory[2] + 15);
            QCOMPARE_LE(heap.last(), heap[2] + 4);
        }
        m_ui.reset();
        QTRY_VERIFY(childProcesses().isEmpty());
    }
};

ROWAN_TEST_MAIN(SoakTest)
#include "soak_test.moc"
