#include "tables/receipt_warnings.h"
#include "tests/support/basics/test_main.h"
#include "tests/support/tables/tables.h"

class ReportLayoutTest : public QObject
{
    Q_OBJECT

private slots:
    void tidies_data()
    {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QString>("rows");
        QTest::addColumn<QString>("summary");
        const auto row = [](const char *name, const char *file, const char *rows, const char *summary) {
            QTest::newRow(name) << QByteArray(file) << QString::fromUtf8(rows) << QString::fromUtf8(summary);
        };
        row("a statement",
            "k,v\nIncome\nSales,900\nFees,100\nTotal Income,1000\nCosts\nRent,20\n  Gas,70\n  Water,30\nTotal Rent,120\nAds,80\nTotal Costs,200\nNet Income,800\nNet margin,80%\n",
            "Sales,900,Income,|Fees,100,Income,|Rent,20,Costs,Rent|Gas,70,Costs,Rent|Water,30,Costs,Rent|Ads,80,Costs,",
            "Total Income,1000,Income,,total|Total Rent,120,Costs,Rent,total|Total Costs,200,Costs,,total|Net Income,800,,,result|Net margin,80,,,percentage");
        row("results with no totals",
            "k,v\nRevenue,1000\nGoods,300\nGross profit,700\nWages,250\nRent,120\nNet profit,330\n",
            "Revenue,1000|Goods,300|Wages,250|Rent,120", "Gross profit,700,result|Net profit,330,result");
        row("total as a category",
            "y,sex,v\n2020,Total,31\n2021,Total,47\n2020,M,14\n2021,M,22\n2020,F,17\n2021,F,25\n",
            "2020,M,14|2021,M,22|2020,F,17|2021,F,25", "2020,Total,31,total|2021,Total,47,total");
        row("a line for each year",
            "area,y,v\nWest,2020,307\n,2021,419\n  Ash,2020,101\n,2021,207\n  Elm,2020,206\n,2021,212\nEast,2020,55\n,2021,66\n  Oak,2020,24\n,2021,31\n  Yew,2020,31\n,2021,35\n",
            "Ash,2020,101,West|Ash,2021,207,West|Elm,2020,206,West|Elm,2021,212,West|Oak,2020,24,East|Oak,2021,31,East|Yew,2020,31,East|Yew,2021,35,East",
            "West,2020,307,West,total|West,2021,419,West,total|East,2020,55,East,total|East,2021,66,East,total");
        row("a label beside its total",
            "town,age,v\nAsh,All ages,131\n,young,57\n,old,74\nElm,All ages,212\n,young,109\n,old,103\n",
            "Ash,young,57|Ash,old,74|Elm,young,109|Elm,old,103",
            "Ash,All ages,131,total|Elm,All ages,212,total");
        row("means among numbered rows", "k,n,v\na,1,2\n,2,7\n,3,3\n,Mean,4\nb,1,5\n,2,9\n,3,4\n,Mean,6\n",
            "a,1,2|a,2,7|a,3,3|b,1,5|b,2,9|b,3,4", "a,Mean,4,statistic|b,Mean,6,statistic");
        row("quarters among months", "m,v\nJan,264\nFeb,475\nMar,407\nQ1,1146\nApr,146\nQ2,146\n",
            "Jan,264,Q1|Feb,475,Q1|Mar,407,Q1|Apr,146,Q2", "Q1,1146,Q1,total|Q2,146,Q2,total");
        row("a difference by chance",
            "k,v\na,5\nb,4\nSubtotal,9\nc,1\nd,2\nSubtotal,3\ne,6\nf,1\nSubtotal,7\n",
            "a,5|b,4|c,1|d,2|e,6|f,1", "Subtotal,9,total|Subtotal,3,total|Subtotal,7,total");
        row("of which", "k,v\nFood,50\nof which bread,8\nFuel,30\nTotal,80\n", "Food,50|Fuel,30",
            "of which bread,8,part of a row|Total,80,total");
        row("a mean", "k,v\na,1\nb,8\nc,3\nAverage,4\n", "a,1|b,8|c,3", "Average,4,statistic");
        row("a rating called Average", "k,v\nPoor,2\nAverage,4\nGood,6\n", "Poor,2|Average,4|Good,6", "");
        row("Max ties", "k,v\nAnn,5\nBo,9\nMax,9\n", "Ann,5|Bo,9|Max,9", "");
        row("a ticket", "k,v\nDay,5\nWeek,10\nAll access,15\n", "Day,5|Week,10|All access,15", "");
        row("a coincidence", "k,v\nAnn,500\nBo,700\nCy,800\nDan,2000\n", "Ann,500|Bo,700|Cy,800|Dan,2000",
            "");
        row("a company among the parts", "k,v\nShell,316\nTotal,218\nEni,93\nGrand total,627\n",
            "Shell,316|Total,218|Eni,93", "Grand total,627,total");
        row("a journal",
            "d,k,v\n2024-01-05,Bank,1037\n2024-01-05,Sales,614\n2024-01-05,Tax,423\n2024-01-06,Bank,2311\n2024-01-06,Sales,1804\n2024-01-06,Tax,507\n",
            "2024-01-05,Bank,1037|2024-01-05,Sales,614|2024-01-05,Tax,423|2024-01-06,Bank,2311|2024-01-06,Sales,1804|2024-01-06,Tax,507",
            "");
        row("gaps that are no groups", "team,k,v\nRed,a,1\n,b,5\nRed,c,2\n,d,9\n",
            "Red,a,1|,b,5|Red,c,2|,d,9", "");
        row("a missing figure is no heading", "k,v\nAsh,\nElm,5\nOak,\nYew,7\n", "Ash,|Elm,5|Oak,|Yew,7", "");
        row("a wrapped description", "d,k,v\n2024-01-05,Card,4\n,Shop 1,\n2024-01-06,Cash,9\n",
            "2024-01-05,Card Shop 1,4|2024-01-06,Cash,9", "");
        row("rows about the columns",
            ",Rome,Oslo\nUnit,kg,kg\nFrequency,Month,Month\nSeries ID,A1,A2\n2024-01-01,1,2\n2024-02-01,5,9\n2024-03-01,3,4\n2024-04-01,7,6\n",
            "2024-01-01,1,2|2024-02-01,5,9|2024-03-01,3,4|2024-04-01,7,6", "");
        row("groups among countries", "country,v\nChad,5\nWorld,7\nSouth Africa,9\nEuro area,8\n",
            "Chad,5,false|World,7,true|South Africa,9,false|Euro area,8,true", "");
        row("lined-up columns",
            "City           People   Area\nNew York    8,300,000   78.5\nSão Paulo  11,400,000\nOslo          700,000   45.4\n",
            "New York,8300000,78.5|São Paulo,11400000,|Oslo,700000,45.4", "");
    }
    void tidies()
    {
        QFETCH(QByteArray, file);
        const Tables tables = *openFile(writeFile(u"t.csv"_s, file));
        QTEST(plainRows(tables[0]), "rows");
        QTEST(plainRows(tables.value(1)), "summary");
    }

