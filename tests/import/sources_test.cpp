#include "base/paths.h"
#include "engine/engine.h"
#include "engine/parquet_writer.h"
#include "import/formats/download.h"
#include "platform/files.h"
#include "sandbox/python_environment.h"
#include "sql/quoting.h"
#include "store/source_memory.h"
#include "store/store.h"
#include "tables/cache.h"
#include "tables/row_view.h"
#include "tests/support/basics/test_main.h"
#include "tests/support/server/scripted_server.h"
#include "tests/support/tables/tables.h"
#include "workspace/workspace.h"

#include <QSignalSpy>

#include <csignal>
#include <sys/resource.h>
#include <zlib.h>

namespace {
QString gzipped(const QString &name, const QByteArray &bytes, int times = 1)
{
    const QString path = scratchPath(name);
    gzFile file = gzopen(qPrintable(path), "wb");
    while (times-- > 0)
        gzwrite(file, bytes.constData(), unsigned(bytes.size()));
    gzclose(file);
    return path;
}

QByteArray manyRows(int count)
{
    QByteArray text = "k,v\n";
    for (int row = 0; row < count; ++row)
        text += "key " + QByteArray::number(qHash(row), 36) + ',' + QByteArray::number(row) + '\n';
    return text;
}

QStringList cachedFiles()
{
    QStringList files;
    for (const auto &entry : QDirListing(paths::cache({}), QDirListing::IteratorFlag::Recursive |
                                                               QDirListing::IteratorFlag::FilesOnly))
        files << entry.filePath();
    return files;
}
} // namespace

class SourcesTest : public QObject
{
    Q_OBJECT

private slots:
    void readsJson_data()
    {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QString>("names");
        QTest::addColumn<QByteArray>("rows");
        QTest::newRow("records") << "[{\"a\":1,\"b\":{\"c\":\"x\"}},{\"a\":2.5,\"d\":[1,{\"e\":null}]}]"_ba
                                 << u"a|b.c|d"_s
                                 << "[[1.0,\"x\",null],[2.5,null,\"[1,{\\\"e\\\":null}]\"]]"_ba;
        QTest::newRow("lines") << "{\"id\":12345678901234567890123}\n{\"id\":1}\n"_ba << u"id"_s
                               << R"([["12345678901234567890123"],["1"]])"_ba;
        QTest::newRow("wrapped") << R"({"count":2,"data":[{"d":"2024-01-05"},{"d":null}]})"_ba << u"d"_s
                                 << R"([["2024-01-05"],[null]])"_ba;
        QTest::newRow("columns") << R"({"a":{"0":1,"1":2},"b":{"0":"x","1":"y"}})"_ba << u"a|b"_s
                                 << R"([[1,"x"],[2,"y"]])"_ba;
        QTest::newRow("lists") << R"([["a","b"],[1,"x"],[5,"y"]])"_ba << u"a|b"_s
                               << R"([[1,"x"],[5,"y"]])"_ba;
    }
    void readsJson()
    {
        QFETCH(QByteArray, file);
        const Table table = tableFrom(file, u"t.json"_s);
        QTEST(namesOf(table.columns).join(u'|'), "names");
        QTEST(rowsOf(table), "rows");
    }

    void readsHtmlTables()
    {
        const Table table = tableFrom(
            "<html lang=en><table><tr><th rowspan=2>Land<th rowspan=2>City<th colspan=2>People<tr><th>Then<th>Now"
            "<tr><td rowspan=2>Perú<td>Lima[a]<td>1,200<sup>[3]</sup><td><span style='display:none'>9</span>1,500"
            "<tr><td>Cusco<td>300<td>420</table>",
            u"page.xls"_s);
        QCOMPARE(namesOf(table.columns).join(u'|'), u"Land|City|People Then|People Now");
        QCOMPARE(rowsOf(table), R"([["Perú","Lima",1200,1500],["Perú","Cusco",300,420]])");
    }

    void readsSqliteWithKeysAndLeavesItAlone()
    {
        const QString path = scratchPath(u"shop.db"_s);
        QVERIFY_OK(
            Sqlite::open(path, Sqlite::Mode::ReadWrite)
                ->executeScript(
                    u"CREATE TABLE a (id INTEGER PRIMARY KEY, x REAL); CREATE TABLE \"b c\" (owner REFERENCES a, day TEXT);"
                    "INSERT INTO a VALUES (1, 0.1 + 0.2); INSERT INTO \"b c\" VALUES (1, '2024-01-05'), (NULL, NULL)"_s));
        const QByteArray before = contentOf(path);
        const auto tables = openFile(path);
        QCOMPARE(rowsOf(tables->at(0)), "[[1,0.30000000000000004]]");
        QCOMPARE(rowsOf(tables->at(1)), R"([[1,"2024-01-05"],[null,null]])");
        QCOMPARE(toBytes(tables->at(1).foreignKeys),
                 R"([{"column":"owner","table":"a","tableColumn":"id"}])");
        QCOMPARE(contentOf(path), before);
    }

