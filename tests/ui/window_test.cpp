#include "base/paths.h"
#include "tests/support/basics/test_main.h"
#include "tests/support/chat/test_chat.h"
#include "tests/support/server/scripted_server.h"
#include "tests/support/window/driver.h"
#include "ui/charts/chart_view.h"
#include "ui/settings/sharing_picker.h"
#include "ui/table/table_grid.h"

#include <QAbstractItemModelTester>
#include <QClipboard>
#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QRadioButton>
#include <QTextBrowser>

namespace {
const QByteArray sales = "region,units\nNorth,3\nSouth,12\nNorth,4\n";
const QString ranking = u"SELECT region, sum(units) AS total FROM sales GROUP BY 1 ORDER BY 2 DESC"_s;
} // namespace

class WindowTest : public QObject
{
    Q_OBJECT

    std::optional<ScriptedServer> m_server;
    std::optional<Driver> m_ui;

    TableGrid &grid() { return m_ui->find<TableGrid>(u"grid"_s); }
    QString cell(int row, int column) { return grid().model()->index(row, column).data().toString(); }
    QString answerText() { return m_ui->find<QTextBrowser>(u"answerText"_s).toPlainText(); }
    void clickHeader(int column)
    {
        QTest::mouseClick(grid().columnHeader().viewport(), Qt::LeftButton, {},
                          {grid().columnViewportPosition(column) + 30, 12});
    }

    void start(const QByteArray &file = sales, bool connected = true)
    {
        if (connected)
            qputenv("OPENAI_BASE_URL", m_server->baseUrl().toUtf8());
        m_ui.emplace();
        m_ui->drop(writeFile(u"sales.csv"_s, file));
        grid();
    }

private slots:
    void init() { m_server.emplace(); }
    void cleanup()
    {
        m_ui.reset();
        qunsetenv("OPENAI_BASE_URL");
        QFile::remove(paths::settingsFile());
    }

    void dropsAsksAndExports()
    {
        start();
        QTRY_COMPARE(cell(1, 1), u"12");
        m_server->answers(ranking, u"{region} leads with {total}."_s);
        m_server->accepts();
        m_ui->send(u"Who leads?"_s);
        QCOMPARE(warningsOf(m_ui->finished()), QString());
        QCOMPARE(answerText(), u"South leads with 12.");
        QTRY_VERIFY(m_ui->find<ChartView>().data());

        m_ui->click(u"copy"_s);
        QTRY_COMPARE(QApplication::clipboard()->text(), u"South leads with 12.");
        const QString png = scratchPath(u"chart.png"_s);
        m_ui->choose(u"export"_s, u"Save Chart…"_s);
        m_ui->saveAs(png);
        QCOMPARE(QImage(png).width(), 1600);
        const QString csv = scratchPath(u"result.csv"_s);
        m_ui->choose(u"export"_s, u"Save Table…"_s);
        m_ui->saveAs(csv);
        QTRY_COMPARE(contentOf(csv), "\xef\xbb\xbfregion,total\nSouth,12\nNorth,7\n");

        m_ui->choose(u"more"_s, u"Show What Was Sent"_s);
        QVERIFY(m_ui->find<QPlainTextEdit>(u"sent"_s).toPlainText().contains(m_server->told(1)));
        m_ui->choose(u"export"_s, u"Keep as a Table"_s);
        m_ui->send(u"SELECT min(total) AS least FROM answer"_s);
        QCOMPARE(m_ui->finished().plainText(), u"Least: 7");
    }

    void stopsAndTriesAgain()
    {
        start();
        m_server->script << ScriptedServer::Reply{.hangs = true};
        m_ui->send(u"Who leads?"_s);
        QTRY_COMPARE(m_server->requests.size(), 1);
        QVERIFY_CONTAINS(m_ui->labels(), u"Writing the code…");
        m_ui->click(u"send"_s);
        QCOMPARE(m_ui->finished().status, Outcome::Status::Stopped);
        m_server->answers(ranking, u"{region}"_s);
        m_server->accepts();
        m_ui->click(u"retry"_s);
        QCOMPARE(m_ui->finished().plainText(), u"South");
    }

