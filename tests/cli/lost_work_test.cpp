#include "base/paths.h"
#include "platform/files.h"
#include "store/store.h"
#include "tests/support/basics/test_main.h"
#include "tests/support/chat/test_chat.h"
#include "tests/support/command/command.h"
#include "tests/support/server/scripted_server.h"

namespace {
QByteArray manyRows()
{
    QByteArray rows = "region,units\n";
    for (int row = 0; row < 5000; ++row)
        rows += "place " + QByteArray::number(row % 7) + ',' + QByteArray::number(row * 7919 % 10007) + '\n';
    return rows;
}

QString folderOf(const QString &path)
{
    return QFileInfo(path).path();
}

QStringList filesBeside(const QString &path)
{
    return QFileInfo(path).dir().entryList(QDir::Files | QDir::Hidden);
}
} // namespace

class LostWorkTest : public QObject
{
    Q_OBJECT

    QString m_sales = writeFile(u"sales.csv"_s, manyRows());
    QString m_chat;

    CommandResult ask(const Environment &environment, const QStringList &more = {})
    {
        ScriptedServer server;
        server.answers(u"SELECT region, sum(units) AS total FROM sales GROUP BY 1"_s);
        return rowanCommand(QStringList{u"ask"_s, m_sales, u"-q"_s, u"Well?"_s, u"--no-review"_s,
                                        u"--no-cache"_s, u"--base-url"_s, server.baseUrl()} +
                                more,
                            {}, environment);
    }

private slots:
    void initTestCase()
    {
        TestChat test({{u"sales.csv"_s, manyRows()}});
        test.run(u"SELECT region, sum(units) AS total FROM sales GROUP BY 1"_s);
        test.run(u"FROM sales"_s);
        m_chat = test.chat.id();
    }

    void aFullDiskLeavesTheOldExport_data()
    {
        QTest::addColumn<QString>("suffix");
        QTest::addColumn<QString>("how");
        QTest::addColumn<bool>("late");
        const auto add = [](const QString &how, const QString &suffixes) {
            for (const QString &suffix : suffixes.split(u' '))
                QTest::addRow("%s %s", qPrintable(how), qPrintable(suffix)) << suffix << how << false;
            QTest::addRow("%s, refused at the end", qPrintable(how))
                << suffixes.section(u' ', 0, 0) << how << true;
        };
        add(u"export"_s, u"html pdf md ipynb csv tsv json parquet xlsx sqlite"_s);
        add(u"--table"_s, u"csv xlsx parquet"_s);
        add(u"--chart"_s, u"png svg pdf"_s);
    }
    void aFullDiskLeavesTheOldExport()
    {
        QFETCH(QString, suffix);
        QFETCH(QString, how);
        QFETCH(bool, late);
        const QString path = writeFile(u"out."_s + suffix, "the old one");
        // Enough for the first of an export's two text files, which must stay unwritten all the same.
        Environment disk = fullDisk(folderOf(path), how == u"export" ? 1000 : 40);
        if (late)
            disk[u"FULL_DISK_LATE"_s] = u"1"_s;
        const CommandResult outcome = rowanCommand(
            how == u"export" ? QStringList{how, m_chat, path}
                             : QStringList{u"sql"_s, m_sales, u"-e"_s,
                                           u"SELECT region, sum(units) FROM sales GROUP BY 1"_s, how, path},
            {}, disk);
        QCOMPARE(outcome.code, 1);
        QVERIFY_CONTAINS(outcome.said, u"No space left");
        QCOMPARE(contentOf(path), "the old one");
        QCOMPARE(filesBeside(path).size(), 1);
    }