    void leavesNothingBesideADatabaseWithALog()
    {
        const QString path = scratchPath(u"a #1?.db"_s);
        const QString copy = scratchPath(u"copied while open.db"_s);
        const auto filesBeside = [](const QString &file) {
            return QFileInfo(file).dir().entryList(QDir::Files).size();
        };
        {
            const Sqlite open = *Sqlite::open(path, Sqlite::Mode::ReadWrite);
            QVERIFY_OK(open.executeScript(
                u"PRAGMA journal_mode = WAL; CREATE TABLE t (n); INSERT INTO t VALUES (7)"_s));
            QVERIFY(QFile::copy(path, copy) && QFile::copy(path + u"-wal"_s, copy + u"-wal"_s));
            QCOMPARE(rowsOf(openFile(path)->first()), "[[7]]");
        }
        QCOMPARE(rowsOf(openFile(path)->first()), "[[7]]");
        QCOMPARE(filesBeside(path), 1);
        QCOMPARE(rowsOf(openFile(copy)->first()), "[[7]]");
        QCOMPARE(filesBeside(copy), 2);
    }

    void readsParquetAtAwkwardPaths()
    {
        const QString path = scratchPath(u"year=2024/s[1].parquet"_s);
        QVERIFY_OK(engine::query(u"COPY (SELECT 1 AS a, [1, 2] AS b) TO %1; COPY (SELECT 9 AS a) TO %2"_s.arg(
            quoteText(path), quoteText(QString(path).replace(u"[1]"_s, u"1"_s)))));
        QCOMPARE(rowsOf(openFile(path)->first()), "[[1,\"[1,2]\"]]");
    }

    void readsWorkbooks()
    {
        const QString path = scratchPath(u"book.xlsx"_s);
        const QString script =
            u" s = b.add_worksheet('Sales'); s.write('B1', 'Title'); s.write_row('B3', ['land', 'zip', 'day', 'n'])\n"
            " s.merge_range('B4:B5', 'Peru'); s.write_column('C4', ['007', '123']); s.write_column('E4', [0.1 + 0.2, 5])\n"
            " s.write_column('D4', [datetime.date(2024, 3, 4)] * 2, b.add_format({'num_format': 'dd/mm/yy'}))\n"
            " s.write_row('B6', ['Total', '', '', 5.3]); b.add_worksheet('Empty'); b.add_worksheet('More').write_column('A1', ['x', 1])"_s;
        QCOMPARE(writeWorkbook(path, script), 0);
        const auto tables = openFile(path);
        QVERIFY_OK(tables);
        QCOMPARE(tables->size(), 3);
        QCOMPARE(tables->at(1).title, u"Sales summary");
        QCOMPARE(tables->first().title, u"Sales");
        QCOMPARE(rowsOf(tables->first()),
                 R"([["Peru","007","2024-03-04",0.3],["Peru","123","2024-03-04",5.0]])");
    }

    void keepsCodesThatAWorkbookPadsByFormat()
    {
        const QString path = scratchPath(u"codes.xlsx"_s);
        const QString script =
            u" b.add_worksheet('Empty'); s = b.add_worksheet('Codes'); s.write_row('Z2', ['zip', 'part', 'n'])\n"
            " s.write_column('Z3', [2134, 90210], b.add_format({'num_format': '00000'}))\n"
            " s.write_column('AA3', [7, 1234567], b.add_format({'num_format': '00-0000'}))\n"
            " s.write_column('AB3', [4, 2.5], b.add_format({'num_format': '0'}))"_s;
        QCOMPARE(writeWorkbook(path, script), 0);
        const auto tables = openFile(path);
        QVERIFY_OK(tables);
        QCOMPARE(rowsOf(tables->first()), R"([["02134","00-0007",4.0],["90210","123-4567",2.5]])");
    }

    void readsGzip()
    {
        QCOMPARE(rowsOf(openFile(gzipped(u"t.csv.gz"_s, "k,v\na,1\n"))->first()), R"([["a",1]])");
    }

