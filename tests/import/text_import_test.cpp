#include "tables/receipt_warnings.h"
#include "tables/stack.h"
#include "tests/support/basics/test_main.h"
#include "tests/support/tables/tables.h"

#include <QStringEncoder>

class TextImportTest : public QObject
{
    Q_OBJECT

private slots:
    void readsValues_data()
    {
        QTest::addColumn<QByteArray>("cells");
        QTest::addColumn<QByteArray>("values");
        const auto row = [](const char *name, const char *cells, const char *values) {
            QTest::newRow(name) << QByteArray(cells) << QByteArray(values);
        };
        row("decimal commas", "1.250,50|19,99|-7", "[1250.5,19.99,-7.0]");
        row("Swiss and French groups", "1'234.5|12 345.25|1\u202f000", "[1234.5,12345.25,1000.0]");
        row("Indian groups", "1,23,456|12,34,567.5", "[123456.0,1234567.5]");
        row("accountants", "(45.50)|$1,200.00|12.50-|−3|$ -", "[-45.5,1200.0,-12.5,-3.0,0.0]");
        row("trailing currency", "12,50 €|-3,00 €|4,- €", "[12.5,-3.0,4.0]");
        row("mixed currencies stay text", "$5|€6", R"(["$5","€6"])");
        row("fractions beside percent stay text", "12%|0.12", R"(["12%","0.12"])");
        row("bare point", "3504.|12.5", "[3504.0,12.5]");
        row("exponents", "1.5e3|2E-2|7", "[1500.0,0.02,7.0]");
        row("full-width digits", "１２|3", "[12,3]");
        row("leading zeros", "10001|02134", R"(["10001","02134"])");
        row("phones", "+4915112345678|+4915112345679", R"(["+4915112345678","+4915112345679"])");
        row("codes with a letter", "536365|536366|536367|C536379",
            R"(["536365","536366","536367","C536379"])");
        row("markers", "1|n/a|#DIV/0!|..|2", "[1,null,null,null,2]");
        row("open in a semicolon file", "1,234|2,345", R"(["1,234","2,345"])");
        row("booleans", "TRUE|false", "[true,false]");
        row("month names", "5 Jan 2024|March 3rd, 2024|17. März 2024|2 de abril de 2024",
            R"(["2024-01-05","2024-03-03","2024-03-17","2024-04-02"])");
        row("dotted dates", "28.02.24|01.03.24", R"(["2024-02-28","2024-03-01"])");
        row("East Asian dates", "2024年1月5日|2024/2/3", R"(["2024-01-05","2024-02-03"])");
        row("twelve-hour clock", "1/31/2024 12:05 AM|2/1/2024 1:30:15 PM",
            R"(["2024-01-31 00:05:00","2024-02-01 13:30:15"])");
        row("one zone stays as written", "2024-01-31T23:30:00-05:00|2024-02-01T01:00:00-05:00",
            R"(["2024-01-31 23:30:00","2024-02-01 01:00:00"])");
        row("several zones become UTC", "2024-01-31T23:30:00-05:00|2024-02-01T01:00:00Z",
            R"(["2024-02-01 04:30:00","2024-02-01 01:00:00"])");
        row("daylight saving keeps the clock", "2024-03-30T23:30:00+01:00|2024-04-01T00:30:00+02:00",
            R"(["2024-03-30 23:30:00","2024-04-01 00:30:00"])");
        row("zones by name", "2024-01-31 23:30 EST|2024-02-01 01:00 CET",
            R"(["2024-02-01 04:30:00","2024-02-01 00:00:00"])");
        row("a zone by its city", "2024-01-31 23:30 Europe/Berlin|2024-02-01 01:00 Europe/Berlin",
            R"(["2024-01-31 23:30:00","2024-02-01 01:00:00"])");
        row("the year may be first", "24-01-15|24-02-20", R"(["24-01-15","24-02-20"])");
        row("the year must be first", "99-01-15|98-02-20", R"(["1999-01-15","1998-02-20"])");
        row("days in a row", "13-01-24|14-01-24|15-01-24", R"(["2024-01-13","2024-01-14","2024-01-15"])");
        row("months", "Nov-23|Dec-23|Jan-24", R"(["2023-11-01","2023-12-01","2024-01-01"])");
        row("days with no year", "Jan-23|Jan-24|Jan-25", R"(["Jan-23","Jan-24","Jan-25"])");
        row("long durations", "27:15:00|0:00:30|-1:00:00", "[98100,30,-3600]");
        row("laps", "9:58|1:23.45", "[598.0,83.45]");
        row("worded durations", "1h 30m|45m|1 days 02:00:00", "[5400,2700,93600]");
        row("times of day", "09:30|17:00", R"(["09:30:00","17:00:00"])");
        row("short scales", "1.2K|950|3.4M", "[1200,950,3400000]");
        row("seats", "12K|3B|14K|2A|9C", R"(["12K","3B","14K","2A","9C"])");
        row("debits", "4.00 DR|1,900.00 CR", "[-4.0,1900.0]");
        row("a card's credits", "4.50|20.00 CR", "[4.5,-20.0]");
        row("bounds", "2,500-|41,000|250,000+|1,200.5", "[2500.0,41000.0,250000.0,1200.5]");
        row("units like flags", "5 s|3 d", R"(["5 s","3 d"])");
        row("dollars in thousands", "$2,100|$3,400", "[2100,3400]");
        row("both date orders stay text", "13/01/2024|01/13/2024", R"(["13/01/2024","01/13/2024"])");
        row("addresses stay text", "192.168.100.101|192.168.100.102",
            R"(["192.168.100.101","192.168.100.102"])");
        row("versions stay text", "1.2.10|1.3.11", R"(["1.2.10","1.3.11"])");
        row("sections stay text", "1|1.1|1.2|1.10", R"(["1","1.1","1.2","1.10"])");
        row("months after a point stay text", "2024.9|2024.10", R"(["2024.9","2024.10"])");
        row("typed prices", "1.1|1.10|2.99", "[1.1,1.1,2.99]");
        row("typed prices with cents", "1.9|1.10|2.05", "[1.9,1.1,2.05]");
        row("typed prices with a sign", "1.1|1.10|-2.5", "[1.1,1.1,-2.5]");
        row("padded in part", "1.1|2.10|3.25", "[1.1,2.1,3.25]");
    }
    void readsValues()
    {
        QFETCH(QByteArray, cells);
        QFETCH(QByteArray, values);
        const Table table = tableFrom("key;v\nk;" + cells.replace('|', "\nk;") + '\n');
        Json column = Json::array();
        for (const Json &row : parseJson(rowsOf(table)))
            column.push_back(row[1]);
        QCOMPARE(toBytes(column), values);
    }

