#include "platform/files.h"
#include "tests/support/basics/test_main.h"
#include "tests/support/command/command.h"
#include "tests/support/server/scripted_server.h"

class ReplayTest : public QObject
{
    Q_OBJECT

    QString m_chat;
    QString m_january = writeFile(u"january.csv"_s, "Region,units,price\nNorth,3,1.5\nSouth,12,2.5\n");

    QList<Json> replay(const QStringList &more, int code = 0)
    {
        const CommandResult outcome = rowanCommand(QStringList{u"replay"_s, m_chat, u"--json"_s} + more);
        if (outcome.code != code)
            QTest::qFail(qPrintable(outcome.said), __FILE__, __LINE__);
        QList<Json> lines;
        for (const QByteArray &line : outcome.out.trimmed().split('\n'))
            lines << parseJson(line);
        return lines;
    }

    static QString differencesIn(const Json &line)
    {
        QStringList found;
        for (const Json &difference : member(line, "differences"))
            found << (QStringList{textAt(difference, "kind"), textAt(difference, "column")} +
                      textsAt(difference, "now"))
                         .join(u' ');
        return found.join(u"; ");
    }

private slots:
    void initTestCase()
    {
        // It is gone before any replay, so none can call it.
        ScriptedServer server;
        server.answers(u"SELECT region, sum(units) AS n FROM january GROUP BY 1 ORDER BY 2 DESC"_s,
                       u"{region} leads with {n}."_s);
        server.says(QString::fromUtf8(toBytes({{"action", "explain"}, {"text", "Boxes."}})));
        server.answers(u"SELECT max(price * rate) AS top FROM january JOIN rates USING (region)"_s,
                       u"At most {top}."_s);
        const CommandResult outcome = rowanCommand(
            QStringList{u"ask"_s, m_january, writeFile(u"rates.csv"_s, "region,rate\nNorth,2\nSouth,2\n"),
                        u"--base-url"_s, server.baseUrl()} +
            u"--json --no-review -q Who? -q Units? -q Dearest?"_s.split(u' '));
        m_chat = textAt(parseJson(outcome.out.split('\n').at(0)), "chat");
        QVERIFY2(outcome.code == 0, qPrintable(outcome.said));
    }

    void showsOldAndNewWithWhatChanged()
    {
        const QString february = writeFile(
            u"february.csv"_s, "note,REGION ,Units,price\nx,North,30,1.5\ny,South,12,2.5\nz,East,1,1\n");
        const QList<Json> lines = replay({february});
        QCOMPARE(lines.size(), 2);
        QCOMPARE(textAt(lines[0]["before"], "text") + u'|' + textAt(lines[0], "text"),
                 u"South leads with 12.|North leads with 30.");
        QVERIFY(lines[0]["same"] == false && lines[1]["same"] == true &&
                lines[1]["usage"]["prompt_tokens"] == 0);
        QCOMPARE(differencesIn(lines[0]),
                 u"renamed Region REGION; new_categories Region East; renamed units Units; new_column note");
        QVERIFY(toBytes(lines[0]["checks"]).contains("no tie") &&
                toBytes(lines[0]["checks"]).contains("new values: East"));
        QVERIFY_CONTAINS(QString::fromUtf8(rowanCommand({u"replay"_s, m_chat, february}).out).simplified(),
                         u"South leads with 12. North leads with 30.");
    }

    void neverGuessesARename()
    {
        const QString march = writeFile(u"march.csv"_s, "Region,returns,price\nNorth,7,1.5\n");
        const QList<Json> lines = replay({march}, 1);
        QVERIFY(lines[0]["status"] == "failed" && lines[1]["text"] == "At most 3.");
        QCOMPARE(differencesIn(lines[0]), u"perhaps_renamed units returns");
        QCOMPARE(textAt(replay({march, u"--rename"_s, u"units=returns"_s})[0], "text"),
                 u"North leads with 7.");
        QVERIFY_CONTAINS(rowanCommand({u"replay"_s, m_chat, march}).said, u"--rename 'units=returns'");
        QVERIFY_CONTAINS(rowanCommand({u"replay"_s, m_chat, march, u"--rename"_s, u"units=retruns"_s}).said,
                         u"“retruns”, which the new files do not have");
        QCOMPARE(differencesIn(replay({writeFile(u"april.csv"_s, "Region,units\nNorth,many\n")}, 1)[0]),
                 u"retyped units; missing price");
        QVERIFY_CONTAINS(rowanCommand({u"replay"_s, m_chat, writeFile(u"other.csv"_s, "a,b\n1,2\n")}).said,
                         u"No table in that file");
    }

    void knowsTheOldCategoriesOnceTheFileIsReplaced()
    {
        QVERIFY_OK(saveFile(m_january, "Region,units,price\nWest,1,1\n"));
        QCOMPARE(differencesIn(replay({m_january})[0]), u"new_categories Region West");
    }

    void tellsAReportFromItsSummaryRows()
    {
        ScriptedServer server;
        server.answers(u"SELECT sum(v) AS n FROM may_summary"_s, u"{n} in all."_s);
        const CommandResult asked =
            rowanCommand({u"ask"_s, writeFile(u"may.csv"_s, "k,v\na,1\nb,5\nTotal,6\n"), u"--base-url"_s,
                          server.baseUrl(), u"--json"_s, u"--no-review"_s, u"-q"_s, u"Total?"_s});
        const CommandResult replayed =
            rowanCommand({u"replay"_s, textAt(parseJson(asked.out), "chat"),
                          writeFile(u"june.csv"_s, "k,v\na,20\nb,53\nTotal,73\n")});
        QVERIFY2(replayed.out.contains("73 in all."), replayed.out.constData());
        QVERIFY_CONTAINS(replayed.said, u"june summary stands for may_summary");
    }
};

ROWAN_TEST_MAIN(ReplayTest)
#include "replay_test.moc"