    void worksWithNoModelAndKeepsTheQuestion()
    {
        start(sales, false);
        m_ui->click(u"starter"_s);
        QCOMPARE(m_ui->finished().status, Outcome::Status::Answered);
        m_ui->send(u"Who leads?"_s);
        QCOMPARE(m_ui->find<QPlainTextEdit>(u"question"_s).toPlainText(), u"Who leads?");

        m_ui->click(u"connectModel"_s);
        QComboBox &service = m_ui->find<QComboBox>(u"service"_s);
        QTest::keyClick(&service, Qt::Key_End);
        QCOMPARE(service.currentData(), u"compatible"_s);
        QTest::keyClicks(&m_ui->find(u"address"_s), m_server->baseUrl());
        QTest::keyClicks(&m_ui->find(u"key"_s), u"sk-typed"_s);
        const auto preview = [this] { return m_ui->find<QPlainTextEdit>(u"preview"_s).toPlainText(); };
        QTRY_VERIFY(preview().contains(u"units BIGINT"));
        QCOMPARE(m_ui->find<SharingPicker>().sharing(), Sharing::Schema);
        m_ui->find<QRadioButton>().click();
        QTRY_VERIFY(preview().contains(u"3 to 12"));
        m_server->says(u"ready"_s);
        m_ui->click(u"test"_s);
        QTRY_VERIFY(m_ui->labels().contains(u"It answered"));
        m_ui->click(u"save"_s);
        QTRY_VERIFY(!m_ui->visible(u"address"_s));
        m_server->answers(ranking, u"{region}"_s);
        m_server->accepts();
        m_ui->click(u"send"_s);
        QCOMPARE(m_ui->finished().plainText(), u"South");
        QVERIFY(m_server->requests.last().head.contains("Bearer sk-typed"));
        QVERIFY(!contentOf(paths::settingsFile()).contains("sk-typed"));
    }

    void keepsMarkupAsText()
    {
        start("region,units\n<b>*x*</b> [a](http://a.test),3\n");
        m_server->answers(ranking,
                          u"{region} <img src=x> ![i](http://a.test/i.png)[link](http://a.test) **leads**"_s);
        m_server->accepts();
        m_ui->send(u"<i>Who</i>?"_s);
        m_ui->finished();
        QCOMPARE(answerText(), u"<b>*x*</b> [a](http://a.test) <img src=x> link leads");
        QVERIFY(!m_ui->find<QTextBrowser>().toHtml().contains(u"href=\"http"));
    }

    void editsCodeChangesChartsAndTracesRows()
    {
        start();
        m_server->answers(ranking, u"{region} leads with {total}."_s);
        m_server->accepts();
        m_ui->send(u"Who leads?"_s);
        m_ui->finished();
        m_ui->send(u"make it a pie chart"_s);
        QCOMPARE(m_ui->find<ChartView>().spec().type, ChartType::Pie);
        m_ui->click(u"slidersChart"_s);
        m_ui->find<QComboBox>(u"chartType"_s).setCurrentIndex(int(ChartType::Line));
        QCOMPARE(m_ui->finished().parts[0].charts[0].type, ChartType::Line);
        QApplication::activePopupWidget()->close();

        m_ui->openTab(u"Code"_s);
        m_ui->find<QPlainTextEdit>(u"code"_s).setPlainText(
            QString(ranking).replace(u"GROUP"_s, u"WHERE units < 9 GROUP"_s));
        m_ui->click(u"run"_s);
        m_ui->finished();
        QCOMPARE(answerText(), u"North leads with 7.");
        QCOMPARE(m_server->requests.size(), 2);
        QTRY_VERIFY(!m_ui->find<QTextBrowser>().anchorAt({10, 10}).isEmpty());
        QTest::mouseClick(m_ui->find<QTextBrowser>().viewport(), Qt::LeftButton, {}, {10, 10});
        QTRY_COMPARE(grid().model()->rowCount(), 2);
        QTRY_COMPARE(cell(1, 1), u"4");
    }

    void sortsFindsCopiesAndAsksAboutTheRest()
    {
        start();
        const QAbstractItemModelTester tester(grid().model());
        clickHeader(1);
        clickHeader(1);
        QTRY_COMPARE(cell(0, 1), u"12");
        QTest::keyClicks(&m_ui->find(u"find"_s), u"nor"_s);
        QTRY_VERIFY(m_ui->labels().contains(u"2 of 3 rows"));
        grid().selectAll();
        QTest::keySequence(&grid(), QKeySequence::Copy);
        QTRY_COMPARE(QApplication::clipboard()->text(), u"region\tunits\nNorth\t4\nNorth\t3");
        m_ui->find<QAbstractButton>(u"subset"_s).click();
        m_ui->send(u"SELECT sum(units) AS total FROM sales"_s);
        QCOMPARE(m_ui->finished().plainText(), u"Total: 7");
    }