    void findsTheTable_data()
    {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QString>("names");
        QTest::addColumn<QByteArray>("rows");
        const auto row = [](const char *name, const char *file, const char *names, const char *rows) {
            QTest::newRow(name) << QByteArray(file) << QString::fromUtf8(names) << QByteArray(rows);
        };
        const char *two = R"([["a",1],["b",5]])";
        row("comments", "# made today, by hand\n# second line\nk,v\na,1\nb,5\n", "k|v", two);
        row("description above", "Report,Sales\nExported,2024-01-05\n\nk,v\na,1\nb,5\n", "k|v", two);
        row("title with a comma", "Sales, March\nk,v,w\na,1,2\nb,5,9\n", "k|v|w", R"([["a",1,2],["b",5,9]])");
        row("grouped header", ",Sales,,Costs,\nk,Q1,Q2,Q1,Q2\na,1,2,3,9\nb,5,9,7,8\n",
            "k|Sales Q1|Sales Q2|Costs Q1|Costs Q2", R"([["a",1,2,3,9],["b",5,9,7,8]])");
        row("row of units", "k,v\n,(kg)\na,1\nb,5\n", "k|v", two);
        row("a dash for no unit", "k,v\n-,kg\na,1\nb,5\n", "k|v", two);
        row("a dash beside a word is a record", "k,v\n-,pending\nb,5\nc,7\nd,1\n", "k|v",
            R"([["-",null],["b",5],["c",7],["d",1]])");
        row("only a dash for units", "k,v\n,-\na,1\nb,5\n", "k|v", two);
        row("underlined header", "k,v\n-,---\na,1\nb,5\n\n(2 rows affected)\n", "k|v", two);
        row("underlined words", "k,v\n===,===\na,x\nb,y\n", "k|v", R"([["a","x"],["b","y"]])");
        row("underlined single column", "v\n-----\n1\n5\n", "v", "[[1],[5]]");
        row("a dash first in one column", "v\n-\n1\n5\n", "v", "[[null],[1],[5]]");
        row("records of dashes", "k,v\n-,-\n1,2\n-,-\n5,9\n", "k|v", "[[null,null],[1,2],[null,null],[5,9]]");
        row("years as names", "k,2023,2024\na,1,2\nb,5,9\n", "k|2023|2024", R"([["a",1,2],["b",5,9]])");
        row("unnamed index", ",v\na,1\nb,5\n", "column_1|v", two);
        row("empty margin", ",k,v\n,a,1\n,b,5\n", "k|v", two);
        row("repeated header", "k,v\na,1\nk,v\nb,5\n", "k|v", two);
        row("an early ragged row of words", "k,v\na,1\nx,y,z\nb,5\n", "k|v", two);
        row("a short first table", "k,v\na,1\nb,5\n\ncity,people\nRome,100\nOslo,200\n", "k|v", two);
        row("one column of names", "name\nLee, Ann\nWu, Bo\n", "name", R"([["Lee, Ann"],["Wu, Bo"]])");
        row("one column with a blank", "v\n1\n2\n\n4\n5\n\n", "v", "[[1],[2],[null],[4],[5]]");
        row("a blank label is no total", "id,k,v\n7,a,2\n8,b,3\n9,,5\n", "id|k|v",
            R"([[7,"a",2],[8,"b",3],[9,null,5]])");
        row("closing balance", "d;k;v\n13.01.2024;a;-3,5\n14.01.2024;b;-1\n\nSaldo;;99\n", "d|k|v",
            R"([["2024-01-13","a",-3.5],["2024-01-14","b",-1.0]])");
        row("years under groups", ",M,,W,\nk,2020,2021,2020,2021\na,1,2,3,4\nb,5,6,7,9\n",
            "k|M 2020|M 2021|W 2020|W 2021", R"([["a",1,2,3,4],["b",5,6,7,9]])");
        row("double spacing", "k,v\r\r\na,1\r\r\nb,5\r\r\n", "k|v", two);
        row("spaces", "k   v\na   1\nb   5\n", "k|v", two);
        row("single quotes", "'k','v'\n'a',1\n'b',5\n", "k|v", two);
        row("subtotals", "k,v\na,1\nb,5\nSubtotal,6\nc,2\nd,7\nSubtotal,9\nGrand total,15\n", "k|v",
            R"([["a",1],["b",5],["c",2],["d",7]])");
        row("unlabelled total", "k,v\na,1\nb,5\n,6\n", "k|v", two);
        row("a sum by chance", "k,v\na,1\nb,2\nc,3\n", "k|v", R"([["a",1],["b",2],["c",3]])");
        row("last value blank", "k,v\na,1\nb,5\nc,\n", "k|v", R"([["a",1],["b",5],["c",null]])");
        row("first value a word", "k,v\na,pending\nb,5\nc,7\nd,1\n", "k|v",
            R"([["a",null],["b",5],["c",7],["d",1]])");
        row("stray quote", "k,v\n\"a,1\nb,5\n", "k|v", "[[\"\\\"a\",1],[\"b\",5]]");
        row("backslash escapes", "k,v\n\"a \\\"x\\\", y\",1\nb,5\n", "k|v",
            "[[\"a \\\"x\\\", y\",1],[\"b\",5]]");
        row("one column of decimal commas", "v\n1,5\n2,25\n3\n", "v", "[[1.5],[2.25],[3.0]]");
        row("one column of sentences", "note\nWell, yes\nNo\nPerhaps\nNever\nSo, so\n", "note",
            R"([["Well, yes"],["No"],["Perhaps"],["Never"],["So, so"]])");
        row("short rows as a habit", "k,v,w\na,1\nb,5\nc,2,x\n", "k|v|w",
            R"([["a",1,null],["b",5,null],["c",2,"x"]])");
        row("day numbers", "k,order_date\na,45306\nb,45307\n", "k|order_date",
            R"([["a","2024-01-15"],["b","2024-01-16"]])");
        row("one column settles another", "a,b\n13/01/2024,03/04/2024\n14/01/2024,05/04/2024\n", "a|b",
            R"([["2024-01-13","2024-04-03"],["2024-01-14","2024-04-05"]])");
        row("thousands in a comma file", "k,v\na,\"1,234\"\nb,\"2,345\"\n", "k|v",
            R"([["a",1234],["b",2345]])");
    }
    void findsTheTable()
    {
        QFETCH(QByteArray, file);
        const Table table = tableFrom(file);
        QTEST(namesOf(table.columns).join(u'|'), "names");
        QTEST(rowsOf(table), "rows");
    }

