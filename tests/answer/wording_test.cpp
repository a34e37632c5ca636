#include "agent/small_model.h"
#include "answer/figures.h"
#include "base/format.h"
#include "chat/typed_sql.h"
#include "llm/event_stream.h"
#include "tests/support/basics/test_main.h"

class WordingTest : public QObject
{
    Q_OBJECT

private slots:
    void asksForNoFieldOfTwoTypes()
    {
        const QByteArray schema = toBytes(stepSchema({.python = true}));
        QVERIFY(!schema.contains("\"type\":[") && !schema.contains("anyOf"));
        const Result<Step> step =
            parseStep(QString::fromUtf8(toBytes({{"action", "answer"},
                                                 {"code", "FROM t"},
                                                 {"text", ""},
                                                 {"parts", Json::array()},
                                                 {"charts", Json::array({Json{{"type", "bar"},
                                                                              {"x", ""},
                                                                              {"y", Json::array()},
                                                                              {"series", ""},
                                                                              {"stacked", false}}})}})));
        QCOMPARE(step->parts, (QList<StepPart>{{.code = u"FROM t"_s, .charts = {{.type = ChartType::Bar}}}}));
    }

    void parsesWhatModelsSend_data()
    {
        QTest::addColumn<QString>("reply");
        const QString step = uR"({"action":"answer","code":"SELECT 1","text":null,"charts":null})"_s;
        QTest::newRow("plain") << step;
        QTest::newRow("fenced") << u"Sure {thing}!\n```json\n%1\n```\nDone."_s.arg(step);
        QTest::newRow("thinking") << u"<think>{\"action\":\"accept\"}</think>"_s + step;
        QTest::newRow("thinking with no opener") << u"hmm</think>"_s + step;
        QTest::newRow("raw line break") << u"{\"code\": \"SELECT 1\n\"}"_s;
        QTest::newRow("fence in the code") << uR"({"code": "```sql\nSELECT 1\n```"})"_s;
        QTest::newRow("bare block") << u"Try this:\n```sql\nSELECT 1\n```"_s;
    }
    void parsesWhatModelsSend()
    {
        QFETCH(QString, reply);
        const auto step = parseStep(reply);
        QVERIFY_OK(step);
        QCOMPARE(step->action, Step::Action::Answer);
        QCOMPARE(step->parts, QList<StepPart>{{.code = u"SELECT 1"_s}});
    }

