#include "base/paths.h"
#include "chart/atlas.h"
#include "chart/fit.h"
#include "tests/support/basics/test_main.h"
#include "tests/support/server/scripted_server.h"
#include "ui/charts/chart_view.h"
#include "ui/charts/widget_renderer.h"

#include <QBuffer>
#include <QSettings>
#include <QSignalSpy>

namespace {
Table resultOf(const QString &sql)
{
    const Result<Table> table = materialize(sql, {}, {});
    if (!table)
        qFatal("%s", qPrintable(table.error().message));
    return *table;
}

ChartData chartOf(const Table &table, const ChartSpec &spec)
{
    const auto chart = loadChart(table, completeChart(spec, *readRows(table, 0, 1000)).value(), {}, {});
    if (!chart)
        qFatal("%s", qPrintable(chart.error().message));
    return *chart;
}

/// Rows that every type of chart can show.
QString shaped(const QString &label, const QString &value, int count)
{
    return u"SELECT %1 AS label, ['p', 'q'][i % 2 + 1] AS side, (%2)::DOUBLE AS value, i % 90 - 60.5 AS lon, i % 40 - 20.5 AS lat FROM range(%3) r(i)"_s
        .arg(label, value, QString::number(count));
}
} // namespace

class ChartTest : public QObject
{
    Q_OBJECT

private slots:
    void picksAFittingChart_data()
    {
        QTest::addColumn<QString>("select");
        QTest::addColumn<QString>("wanted");
        QTest::addColumn<QString>("chart");
        const auto row = [](const char *select, const char *wanted, const char *chart) {
            QTest::addRow("%s %s", select, wanted)
                << QString::fromUtf8(select) << QString::fromUtf8(wanted) << QString::fromUtf8(chart);
        };
        row("sum(i)::BIGINT AS n", R"({"type":"pie"})", "");
        row("'r' || i AS r, i AS n", "", R"({"type":"bar","x":"r","y":["n"]})");
        row("'r' || i AS r, i AS n", R"({"type":"bar","x":"n","y":["R"]})",
            R"({"type":"bar","x":"r","y":["n"]})");
        row("'r' || i AS r, i - 5 AS n", R"({"type":"pie","x":"r","y":"n"})",
            R"({"type":"bar","x":"r","y":["n"]})");
        row("DATE '2024-01-01' + (i // 2)::INT AS d, 'r' || i % 2 AS r, i AS n", R"({"type":"map"})",
            R"({"type":"line","x":"d","y":["n"],"series":"r"})");
        row("i / 7 AS a, i * i AS b", "", R"({"type":"scatter","x":"a","y":["b"]})");
        row("i / 7 AS latitude, i AS longitude", R"({"type":"map","x":"latitude","y":["longitude"]})",
            R"({"type":"map","x":"longitude","y":["latitude"]})");
        row("i AS n", "", R"({"type":"histogram","x":"n","y":[]})");
    }
    void picksAFittingChart()
    {
        QFETCH(QString, select);
        QFETCH(QString, wanted);
        const Table table = resultOf(u"SELECT %1 FROM range(24) r(i)"_s.arg(select));
        const auto spec = chartFromJson(parseJson(wanted.toUtf8()));
        const auto charts =
            fitCharts(spec ? QList{*spec} : QList<ChartSpec>(), *readRows(table, 0, 99), table.rowCount);
        QTEST(charts.isEmpty() ? QString() : QString::fromUtf8(toBytes(chartToJson(charts[0]))), "chart");
    }

    void sumsOnlyWhatAddsUpIntoOther()
    {
        const Table table = resultOf(u"SELECT 'c' || i AS c, 100 - i AS n FROM range(30) r(i)"_s);
        QCOMPARE(chartOf(table, {.additive = {u"n"_s}}).series[0].points.last().y, 836);
        const ChartData means = chartOf(table, {});
        QCOMPARE(means.series[0].points.last().y, 76);
        QCOMPARE(means.notes, QStringList{u"“Other” is the mean of 11 more."_s});
    }