    void givesBothFiguresOfATotalThatIsOff()
    {
        const Table off = tableFrom("k,cost\nRent,\na,$10.00\nb,$55.50\nTotal for Rent,$75.50\n");
        QCOMPARE(off.rowCount, 2);
        QVERIFY_CONTAINS(receiptWarnings(off, false).first(),
                         u"it says $75.50 for “cost”, and its parts come to $65.50");
        const Table company = tableFrom("k,v\nShell,316\nEni,93\nTotal,218\n");
        QCOMPARE(company.rowCount, 3);
        QVERIFY_CONTAINS(receiptWarnings(company, false).first(), u"stays a row");
    }

    void findsTotalsAtBothEndsOfALongTable()
    {
        const QByteArray rows = "a,1\nb,3\n"_ba.repeated(100'000);
        QCOMPARE(tableFrom("k,v\nTotal,400000\n" + rows).rowCount, 200'000);
        QCOMPARE(tableFrom("k,v\n" + rows + "Average,2\n").rowCount, 200'000);
        const Tables tooLong =
            *openFile(writeFile(u"t.csv"_s, QByteArray("k,v\n" + rows.repeated(45) + "Total,18000000\n")));
        QCOMPARE(tooLong[0].rowCount, 9'000'000);
        QCOMPARE(plainRows(tooLong[1]), u"Total,18000000,total");
    }

    void leavesAReportAloneWhenAsked()
    {
        QCOMPARE(plainRows(openFile(writeFile(u"t.csv"_s, "r,k,v\nN,a,1\n,b,5\nN Total,,6\n"), {},
                                    {.keepAllRows = true})
                               ->first()),
                 u"N,a,1|,b,5|N Total,,6");
    }

    void splitsTablesSideBySide()
    {
        const Tables tables =
            *openFile(writeFile(u"t.csv"_s, "k,v,,fruit,kg\na,1,,fig,3\nb,5,,plum,4\n,,,pear,9\n"));
        QCOMPARE(plainRows(tables[0]), u"a,1|b,5");
        QCOMPARE(plainRows(tables[1]), u"fig,3|plum,4|pear,9");
        QCOMPARE(openFile(writeFile(u"t.csv"_s, "k,v,,town,n\na,1,,Ash,3\nb,5,,Elm,4\n"))->size(), 1);
    }

    void turnsPeriodsIntoRows()
    {
        const auto turned = [](const char *file) {
            return openFile(writeFile(u"t.csv"_s, file), {.longForm = true})->first();
        };
        const Table years = turned("k,2022,2023,2024,Total\na,1.5 b,,2,3.5\nb,5,,9,14\n");
        QCOMPARE(namesOf(years.columns).join(u'|'), u"k|year|value|value flag");
        QCOMPARE(plainRows(years), u"a,2022,1.5,b|a,2024,2,|b,2022,5,|b,2024,9,");
        QCOMPARE(plainRows(turned("k,Men 2020,Men 2021,Women 2020,Women 2021\na,1,2,3,9\n")),
                 u"a,2020,1,3|a,2021,2,9");
        QCOMPARE(plainRows(turned("k,Jan 2024,Feb 2024\na,1,5\nb,2,9\n")),
                 u"a,2024-01-01,1|a,2024-02-01,5|b,2024-01-01,2|b,2024-02-01,9");
    }
};

ROWAN_TEST_MAIN(ReportLayoutTest)
#include "report_layout_test.moc"
