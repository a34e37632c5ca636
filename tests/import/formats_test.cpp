#include "store/sqlite.h"
#include "tables/receipt_text.h"
#include "tables/receipt_warnings.h"
#include "tests/support/basics/test_main.h"
#include "tests/support/tables/tables.h"

class FormatsTest : public QObject
{
    Q_OBJECT

    static Tables workbook(const QString &body)
    {
        const QString path = scratchPath(u"t.xlsx"_s);
        writeWorkbook(
            path, u" s = b.add_worksheet(); f = lambda code: b.add_format({'num_format': code})\n"_s + body);
        return openFile(path).value_or(Tables(1));
    }

    static QString zipped(const QString &name, const QString &entries)
    {
        QString path = scratchPath(name);
        runPython(
            u"import zipfile\nwith zipfile.ZipFile(sys.argv[1], 'w', zipfile.ZIP_DEFLATED) as z:\n for name, text in %1.items(): z.writestr(name, text)"_s
                .arg(entries),
            path);
        return path;
    }

    static QString meaningsOf(const Table &table)
    {
        QStringList meanings;
        for (const Column &column : table.columns)
            meanings << describeMeaning(column.meaning);
        return meanings.join(u'|');
    }

private slots:
    void usesNumberFormats()
    {
        const Table table = workbook(
            u" s.write_row(0, 0, ['a', 'b', 'c', 'd', 'e']); s.write_column(1, 0, [0.154, 0.07], f('0.0%'))\n"
            " s.write_column(1, 1, [5, 1.5], f('#,##0.00 [$€-407]')); s.write_column(1, 2, [1.125, 0.25], f('[h]:mm'))\n"
            " s.write_column(1, 3, [45322, 45323], f(31)); s.write(1, 4, 5, f('$0')); s.write(2, 4, 6, f('¥0'))"_s)
            [0];
        QCOMPARE(plainRows(table), u"15.4,5,97200,2024-01-31,5 $|7,1.5,21600,2024-02-01,6 ¥");
        QCOMPARE(meaningsOf(table), u"percent|money, in €|duration|point in time|plain number");
    }

    void usesTheLayoutOfAWorkbook()
    {
        const Tables tables = workbook(
            u" s.write_rich_string(0, 1, 'People', b.add_format({'font_script': 1}), '2'); s.write(0, 0, 'k')\n"
            " s.write_row(1, 0, ['North', 3]); s.write_row(2, 0, ['a', 1]); s.write_row(3, 0, ['b', 2])\n"
            " s.write_row(4, 0, ['South', 9]); s.write_row(5, 0, ['c', 4]); s.write_row(6, 0, ['d', 5])\n"
            " [s.set_row(r, None, None, {'level': 1, 'hidden': r > 4}) for r in (2, 3, 5, 6)]\n"
            " s.write(7, 0, 'Firm'); s.write_formula(7, 1, '=SUM(B2:B7)', None, 12); s.write('XFD1048576', 'x')"_s);
        QCOMPARE(namesOf(tables[0].columns).join(u'|'), u"k|People|section");
        QCOMPARE(plainRows(tables[0]), u"a,1,North|b,2,North|c,4,South|d,5,South");
        QVERIFY_CONTAINS(receiptWarnings(tables[0], false).join(u' '), u"2 rows are hidden");
    }

    void reportsErrorCells()
    {
        const Table table = workbook(
            u" s.write_column(0, 0, ['v', 1, 5]); s.write_formula(3, 0, '=1/0', None, '#DIV/0!'); s.write(4, 0, 2)"_s)
            [0];
        QCOMPARE(plainRows(table), u"1|5||2");
        QVERIFY_CONTAINS(receiptWarnings(table, false).join(u' '), u"an error");
    }

    void readsOpenDocument()
    {
        const QString path = zipped(
            u"t.ods"_s,
            u"{'mimetype': '', 'content.xml': \"<d><table name='S'><table-row><table-cell><p>k</p></table-cell><table-cell><p>v</p></table-cell>"
            "<table-cell><p>took</p></table-cell><table-cell number-columns-repeated='16000'/></table-row><table-row number-rows-repeated='2'>"
            "<table-cell value-type='string'><annotation><p>hm</p></annotation><p>a<s/>b</p></table-cell><table-cell value-type='percentage' value='0.15'/>"
            "<table-cell value-type='time' time-value='PT27H15M00S'/></table-row><table-row number-rows-repeated='1000000'/></table></d>\"}"_s);
        QCOMPARE(plainRows(openFile(path)->first()), u"a b,15,98100|a b,15,98100");
    }

    void keepsWhatSqliteDeclares()
    {
        const QString path = scratchPath(u"t.db"_s);
        QVERIFY_OK(
            Sqlite::open(path, Sqlite::Mode::ReadWrite)
                ->executeScript(
                    u"CREATE TABLE t (k BLOB, a TEXT, b TEXT, n INTEGER); INSERT INTO t VALUES (x'00ff', '(5)', '7', 9007199254740993), (x'01fe', '1,234', '-2.5', 1)"_s));
        const Table table = openFile(path)->first();
        QCOMPARE(plainRows(table), u"00ff,(5),7,9007199254740993|01fe,1,234,-2.5,1");
        QVERIFY(table.columns[2].isNumber() && table.columns[3].isNumber());
    }

