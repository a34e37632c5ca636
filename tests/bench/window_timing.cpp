// Times the real window for bench.py, which names a function and gives the file in ROWAN_FILE.

#include "store/store.h"
#include "tests/support/basics/test_main.h"
#include "tests/support/window/driver.h"
#include "ui/charts/chart_view.h"
#include "ui/chat/card_list.h"
#include "ui/table/table_grid.h"

class WindowTiming : public QObject
{
    Q_OBJECT

    QTimer m_ticks;
    QElapsedTimer m_sinceTick;
    qint64 m_longestStall = 0;

    static void report(const QString &what, qint64 taken, qint64 stall)
    {
        qInfo("TIMED %s\t%lld\t%lld", qPrintable(what), taken, stall);
    }

    void time(const QString &what, const std::function<void()> &start, const std::function<bool()> &done)
    {
        QElapsedTimer clock;
        clock.start();
        m_sinceTick.start();
        m_longestStall = 0;
        start();
        while (!done() && clock.elapsed() < 200'000)
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QVERIFY2(done(), qPrintable(what));
        report(what, clock.elapsed(), std::max(m_longestStall, m_sinceTick.elapsed()));
    }

    void timeViews(TableGrid &grid, const std::function<bool(int)> &shows)
    {
        const int middle = grid.model()->rowCount() / 2;
        time(
            u"Jump to the middle"_s, [&] { grid.scrollTo(grid.model()->index(middle, 0)); },
            [&] { return shows(middle); });
        for (const auto &[what, view] :
             {std::pair{u"Sort by a number"_s, RowView{.sortColumn = 6}},
              {u"Sort by text"_s, RowView{.sortColumn = 4}},
              {u"Filter"_s, RowView{.filters = {{5, {ColumnFilter::Test::AtMost, 10}}}}},
              {u"Find"_s, RowView{.search = u"c49"_s}}}) {
            const RowNumbers before = grid.rows().rows();
            time(
                what + u": first page"_s, [&] { grid.rows().setView(view); },
                [&] { return grid.rows().rows() != before && shows(0); });
            time(what + u": then every row"_s, [] {}, [&] { return !grid.rows().isSearching(); });
            time(what + u": then a jump"_s, [] {}, [&] { return shows(grid.model()->rowCount() / 2); });
        }
    }

private slots:
    void initTestCase()
    {
        connect(&m_ticks, &QTimer::timeout, this,
                [this] { m_longestStall = std::max(m_longestStall, m_sinceTick.restart()); });
        m_sinceTick.start();
        m_ticks.start(2);
    }

    void table()
    {
        Driver ui;
        report(u"Launch"_s, QDateTime::currentMSecsSinceEpoch() - qgetenv("ROWAN_LAUNCHED").toLongLong(), 0);
        Chat &chat = ui.window.chat();
        TableGrid *grid = nullptr;
        const auto shows = [&](int row) {
            grid = grid ? grid : ui.visible<TableGrid>(u"grid"_s);
            return grid && grid->model()->index(row, 0).data().isValid();
        };
        time(
            u"Drop to first rows"_s, [&] { ui.drop(qEnvironmentVariable("ROWAN_FILE")); },
            [&] { return shows(0); });
        time(u"The rest of the import"_s, [] {}, [&] { return !ui.window.workspace().isBusy() && shows(0); });
        QVERIFY(QTest::qWaitFor([] { return Jobs::sharedPool()->activeThreadCount() == 0; }, 200'000));
        timeViews(*grid, shows);
        time(
            u"Group-by to its card"_s,
            [&] { chat.runSql(u"SELECT region, sum(units * price) AS revenue FROM t GROUP BY 1"_s); },
            [&] { return !chat.shown(chat.answers().last().id).outcome.parts.isEmpty(); });
        time(u"Its checks, and saving"_s, [] {}, [&] { return !chat.isBusy(); });
        for (const auto &[name, type] :
             {std::pair{u"line"_s, ChartType::Line}, {u"scatter"_s, ChartType::Scatter}}) {
            const Step step{.parts = {{.code = u"SELECT id, price FROM t LIMIT 1000000"_s,
                                       .charts = {{type, u"id"_s, {u"price"_s}}}}}};
            ChartView *chart = nullptr;
            time(
                u"Query to a %1 of up to 1M points"_s.arg(name), [&] { chat.run(u"Points"_s, step); },
                [&] {
                    chart = ui.visible<ChartView>();
                    return chart && chart->spec().type == type && chart->data() && !chart->grab().isNull();
                });
            time(
                u"Zoom the %1"_s.arg(name), [&] { QTest::keyClick(chart, Qt::Key_Plus); },
                [&] { return !chart->grab().isNull(); });
            ui.finished();
        }
    }

    void longChat()
    {
        constexpr int answers = 500;
        std::optional<Driver> ui(std::in_place);
        ui->drop(writeFile(u"t.csv"_s, resourceText(u"samples/sales.csv"_s).toUtf8()));
        QList<Question> requests;
        for (int index = 0; index < answers; ++index) {
            const QString code =
                u"SELECT %1, sum(revenue) AS total FROM t WHERE price > %2 GROUP BY 1 ORDER BY 2 DESC"_s.arg(
                    index % 2 == 0 ? u"product"_s : u"date_trunc('month', date) AS month"_s,
                    QString::number(index / 10));
            requests.append({.kind = Question::Kind::Run,
                             .text = u"Question %1"_s.arg(index),
                             .step = {.parts = {{.code = code}}},
                             .standsAlone = true});
        }
        time(
            u"Run 500 queries as a list"_s, [&] { ui->window.chat().append(requests); },
            [&] { return !ui->window.chat().isBusy(); });
        ui->window.close();
        ui.emplace();
        awaitStoreWrites();
        time(
            u"Open that chat, to its last chart"_s, [&] { ui->window.resume(); },
            [&] {
                const auto *chart = ui->visible<ChartView>();
                return ui->window.chat().answers().size() == answers && chart && chart->data();
            });
        QScrollBar *bar = ui->find<CardList>().verticalScrollBar();
        QTimer frames;
        int steps = 0;
        connect(&frames, &QTimer::timeout, this,
                [&] { bar->setValue(bar->value() - (++steps % 50 == 0 ? 20'000 : 100)); });
        time(u"Scroll it for 300 frames of 16 ms"_s, [&] { frames.start(16); }, [&] { return steps >= 300; });
    }
};

ROWAN_TEST_MAIN(WindowTiming)
#include "window_timing.moc"