    void aFullCacheFailsTheReadingAndSpoilsNoLaterOne_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("content");
        QTest::newRow("text") << u"t.csv"_s << manyRows();
        QTest::newRow("JSON") << u"t.jsonl"_s << "{\"region\": \"a\", \"units\": 1}\n"_ba.repeated(5000);
        QTest::newRow("piped") << u"-"_s << manyRows();
    }
    void aFullCacheFailsTheReadingAndSpoilsNoLaterOne()
    {
        QFETCH(QString, name);
        QFETCH(QByteArray, content);
        const bool piped = name == u"-";
        const QStringList count{u"sql"_s, piped ? name : writeFile(name, content), u"-e"_s,
                                u"SELECT count(*) FROM "_s + (piped ? u"stdin"_s : u"t"_s)};
        const CommandResult outcome = rowanCommand(count, content, fullDisk(paths::cache({}), 3000));
        QCOMPARE(outcome.code, 1);
        QVERIFY_CONTAINS(outcome.said, u"No space left");
        QVERIFY(rowanCommand(count, content).out.contains("5000"));
    }

    void anAnswerThatWasNotSavedFails_data()
    {
        QTest::addColumn<int>("room");
        QTest::addColumn<QStringList>("flags");
        for (const int room : {0, 3000, 20'000})
            QTest::addRow("room for %d", room) << room << QStringList();
        QTest::newRow("only its cost") << 100 << QStringList{u"--no-save"_s};
    }
    void anAnswerThatWasNotSavedFails()
    {
        QFETCH(int, room);
        QFETCH(QStringList, flags);
        const Environment home = freshHome();
        QCOMPARE(ask(home).code, 0);
        Environment disk = fullDisk(home[u"ROWAN_HOME"_s] + u"/data"_s, room);
        disk.insert(home);
        const CommandResult outcome = ask(disk, flags);
        QCOMPARE(outcome.code, 1);
        QVERIFY(outcome.out.contains("place 3"));
        QVERIFY_CONTAINS(outcome.said,
                         flags.isEmpty() ? u"could not be saved"_s : u"could not be recorded"_s);
        QCOMPARE(rowanCommand({u"history"_s}, {}, home).out.count("1 answer"), 1);
        QCOMPARE(rowanCommand({u"export"_s, u"last"_s, scratchPath(u"a.csv"_s)}, {}, home).code, 0);
    }

    void aFullDiskLeavesTheOldSettings()
    {
        const QString home = freshHome()[u"ROWAN_HOME"_s];
        const QString settings = home + u"/settings/rowan.ini"_s;
        QVERIFY(QDir().mkpath(folderOf(settings)));
        const QByteArray old = "[window]\nrecent=" + "x"_ba.repeated(4000) + '\n';
        QVERIFY_OK(saveFile(settings, old));
        const QString server = writeFile(u"llama-server"_s, "#!/bin/sh\n");
        QVERIFY(QFile::setPermissions(server, QFile::ReadOwner | QFile::ExeOwner));
        for (const int room : {50, 2000}) {
            Environment disk = fullDisk(folderOf(settings), room);
            disk.insert({{u"ROWAN_HOME"_s, home}, {u"PATH"_s, folderOf(server)}});
            const CommandResult outcome =
                rowanCommand({u"setup"_s, u"--model"_s, writeFile(u"m.gguf"_s, "GGUF")}, {}, disk);
            QCOMPARE(outcome.code, 1);
            QVERIFY_CONTAINS(outcome.said, u"rowan.ini");
            QVERIFY(contentOf(settings) == old);
        }
    }

    void outputThatCannotBeWrittenIsReported()
    {
        QProcess process;
        process.setStandardOutputFile(u"/dev/full"_s);
        startRowan(process, {u"sql"_s, m_sales, u"-e"_s, u"FROM sales"_s});
        QVERIFY(process.waitForFinished());
        QCOMPARE(process.exitCode(), 1);
        QVERIFY(process.readAllStandardError().contains("could not be written"));
    }

    void numberedFilesReplaceOnlyTheirOwn()
    {
        const QString second = writeFile(u"own-2.csv"_s, "mine");
        const QStringList exporting{u"export"_s, m_chat, folderOf(second) + u"/own.csv"_s};
        QVERIFY_CONTAINS(rowanCommand(exporting).said, u"would replace "_s + second);
        QCOMPARE(filesBeside(second), QStringList{u"own-2.csv"_s});
        QCOMPARE(contentOf(second), "mine");

        QVERIFY(QFile::remove(second));
        QCOMPARE(rowanCommand(exporting).code, 0);
        QCOMPARE(rowanCommand(exporting).code, 0);
        QVERIFY_OK(saveFile(second, "edited since"));
        QCOMPARE(rowanCommand(exporting).code, 1);
        QCOMPARE(contentOf(second), "edited since");
    }

    void noExportLandsAmongRowansOwnFiles()
    {
        const QString link = scratchPath(u"link.sqlite"_s);
        const QString linkedFolder = scratchPath(u"folder"_s);
        QVERIFY(QFile::link(storePath(), link) && QFile::link(paths::settings(), linkedFolder));
        for (const QString &path : {storePath(), link, QString(linkedFolder + u"/models.json"_s)}) {
            QVERIFY_CONTAINS(rowanCommand({u"export"_s, m_chat, path}).said, u"Rowan's own files");
            QVERIFY_CONTAINS(
                rowanCommand({u"sql"_s, m_sales, u"-e"_s, u"FROM sales"_s, u"--table"_s, path}).said,
                u"Rowan's own files");
        }
        QVERIFY(rowanCommand({u"history"_s}).out.contains("2 answers"));
    }
};

ROWAN_TEST_MAIN(LostWorkTest)
#include "lost_work_test.moc"