    void readsTheShapesOfWebServices_data()
    {
        QTest::addColumn<QByteArray>("file");
        const auto row = [](const char *name, const char *file) {
            QTest::newRow(name) << QByteArray(file).replace('\'', '"');
        };
        row("named rows", "{'columns':['key','v'],'index':[0,1,2],'data':[['a',1],['b',5],['c',null]]}");
        row("described rows",
            "{'meta':{'view':{'columns':[{'name':'key'},{'name':'v'}]}},'data':[['a',1],['b',5],['c',null]]}");
        row("columns inside", "{'lat':5,'hourly':{'key':['a','b','c'],'v':[1,5,null]}}");
        row("keyed", "{'Meta':{'x':1},'Series':{'a':{'v':1},'b':{'v':5},'c':{'v':null}}}");
        row("wrapped once",
            "{'results':[{'id':7,'data':[{'key':'a','v':1},{'key':'b','v':5},{'key':'c'}]}]}");
        row("not a number", "[{'key':'a','v':1},{'key':'b','v':5},{'key':'c','v':NaN}]");
        row("infinite", "[{'key':'a','v':1},{'key':'b','v':5},{'key':'c','v':-Infinity}]");
    }
    void readsTheShapesOfWebServices()
    {
        QFETCH(QByteArray, file);
        const Table table = tableFrom(file, u"t.json"_s);
        QCOMPARE(namesOf(table.columns).join(u'|'), u"key|v");
        QCOMPARE(plainRows(table), u"a,1|b,5|c,");
    }

    void readsValueLabels_data()
    {
        QTest::addColumn<QString>("kind");
        QTest::newRow("SPSS") << u"sav"_s;
        QTest::newRow("Stata") << u"dta"_s;
    }
    void readsValueLabels()
    {
        QFETCH(QString, kind);
        const QString path = scratchPath(u"survey.bin"_s);
        QCOMPARE(
            runPython(
                u"import pandas, pyreadstat\npyreadstat.write_%1(pandas.DataFrame({'sex': [1, 2], 'trust': [0, 4]}), sys.argv[1], "
                "column_labels=[None, 'Do you trust them?'], variable_value_labels={'sex': {1: 'Man', 2: 'Woman'}, 'trust': {0: 'Never'}})"_s
                    .arg(kind),
                path),
            0);
        const auto tables = openFile(path);
        QVERIFY_OK(tables);
        QCOMPARE(namesOf(tables->first().columns).join(u'|'), u"sex|trust|sex code|trust label");
        QCOMPARE(plainRows(tables->first()), u"Man,0,1,Never|Woman,4,2,");
        QCOMPARE(tables->first().columns[1].label, u"Do you trust them?");
    }

    void opensTheTablesOfAnArchive()
    {
        const auto tables = openFile(zipped(
            u"t.zip"_s,
            u"{'README.txt': 'hi', '__MACOSX/._a.csv': 'x', '../../a.csv': 'k,v\\na,1\\n', 'd/b.json': '[{\"n\":5}]', 'old.mdb': '\\0\\1\\0\\0Standard Jet DB'}"_s));
        QVERIFY_OK(tables);
        QCOMPARE(tables->size(), 2);
        QCOMPARE(tables->at(0).title + tables->at(1).title, u"ab");
        QCOMPARE(plainRows(tables->at(0)) + plainRows(tables->at(1)), u"a,15");
        QVERIFY_CONTAINS(receiptWarnings(tables->first(), false).join(u' '), u"Microsoft Access");
        QVERIFY_CONTAINS(openFile(zipped(u"t.zip"_s, u"{'a.csv': '0' * 120_000_000}"_s)).error().message,
                         u"unpacks to more");
    }

    void refusesAFormatByItsName()
    {
        const auto refusal = [](const QByteArray &bytes) {
            return openFile(writeFile(u"t.csv"_s, bytes)).error_or(Error()).message;
        };
        QVERIFY_CONTAINS(refusal(QByteArray::fromHex("037c01050200000041000b") + QByteArray(21, '\0') +
                                 QByteArray(60, 'x')),
                         u"dBASE");
        QVERIFY_CONTAINS(refusal("%PDF-1.7\n"), u"PDF");
        QVERIFY_CONTAINS(refusal(contentOf(zipped(u"t.docx"_s, u"{'word/document.xml': ''}"_s))), u"Word");
    }

    void opensWideTablesOfText_data()
    {
        QTest::addColumn<int>("columns");
        QTest::addColumn<int>("rows");
        QTest::newRow("long") << 1500 << 1000;
        QTest::newRow("widest") << 16'384 << 20;
    }
    void opensWideTablesOfText()
    {
        QFETCH(int, columns);
        QFETCH(int, rows);
        QByteArray text;
        for (int cell = 0; cell < columns * (rows + 1); ++cell)
            text += (cell < columns ? "name_" : "word ") + QByteArray::number(cell, 36) +
                    (cell % columns == columns - 1 ? "x\n" : "x,");
        const auto tables = openFile(writeFile(u"t.csv"_s, text));
        QVERIFY_OK(tables);
        QCOMPARE(tables->first().rowCount, rows);
        QCOMPARE(readRows(tables->first(), rows - 1, 1)->columns.size(), columns);
    }
};

ROWAN_TEST_MAIN(FormatsTest)
#include "formats_test.moc"
