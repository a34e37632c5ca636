// Times the real window on a generated table. Usage: window_timing, with ROWAN_ROWS and ROWAN_COLUMNS to
// change its size.

#include "tests/support/driver.h"
#include "ui/charts/chart_view.h"
#include "ui/table/table_grid.h"

#include <sys/resource.h>

class WindowTiming : public QObject
{
    Q_OBJECT

    QElapsedTimer m_sinceTick;
    qint64 m_longestStall = 0;

    void time(const char *what, const std::function<void()> &start, const std::function<bool()> &done)
    {
        QElapsedTimer clock;
        clock.start();
        m_sinceTick.start();
        m_longestStall = 0;
        start();
        while (!done() && clock.elapsed() < 120'000)
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QVERIFY(done());
        qInfo("%-34s %6lld ms   longest stall %4lld ms", what, clock.elapsed(),
              std::max(m_longestStall, m_sinceTick.elapsed()));
    }

    static QString generate()
    {
        const int rows = qEnvironmentVariable("ROWAN_ROWS", u"8000000"_s).toInt();
        QString columns =
            u"i AS id, DATE '2021-01-01' + (hash(i) % 1400)::INT AS day, ['North', 'South', 'East', 'West'][1 + (hash(i, 1) % 4)::INT] AS region, "
            "'Product ' || hash(i, 2) % 500 AS product, 'C' || hash(i, 3) % 900000 AS customer, 1 + hash(i, 5) % 40 AS units, hash(i, 6) % 100000 / 100 AS price, "
            "TIMESTAMP '2021-01-01' + to_seconds((hash(i, 8) % 120000000)::BIGINT) AS shipped, hash(i, 9) % 2 = 0 AS returned"_s;
        for (int column = 9; column < qEnvironmentVariable("ROWAN_COLUMNS", u"13"_s).toInt(); ++column)
            columns += u", hash(i, %1) % 1000000 / 10000 AS m%1"_s.arg(column);
        const QString path = scratchPath(u"t.csv"_s);
        QProcess::execute(QCoreApplication::applicationDirPath() + u"/rowan"_s,
                          {u"sql"_s, writeFile(u"seed.csv"_s, "a\n1\n"), u"--table"_s, path, u"-e"_s,
                           u"SELECT %1 FROM range(%2) r(i)"_s.arg(columns, QString::number(rows))});
        qInfo("%d rows, %lld MB", rows, QFileInfo(path).size() / 1'000'000);
        return path;
    }

private slots:
    void measure()
    {
        const QString path = generate();
        QTimer ticks;
        connect(&ticks, &QTimer::timeout, this,
                [this] { m_longestStall = std::max(m_longestStall, m_sinceTick.restart()); });
        ticks.start(1);
        Driver ui;
        Chat &chat = ui.window.chat();
        TableGrid *grid = nullptr;
        const auto shows = [&](int row) {
            return (grid = ui.visible<TableGrid>(u"grid"_s)) && grid->model()->index(row, 0).data().isValid();
        };
        time("drop to first rows", [&] { ui.drop(path); }, [&] { return shows(0); });
        time("rest of the import", [] {}, [&] { return !ui.window.workspace().isBusy() && shows(0); });
        QTest::qWait(4000);
        const int middle = grid->model()->rowCount() / 2;
        time(
            "jump to the middle", [&] { grid->scrollTo(grid->model()->index(middle, 0)); },
            [&] { return shows(middle); });
        for (const auto &[what, view] :
             {std::pair{"sort by a number", RowView{.sortColumn = 6}},
              {"sort by text", RowView{.sortColumn = 4}},
              {"filter", RowView{.filters = {{2, {ColumnFilter::Test::Equals, u"East"_s}}}}},
              {"find", RowView{.search = u"t 49"_s}}}) {
            const RowNumbers before = grid->rows().rows();
            time(
                what, [&] { grid->rows().setView(view); },
                [&] { return grid->rows().rows() != before && shows(0); });
            time("  all its rows", [] {}, [&] { return !grid->rows().isSearching(); });
            time("  jump to the middle", [] {}, [&] { return shows(grid->model()->rowCount() / 2); });
        }
        const QString totals = u"SELECT region, sum(units * price) AS revenue FROM t GROUP BY 1"_s;
        time(
            "group-by to its card", [&] { chat.runSql(totals); },
            [&] { return !chat.answers().last().parts.isEmpty(); });
        time("  its checks", [] {}, [&] { return !chat.isBusy(); });
        for (const ChartType type : {ChartType::Line, ChartType::Scatter}) {
            const Step step{.parts = {{.code = u"SELECT id, price FROM t LIMIT 1000000"_s,
                                       .charts = {{type, u"id"_s, {u"price"_s}}}}}};
            time(
                type == ChartType::Line ? "query to a line of 1M points" : "query to a scatter of 1M points",
                [&] { chat.run(u"Points"_s, step); },
                [&] {
                    auto *shown = ui.visible<ChartView>();
                    return shown && shown->spec().type == type && shown->data() && !shown->grab().isNull();
                });
            auto &chart = ui.find<ChartView>();
            time(
                "  one zoom step", [&] { QTest::keyClick(&chart, Qt::Key_Plus); },
                [&] { return !chart.grab().isNull(); });
            ui.finished();
        }

        Desk small({{u"t.csv"_s, resourceText(u"samples/sales.csv"_s).toUtf8()}});
        small.run(u"result = 1"_s, {}, Language::Python);
        QTest::qWait(5000);
        time(
            "Python step on the sample",
            [&] {
                small.chat.run(u"Sum"_s, {.parts = {{Language::Python,
                                                     u"result = t.groupby('region').revenue.sum()"_s}}});
            },
            [&] { return !small.chat.answers().last().parts.isEmpty(); });
        rusage usage{};
        getrusage(RUSAGE_SELF, &usage);
        qInfo("peak memory of the window: %ld MB", usage.ru_maxrss / 1000);
    }
};

ROWAN_TEST_MAIN(WindowTiming)
#include "window_timing.moc"