    void pagesThroughALargeSortedTable()
    {
        QByteArray file = "region,units\n";
        for (int row = 0; row < 300'000; ++row)
            file += "r," + QByteArray::number(row) + '\n';
        start(file);
        QTRY_COMPARE(grid().model()->rowCount(), 300'000);
        QTRY_COMPARE(cell(299'999, 1), u"299,999");
        grid().sortBy(1, true);
        QTRY_COMPARE(cell(0, 1), u"299,999");
        QTRY_COMPARE(cell(250'000, 1), u"49,999");
        grid().rows().setView({.filters = {{1,
                                            {ColumnFilter::Test::Between,
                                             parseFilterValue(u"1,000"_s, ColumnType::Integer), 1499}}}});
        QTRY_COMPARE(grid().model()->rowCount(), 500);
    }

    void settlesADoubtWithOneClick()
    {
        start("day,units\n03/04/2024,1\nx,y,z\n05/04/2024,7\n06/04/2024,2\n");
        QCOMPARE(m_ui->find<QAbstractButton>(u"firstMeaning"_s).text(), u"3 Apr 2024");
        m_ui->click(u"secondMeaning"_s);
        QTRY_COMPARE(cell(0, 0), u"4 Mar 2024");
        m_ui->click(u"receipt"_s);
        QVERIFY_CONTAINS(m_ui->find<QTableView>(u"readings"_s).model()->index(0, 1).data().toString(),
                         u"month first");
    }

    void turnsYearsIntoRowsWithOneClick()
    {
        start("region,2023,2024\nNorth,1,2\nWest,5,9\n");
        m_ui->click(u"longForm"_s);
        QTRY_COMPARE(grid().model()->rowCount(), 4);
        QTRY_COMPARE(cell(1, 1), u"2024");
        m_ui->click(u"wideForm"_s);
        QTRY_COMPARE(grid().model()->rowCount(), 2);
    }

    void opensPastesAddressesAndStacks()
    {
        start();
        QApplication::clipboard()->setText(u"units\tregion\n5\tEast\n"_s);
        m_ui->window.findChild<QAction *>(u"paste"_s)->trigger();
        m_ui->click(u"stack"_s);
        QTRY_COMPARE(grid().model()->rowCount(), 4);

        ScriptedServer site;
        site.script << ScriptedServer::Reply{"k,v\na,1\n"};
        m_server->says(uR"({"action":"explain","text":"It is not open."})"_s);
        m_ui->send(u"What about %1/more.csv?"_s.arg(site.origin()));
        m_ui->finished();
        QVERIFY(site.requests.isEmpty());
        m_ui->click(u"openAddress"_s);
        QTRY_COMPARE(m_ui->window.workspace().tables().size(), 2);
    }

    void saysWhatIsWrongWithAFile()
    {
        m_ui.emplace();
        m_ui->drop(writeFile(u"none.csv"_s, ""));
        QTRY_VERIFY(m_ui->labels().contains(u"Could not open none.csv. It is empty."));
        m_ui->click(u"sample"_s);
        QTRY_COMPARE(cell(0, 0), u"1 Jan 2025");
    }

    void showsTheRowsOfAHistogramBar()
    {
        start();
        m_server->answers(u"SELECT units FROM sales"_s, {},
                          {{"charts", Json::array({Json{{"type", "histogram"}, {"x", "units"}}})}});
        m_server->accepts();
        m_ui->send(u"Spread?"_s);
        m_ui->finished();
        auto &chart = m_ui->find<ChartView>();
        QTRY_VERIFY(chart.figure());
        QTest::mouseClick(&chart, Qt::LeftButton, {}, chart.figure()->plot().toPixel({1, 0.5}).toPoint());
        QTRY_COMPARE(cell(0, 0), u"4");
        QCOMPARE(grid().model()->rowCount(), 1);
    }

    void showsPythonFigures()
    {
        start();
        m_server->answers(u"sales.plot.bar(x='region')\nresult = sales.units.max()"_s, u"At most {result}."_s,
                          {{"language", "python"}});
        m_server->accepts();
        m_ui->send(u"Plot it"_s);
        QCOMPARE(m_ui->finished().plainText(), u"At most 12.");
        const QString png = scratchPath(u"figure.png"_s);
        m_ui->choose(u"export"_s, u"Save Chart…"_s);
        m_ui->saveAs(png);
        QVERIFY(QImage(png).width() > 1000);
    }
};

ROWAN_TEST_MAIN(WindowTest)
#include "window_test.moc"