    void turnsDownNonsense()
    {
        for (const QString &reply : {u"The total is 42."_s, u"{\"action\":\"answer\",\"code\":\"SEL"_s,
                                     u"{\"action\":\"answer\"}"_s, QString(), QString(50'000, u'{')})
            QVERIFY2(!parseStep(reply), qPrintable(reply));
        QCOMPARE(parseStep(u"```python\nresult = 1\n```"_s)->parts[0].language, Language::Python);
        QCOMPARE(draftCode(uR"({"action":"answer","code":"SELECT \"a\", \)"_s), u"SELECT \"a\", ");
    }

    void fillsSlots_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("filled");
        const auto row = [](const char *text, const char *filled) {
            QTest::newRow(text) << QString::fromUtf8(text) << QString::fromUtf8(filled);
        };
        row("{region} {region[1]} {REGION[-1]} {row_count}", "West {x} {x} 2");
        row("{revenue} {revenue:,.0f} ${revenue:,.2f}", "$14,210.50 $14,211 $14,210.50");
        row("{\"the share\":.1%} {\"the share\"[1]:.2f} {\"the share\"}", "30.0% 0.00004 0.3");
        row("{rate} {rate:.1%}", "12.5% 12.5%");
        row("{year} {year:,} {month}", "2024 2024 Mar 2024");
        row("{region[*]}; {revenue[1]}", "West and {x}; (blank)");
        row("{nothing}", "");
        row("{region[2]}", "");
        row("{revenue[0] - revenue[1]}", "");
    }
    void fillsSlots()
    {
        QFETCH(QString, text);
        const Frame rows{{{u"region"_s},
                          {u"revenue"_s, ColumnType::Decimal, Meaning::ofUnit(u"$"_s)},
                          {u"the share"_s, ColumnType::Decimal},
                          {u"rate"_s, ColumnType::Decimal, Meaning::ofUnit(u"%"_s)},
                          {u"year"_s, ColumnType::Integer},
                          {u"month"_s, ColumnType::Date}},
                         {{u"West"_s, 14210.5, 0.1 + 0.2, 12.5, 2024LL, QDate(2024, 3, 1)},
                          {u"{x}"_s, {}, 0.00004, 1.0, 2025LL, QDate(2024, 4, 1)}}};
        QTEST(fillSlots(text, {rows, {}, 2}).value_or(FilledText()).plain(), "filled");
    }

    void keepsTheRuleOnFigures_data()
    {
        QTest::addColumn<QString>("prose");
        QTest::addColumn<QString>("violations");
        const auto row = [](const char *prose, const char *violations) {
            QTest::newRow(QByteArray(prose).simplified().constData())
                << QString::fromUtf8(prose) << QString::fromUtf8(violations);
        };
        row("The top five in 2024 with over 1,000 units, at the 95% level, by item_42.", "");
        row("It came to 14,210.50, or 42.", "14,210.50|42");
        row("About three million, or 5k, or ٧.", "three|million|5k|٧");
        row("Sales rose, and the gap is significant.", "rose|is significant");
        row("1. First\n2. Second", "");
    }
    void keepsTheRuleOnFigures()
    {
        QFETCH(QString, prose);
        FigureRule rule;
        rule.allowQuestion(u"Top 5 in 2024? Did sales rise?"_s);
        rule.allowNames({u"item_42"_s});
        rule.allowNumber(1000);
        rule.allowNumber(0.05);
        QTEST(rule.violations(prose).join(u'|'), "violations");
    }

    void formatsNumbers()
    {
        QCOMPARE(formatNumber(1234567.891), u"1,234,567.89");
        QCOMPARE(formatNumber(0.000123456), u"0.000123");
        QCOMPARE(formatNumber(2.0000000000000004), u"2");
        QCOMPARE(formatCompact(1'200'000), u"1.2M");
    }

    void splitsEventsAtAnyByte()
    {
        const QByteArray stream = ": hi\r\n\r\ndata: a\r\ndata:b\r\n\r\nevent: x\ndata: c";
        for (qsizetype cut = 0; cut < stream.size(); ++cut) {
            EventStream events;
            QByteArrayList seen = events.feed(stream.left(cut));
            seen += events.feed(stream.mid(cut));
            QCOMPARE(seen + events.finish(), (QByteArrayList{"a\nb", "c"}));
        }
    }

    void tellsSqlFromQuestions()
    {
        const Tables tables{{.name = u"sales"_s}};
        for (const QString &sql :
             {u"select region from sales"_s, u"SELECT 1"_s, u"-- x\nwith a as (from sales) from a"_s})
            QVERIFY2(looksLikeSql(sql, tables), qPrintable(sql));
        for (const QString &question : {u"Select the best region from sales"_s, u"Summarize sales"_s,
                                        u"From sales, what is the mean?"_s, u"With tax, how much"_s})
            QVERIFY2(!looksLikeSql(question, tables), qPrintable(question));
    }

    void knowsSmallModels()
    {
        using small::isSmallModel;
        QVERIFY(isSmallModel(u"/models/SmolLM2-1.7B-Instruct.gguf"_s) && isSmallModel(u"SmolLM2-135M"_s));
        QVERIFY(!isSmallModel(u"qwen3-30b-a3b"_s) && !isSmallModel(u"gpt-6-luna"_s));
    }

    void mendsASmallModelsSlips()
    {
        const Tables tables{
            {.name = u"t"_s, .columns = {{u"2008 status"_s}, {u"a"_s}, {u"a b"_s}, {u"is null"_s}}}};
        QCOMPARE(small::mended(
                     {.code = u"SELECT 2008 Status, `x y`, a b, '2008 status `q`' FROM t WHERE a IS NULL"_s},
                     tables),
                 u"SELECT \"2008 Status\", \"x y\", a b, '2008 status `q`' FROM t WHERE a IS NULL");
        QCOMPARE(small::mended({Language::Python, u"data = pd.read_csv('t.csv')\nresult = data"_s}, tables),
                 u"data = t\nresult = data");
    }
};

ROWAN_TEST_MAIN(WordingTest)
#include "wording_test.moc"