    void decidesOnTheWholeFile_data()
    {
        QTest::addColumn<QByteArray>("usual");
        QTest::addColumn<QByteArray>("last");
        QTest::addColumn<QByteArray>("ends");
        QTest::newRow("fraction") << "1"_ba << "2.6"_ba << "[1.0,2.6]"_ba;
        QTest::newRow("leading zero") << "10001"_ba << "02134"_ba << R"(["10001","02134"])"_ba;
        QTest::newRow("day first") << "03/04/2024"_ba << "25/04/2024"_ba
                                   << R"(["2024-04-03","2024-04-25"])"_ba;
        QTest::newRow("month first") << "03/04/2024"_ba << "03/25/2024"_ba
                                     << R"(["2024-03-04","2024-03-25"])"_ba;
        QTest::newRow("time of day") << "2024-01-05"_ba << "2024-01-05 10:00"_ba
                                     << R"(["2024-01-05 00:00:00","2024-01-05 10:00:00"])"_ba;
        QTest::newRow("first value") << ""_ba << "7"_ba << "[null,7]"_ba;
        QTest::newRow("legacy encoding") << "x"_ba << "Zo\xeb"_ba << R"(["x","Zoë"])"_ba;
    }
    void decidesOnTheWholeFile()
    {
        QFETCH(QByteArray, usual);
        QFETCH(QByteArray, last);
        const Table table =
            tableFrom("k,v\n" + QByteArray("a," + usual + '\n').repeated(300'000) + "a," + last + '\n');
        QCOMPARE(table.rowCount, 300'001);
        QTEST(toBytes(Json::array(
                  {toJson(readRows(table, 0, 1)->at(0, 1)), toJson(readRows(table, 300'000, 1)->at(0, 1))})),
              "ends");
    }

    void accountsForEverythingLeftOut()
    {
        const Table table = tableFrom("Title\nk,v\n\"two\nlines\",1\n" + "a,1\n"_ba.repeated(100'000) +
                                      "b,oops\nx,y,z\nTotal,100001\n\nSource: us\n");
        QCOMPARE(table.rowCount, 100'002);
        Json lines;
        for (const Json &row : parseJson(rowsOf(*setAsideRows(table))))
            lines[std::to_string(row[0].get<int>())] = row[3];
        QCOMPARE(
            nlohmann::json(lines).dump(),
            R"({"1":"Title","100005":"oops","100006":"x,y,z","100007":"Total,100001","100009":"Source: us"})");
        QVERIFY_CONTAINS(receiptWarnings(table, true).join(u' '), u"“oops” on line 100005");
    }

    void opensASecondTableByItself()
    {
        const auto tables =
            openFile(writeFile(u"t.csv"_s, "k,v\na,1\nb,5\nTotal,6\n\nCosts\nitem,low,high\nx,1,9\ny,3,4\n"));
        QCOMPARE(tables->size(), 3);
        QCOMPARE(rowsOf(tables->at(0)), R"([["a",1],["b",5]])");
        QCOMPARE(rowsOf(tables->at(2)), R"([["x",1,9],["y",3,4]])");
    }

    void followsTheUsersChoices()
    {
        const QString path = writeFile(u"t.csv"_s, "d;n\n03/04/2024;1,234\n05/04/2024;2,000\n");
        QVERIFY_CONTAINS(receiptWarnings(openFile(path)->first(), true).join(u' '), u"--decimal");
        QCOMPARE(rowsOf(openFile(path, {false, DateOrder::MonthFirst, DecimalMark::Comma})->first()),
                 R"([["2024-03-04",1.234],["2024-05-04",2.0]])");
        QCOMPARE(rowsOf(openFile(path, {}, {.columns = {{"n", ColumnChoice::NumberPoint}}})->first()),
                 R"([["03/04/2024",1234],["05/04/2024",2000]])");
        QCOMPARE(openFile(path, {}, {.firstLine = 2, .headerRows = 0})->first().rowCount, 2);
        QCOMPARE(openFile(path, {}, {.separator = u"none"_s})->first().columns.size(), 1);
    }

    void decodesLegacyText_data()
    {
        QTest::addColumn<QString>("encoding");
        QTest::addColumn<QString>("text");
        QTest::newRow("Russian") << u"windows-1251"_s
                                 << u"Поставка товаров в магазины по всей стране и за рубежом"_s;
        QTest::newRow("Russian names") << u"windows-1251"_s << u"Иванов Пётр Тверь"_s;
        QTest::newRow("Polish")
            << u"windows-1250"_s
            << u"Zamówienie zostało wysłane do Wrocławia i będzie dostarczone w piątek, że się ucieszą"_s
                   .remove(u',')
                   .repeated(2);
        QTest::newRow("Chinese") << u"GB18030"_s << u"这是我们在中国的一个大城市的商店和工厂"_s;
        QTest::newRow("UTF-16 with no mark") << u"UTF-16LE"_s << u"Łukasz"_s;
        QTest::newRow("Western") << u"windows-1252"_s << u"Café “São” €"_s;
    }
    void decodesLegacyText()
    {
        QFETCH(QString, encoding);
        QFETCH(QString, text);
        const Table table =
            tableFrom(QByteArray(QStringEncoder(encoding)(u"name,number\n%1,1\n%1,7\n"_s.arg(text))));
        QCOMPARE(readRows(table, 0, 1)->at(0, 0).toString(), text);
    }

    void namesTables()
    {
        QCOMPARE(tableNameFor(u"Sales (2024)"_s), u"sales_2024");
        QCOMPARE(tableNameFor(u"2024 plan"_s), u"t_2024_plan");
        QCOMPARE(tableNameFor(u"Order"_s), u"t_order");
    }

    void stacksByColumnName()
    {
        const auto stacked = stackTables(
            {tableFrom("k,v\na,1\n", u"sales_jan.csv"_s), tableFrom("V,k\n2.5,b\n", u"sales_feb.csv"_s)}, {});
        QCOMPARE(stacked->title, u"sales");
        QCOMPARE(rowsOf(*stacked), R"([["sales_jan","a",1.0],["sales_feb","b",2.5]])");
        QVERIFY(!stackTables({tableFrom("k,v\na,$1\n"), tableFrom("k,v\na,€1\n")}, {}));
    }

    void reconcilesAStack_data()
    {
        QTest::addColumn<QByteArray>("one");
        QTest::addColumn<QByteArray>("other");
        QTest::addColumn<QString>("outcome");
        const auto row = [](const char *name, const char *one, const char *other, const char *outcome) {
            QTest::newRow(name) << QByteArray(one) << QByteArray(other) << QString::fromUtf8(outcome);
        };
        row("fractions", "a,10%", "b,0.15", "t,a,10|t,b,15");
        row("bare percents", "a,10%", "b,12", "t,a,10|t,b,12");
        row("either", "a,10%", "b,1", "could be fractions or percentages");
        row("words", "a,1", "b,pending", "Whole number in t, and Text in t");
        row("only markers", "a,1.5", "b,n/a", "t,a,1.5|t,b,");
        row("codes", "a,10001", "b,02134", "t,a,10001|t,b,02134");
        row("durations", "a,01:00:00", "b,27:00:00", "t,a,3600|t,b,97200");
        row("flags in one", "a,1\nc,2 b", "b,3", "t,a,1,|t,c,2,b|t,b,3,");
    }
    void reconcilesAStack()
    {
        QFETCH(QByteArray, one);
        QFETCH(QByteArray, other);
        QFETCH(QString, outcome);
        const auto stacked = stackTables({tableFrom("k,v\n" + one), tableFrom("k,v\n" + other)}, {});
        QVERIFY_CONTAINS(stacked ? plainRows(*stacked) : stacked.error().message, outcome);
    }

    void readsByAColumnsName()
    {
        QCOMPARE(
            plainRows(tableFrom(
                "length,hours,start,born,2023,2024\n03:45,7:30,9:00,25/11/38,,1\n04:10,8:00,8:30,17/03/66,,5\n")),
            u"225,27000,09:00:00,1938-11-25,,1|250,28800,08:30:00,1966-03-17,,5");
        QVERIFY(tableFrom("k,2023,2024\na,,1.5\nb,,5\n").columns[1].isNumber());
        QCOMPARE(tableFrom("Plan (in thousands of dollars)\nk,v\na,1\nb,5\n").columns[1].meaning.scale, 1000);
    }
};

ROWAN_TEST_MAIN(TextImportTest)
#include "text_import_test.moc"