    void keepsPeaksWhenReducing()
    {
        const Table table =
            resultOf(u"SELECT i AS x, if(i = 123457, 50, sin(i)) AS y FROM range(300000) r(i)"_s);
        for (const ChartType type : {ChartType::Line, ChartType::Scatter}) {
            const ChartData chart = chartOf(table, {.type = type, .x = u"x"_s});
            QVERIFY(chart.series[0].points.size() < 30'000 && chart.notes[0].startsWith(u"Reduced"));
            QCOMPARE(std::ranges::max(chart.series[0].points, {}, &ChartData::Point::y).row, 123457);
            QCOMPARE(loadChart(table, chart.spec, QRectF(100, -9, 49, 99), {})->series[0].points.size(), 50);
        }
    }

    void leavesGapsAndComputesBoxes()
    {
        const ChartData line = chartOf(
            resultOf(u"SELECT make_date(2024, i, 1) AS m, i AS n FROM range(1, 13) r(i) WHERE i <> 6"_s),
            {.type = ChartType::Line});
        QVERIFY(std::isnan(line.series[0].points[5].y));
        const ChartData box =
            chartOf(resultOf(u"SELECT unnest([1, 2, 3, 4, 100]) AS v"_s), {.type = ChartType::Box});
        QCOMPARE(box.boxes[0].marks, (std::array<double, 5>{1, 2, 3, 4, 4}));
        QCOMPARE(box.series[0].points[0].y, 100);
    }

    void matchesRegions()
    {
        const auto matched = [](const QString &names) {
            QStringList found;
            for (const Region *region : matchRegions(names.split(u'|')))
                found << (region ? region->country : u"-"_s);
            return found.join(u' ');
        };
        QCOMPARE(matched(u"FRA|NO|Cote d'Ivoire|Korea, Rep.|Deutschland|Atlantis"_s),
                 u"FRA NOR CIV KOR DEU -");
        QCOMPARE(matched(u"GA|CA|TX|NY"_s), u"USA USA USA USA");
        QCOMPARE(matched(u"MATO GROSSO DO SUL|Sao Paulo|Amazonas"_s), u"BRA BRA BRA");
    }

    /// Set ROWAN_CHART_SHEETS to a folder to get a contact sheet of each case, to look at.
    void drawsEveryTypeInEveryCase_data()
    {
        QTest::addColumn<QString>("sql");
        const QString countries =
            u"['Brazil', 'Peru', 'Chile', 'Bolivia', 'Atlantis', '<b>x</b>', '東京', 'مصر'][i // 2 % 8 + 1]"_s;
        QTest::newRow("no-rows") << shaped(countries, u"i"_s, 0);
        QTest::newRow("one-row") << shaped(countries, u"7"_s, 1);
        QTest::newRow("negatives") << shaped(countries, u"(i - 6) * 150000"_s, 16);
        QTest::newRow("blanks") << shaped(u"if(i // 2 = 2, NULL, %1)"_s.arg(countries),
                                          u"if(i % 5 = 1, NULL, i / 3)"_s, 16);
        QTest::newRow("many") << shaped(u"'Item ' || i"_s, u"1 + hash(i) % 1000"_s, 500);
        QTest::newRow("long-labels") << shaped(
            u"'A very long label that goes on and on until it ends, no. ' || 100 + i // 2"_s, u"i + 1"_s, 14);
    }
    void drawsEveryTypeInEveryCase()
    {
        QFETCH(QString, sql);
        const Table table = resultOf(sql);
        constexpr QSize cell(480, 330);
        QImage sheet(cell.width() * 4, cell.height() * 5, QImage::Format_RGB32);
        for (int index = 0; index < 20; ++index) {
            const auto type = ChartType(index / 2);
            const theme::Colors &colors = index % 2 == 0 ? theme::light() : theme::dark();
            const bool points = type == ChartType::Scatter || type == ChartType::Map;
            ChartSpec spec{type, points ? u"lon"_s : u"label"_s, {u"value"_s}};
            spec.title = chartTypeNames().at(int(type)) + u" <i>"_s;
            if (type == ChartType::Histogram || type == ChartType::Heatmap || type == ChartType::Map)
                spec = completeChart({.type = type,
                                      .x = type == ChartType::Histogram ? u"value"_s : spec.x,
                                      .color = type == ChartType::Histogram ? QString() : u"value"_s,
                                      .title = spec.title},
                                     *readRows(table, 0, 9))
                           .value_or(spec);
            spec.series = table.rowCount < 20 && int(type) <= int(ChartType::Area) ? u"side"_s : QString();
            spec.stacked = type == ChartType::Area;
            const auto chart = loadChart(table, spec, {}, {});
            QVERIFY_OK(chart);
            QCOMPARE(chart->isEmpty(),
                     table.rowCount == 0 ||
                         (type == ChartType::Regions && (sql.contains(u"Item") || sql.contains(u"long"))));

            const QRect place(QPoint(index % 4 * cell.width(), index / 4 * cell.height()), cell);
            QPainter painter(&sheet);
            painter.fillRect(place, colors.surface);
            const ChartLook look;
            const Figure figure(*chart, look, colors, place.adjusted(14, 12, -14, -12));
            figure.paint(painter);
            QVERIFY(place.contains(figure.plot().area.toRect()));
            QVERIFY(figure.plot().area.width() > cell.width() / 3.0 && figure.plot().view.isValid());
        }
        if (qEnvironmentVariableIsSet("ROWAN_CHART_SHEETS"))
            sheet.save(u"%1/%2.png"_s.arg(qEnvironmentVariable("ROWAN_CHART_SHEETS"),
                                          QString::fromUtf8(QTest::currentDataTag())));
    }

    void putsMarksWhereTheAxesSay()
    {
        const Table table = resultOf(u"SELECT unnest(['a', 'b']) AS k, unnest([10, 40]) AS n"_s);
        for (const auto bars : {ChartSpec::Bars::Vertical, ChartSpec::Bars::Horizontal}) {
            ChartView view(table, {.x = u"k"_s, .y = {u"n"_s}, .bars = bars}, false);
            view.resize(500, 300);
            QVERIFY(waitFor([&view] { return view.data(); }));
            const QImage image = view.grab().toImage();
            const auto isBar = [&](double category, double value) {
                return image.pixelColor(view.figure()->plot().toPixel({category, value}).toPoint()) ==
                       theme::colors().series[0];
            };
            QVERIFY(isBar(0, 0.5) && isBar(0, 9.5) && !isBar(0, 10.5) && isBar(1, 39.5) && !isBar(1, 40.5));
            const QPoint second = view.figure()->plot().toPixel({1, 20}).toPoint();
            QCOMPARE(markAt(view.figure()->plot(), second)->text, u"b\nN: 40");
            QSignalSpy clicks(&view, &ChartView::markClicked);
            QTest::mouseClick(&view, Qt::LeftButton, {}, second);
            QCOMPARE(clicks.at(0).at(0).value<Mark>().row, 1);
        }
    }

    void zoomsTogglesAndResets()
    {
        ChartView view(resultOf(u"SELECT i AS x, sin(i) AS a, cos(i) AS b FROM range(50000) r(i)"_s),
                       {ChartType::Line, u"x"_s, {u"a"_s, u"b"_s}}, false);
        view.resize(600, 300);
        QVERIFY(waitFor([&view] { return view.data(); }));
        QTest::mouseClick(&view, Qt::LeftButton, {}, {8, 8});
        QCOMPARE(view.look().hidden, QSet<int>{0});
        QTest::keyClicks(&view, QString(12, u'+'));
        QVERIFY(waitFor([&view] { return !view.data()->reduced; }));
        QTest::keyClick(&view, Qt::Key_0);
        QVERIFY(!view.look().view && view.data()->reduced);
    }

    void fetchesTilesOnlyWhenAsked()
    {
        ScriptedServer server;
        QSettings(paths::settingsFile(), QSettings::IniFormat)
            .setValue("maps/tiles", server.origin() + u"/{z}/{x}/{y}.png"_s);
        QImage tile(256, 256, QImage::Format_RGB32);
        tile.fill(Qt::green);
        QBuffer png;
        tile.save(&png, "PNG");
        server.script = QList<ScriptedServer::Reply>(30, {png.data()});
        ChartView view(resultOf(u"SELECT -57.0 + i AS lon, -19.0 AS lat FROM range(2) r(i)"_s),
                       {ChartType::Map, u"lon"_s, {u"lat"_s}}, false);
        view.resize(400, 300);
        QVERIFY(waitFor([&view] { return view.data(); }));
        view.grab();
        QTest::qWait(100);
        QVERIFY(server.requests.isEmpty());
        view.setStreetMap(true);
        QVERIFY(waitFor([&view] { return view.grab().toImage().pixelColor(200, 30) == Qt::green; }));
        QVERIFY(server.requests[0].head.contains("Rowan/"));
    }

    void exportsVectorsWithTextAsText()
    {
        const ChartData chart = chartOf(resultOf(u"SELECT '<b>' || i AS k, i AS n FROM range(3) r(i)"_s), {});
        const QString svg = scratchPath(u"c.svg"_s);
        const QString pdf = scratchPath(u"c.pdf"_s);
        QVERIFY_OK(WidgetRenderer().save(chart, svg, {}, 1));
        QVERIFY_OK(WidgetRenderer().save(chart, pdf, {}, 1));
        QVERIFY(contentOf(svg).contains("&lt;b&gt;1") && !contentOf(svg).contains("<image"));
        QVERIFY(contentOf(pdf).startsWith("%PDF") && !contentOf(pdf).contains("/Subtype /Image"));
        QCOMPARE(WidgetRenderer().image(chart, 3).width(), 2400);
    }
};

ROWAN_TEST_MAIN(ChartTest)
#include "chart_test.moc"