    void downloads()
    {
        ScriptedServer server;
        server.script = {{.status = 302, .headers = "Location: /real.csv\r\n"},
                         {"k,v\na,1\n"},
                         {.status = 404},
                         {.headers = "Content-Length: 9000000000\r\n", .hangs = true}};
        Workspace workspace;
        QSignalSpy failures(&workspace, &Workspace::failed);
        for (const QString &name : {u"/sales.csv"_s, u"/gone.csv"_s, u"/huge.csv"_s}) {
            workspace.open(Source::at(server.origin() + name));
            QVERIFY(waitFor([&] { return !workspace.isBusy(); }));
        }
        QCOMPARE(rowsOf(*findTable(workspace.tables(), u"sales"_s)), R"([["a",1]])");
        QVERIFY_CONTAINS(failures.at(0)[0].value<Error>().message, u"404");
        QVERIFY_CONTAINS(failures.at(1)[0].value<Error>().message, u"download limit");
        QCOMPARE(webAddressesIn(u"Mean of http://a.test/x_(y).csv, or (http://b.test/z)?"_s),
                 (QStringList{u"http://a.test/x_(y).csv"_s, u"http://b.test/z"_s}));
    }

    void refusesWithTheCause_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QString>("cause");
        QTest::newRow("missing") << scratchPath(u"t.csv"_s) << u"no such file"_s;
        QTest::newRow("folder") << QFileInfo(scratchPath(u"t.csv"_s)).path() << u"a folder"_s;
        QTest::newRow("empty") << writeFile(u"t.csv"_s, "") << u"empty"_s;
        QTest::newRow("blank") << writeFile(u"t.csv"_s, "\n \n") << u"no table"_s;
        QTest::newRow("binary") << writeFile(u"t.csv"_s,
                                             contentOf(QCoreApplication::applicationFilePath()).left(100'000))
                                << u"binary"_s;
        QTest::newRow("cut gzip") << writeFile(u"t.gz"_s,
                                               contentOf(gzipped(u"t.gz"_s, manyRows(5000))).chopped(100))
                                  << u"cut short"_s;
        QTest::newRow("gzip bomb") << gzipped(u"t.gz"_s, "a,a\n"_ba.repeated(250'000), 110)
                                   << u"times its size"_s;
        QTest::newRow("broken workbook") << writeFile(u"t.xlsx"_s, "PK\x03\x04 nonsense") << u"damaged"_s;
        QTest::newRow("broken JSON") << writeFile(u"t.json"_s, R"([{"a":1},)") << u"not valid JSON"_s;
        QTest::newRow("deep JSON") << writeFile(u"t.json"_s, QByteArray(100'000, '[')) << u"nested deeper"_s;
        QTest::newRow("columns") << writeFile(u"t.csv"_s,
                                              QByteArray("1,"_ba.repeated(20000) + "1\n").repeated(2))
                                 << u"16,384 columns"_s;
        QTest::newRow("cell") << writeFile(u"t.csv"_s, QByteArray("k,v\na," + QByteArray(17'000'000, 'x')))
                              << u"Line 2"_s;
    }
    void refusesWithTheCause()
    {
        QFETCH(QString, path);
        QFETCH(QString, cause);
        const auto tables = openFile(path);
        QVERIFY(!tables);
        QVERIFY_CONTAINS(tables.error().text(), cause);
    }

    void cachesPrivatelyAndNeverServesAChangedFile()
    {
        const QString path = writeFile(u"t.csv"_s, "k,v\na,1\n");
        const QString cached = openFile(path)->first().file();
        QCOMPARE(openFile(path)->first().file(), cached);
        QVERIFY(!(QFileInfo(paths::cache({})).permissions() & (QFile::ReadGroup | QFile::ReadOther)));

        Workspace workspace;
        workspace.open(Source::at(path));
        QVERIFY(waitFor([&] { return !workspace.isBusy(); }));
        const QDateTime modified = QFileInfo(path).lastModified();
        QTest::qWait(20);
        if (QFile file(path); file.open(QIODevice::ReadWrite | QIODevice::Unbuffered)) {
            file.write("k,v\na,2\n");
            file.setFileTime(modified, QFileDevice::FileModificationTime);
        }
        const auto settled = workspace.settledTables();
        QVERIFY(waitFor([&] { return !workspace.isBusy(); }));
        QCOMPARE(rowsOf(settled.get()->first()), R"([["a",2]])");

        cache::trim(0);
        QVERIFY(!QFile::exists(cached));
        QCOMPARE(rowsOf(workspace.tables().first()), R"([["a",2]])");
    }

    void leavesNothingWhenCancelledOrOutOfSpace()
    {
        const QString path = writeFile(u"t.csv"_s, manyRows(400'000));
        const QStringList before = cachedFiles();
        ImportWatch watch;
        qint64 previewed = 0;
        watch.preview = [&](const Table &table) { previewed = table.rowCount; };
        watch.progress = [&](double fraction) { fraction > 0.7 ? watch.cancel.request() : void(); };
        QVERIFY(openSource(Source::at(path), {}, watch).error().cancelled());
        QVERIFY(previewed > 100);
        QCOMPARE(cachedFiles(), before);

        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit small{100'000, usual.rlim_max};
        (void)std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &small);
        const auto full = openFile(path);
        setrlimit(RLIMIT_FSIZE, &usual);
        QVERIFY(!full);
        QVERIFY_CONTAINS(full.error().text(), u"disk space");
        QCOMPARE(cachedFiles(), before);
    }

    void readsAgainAFileThatIsSavedMeanwhile()
    {
        QByteArray text = "town,units\nAsh,1\n";
        const QString path = writeFile(u"growing.csv"_s, text);
        int saves = 1;
        ImportWatch watch;
        watch.progress = [&](double) {
            if (saves-- > 0)
                QVERIFY_OK(saveFile(path, text += "Elm,2\n"));
        };
        QCOMPARE(openSource(Source::at(path), {}, watch).value().tables.first().rowCount, 2);
        saves = 1000;
        QVERIFY_CONTAINS(openSource(Source::at(path), {.useCache = false}, watch).error().message,
                         u"changed while it was being read");
    }

    void settlesOnAChangeMadeJustAfterReading()
    {
        const QString path = writeFile(u"late.csv"_s, "town,units\nAsh,1\n");
        Workspace workspace;
        workspace.open(Source::at(path));
        // The reading ends, but its result waits for the event loop.
        Jobs::sharedPool()->waitForDone();
        QVERIFY_OK(saveFile(path, "town,units\nAsh,1\nElm,2\n"));
        const auto settled = workspace.settledTables();
        QTRY_VERIFY(!workspace.isBusy());
        QCOMPARE(settled.get().value().first().rowCount, 2);
    }

    void remembersChoicesAndNotes()
    {
        const QString path = writeFile(u"t.csv"_s, "d,n\n03/04/2024,1\n");
        {
            Workspace workspace;
            workspace.open(Source::at(path));
            QVERIFY(waitFor([&] { return !workspace.isBusy(); }));
            workspace.setNotes(u"t"_s, u"n excludes tax"_s);
            workspace.choose(u"t"_s, {.dateOrder = DateOrder::DayFirst});
            QVERIFY(waitFor([&] { return !workspace.isBusy(); }));
        }
        const Table again = openSource(Source::at(path), {}, {})->tables.first();
        QCOMPARE(rowsOf(again), R"([["2024-04-03",1]])");
        QCOMPARE(again.notes, u"n excludes tax");
    }

    void leavesANewerDatabaseUntouched()
    {
        QVERIFY_OK(openStore()->executeScript(u"PRAGMA user_version = 99"_s));
        const QByteArray before = contentOf(storePath());
        QVERIFY_CONTAINS(memory::saveTableNotes(u"a"_s, u"b"_s, u"c"_s).error().message, u"newer Rowan");
        QCOMPARE(contentOf(storePath()), before);
        QFile::remove(storePath());
    }

    void sortsMoreThanAMillionRows()
    {
        const Table target{.folder = *Folder::temporary(), .stem = u"many"_s};
        QVERIFY_OK(
            engine::query(copyToParquet(u"SELECT i // 2 AS n FROM range(1200000) r(i)"_s, target.file(), 8)));
        const Result<RowNumbers> rows =
            findRows(*tableAt(target.folder, target.stem), {.sortColumn = 0, .descending = true}, {}, {});
        QVERIFY_OK(rows);
        QCOMPARE((*rows)->size(), 1'200'000U);
        // Equal values keep the file's order.
        QCOMPARE((*rows)->front(), 1'199'998U);
        QCOMPARE((*rows)->back(), 1U);
    }

    void sortsAMillionLongTexts()
    {
        const Table target{.folder = *Folder::temporary(), .stem = u"long"_s};
        QVERIFY_OK(engine::query(
            copyToParquet(u"SELECT (2000000 - i) || repeat('x', 1400) AS remark FROM range(1000001) r(i)"_s,
                          target.file(), 1400)));
        const Result<RowNumbers> rows =
            findRows(*tableAt(target.folder, target.stem), {.sortColumn = 0}, {}, {});
        QVERIFY_OK(rows);
        QCOMPARE((*rows)->front(), 1'000'000U);
    }
};

ROWAN_TEST_MAIN(SourcesTest)
#include "sources_test.moc"
