#include "base/paths.h"
#include "chat/router.h"
#include "llm/ledger.h"
#include "store/store.h"
#include "tests/support/basics/test_main.h"
#include "tests/support/chat/test_chat.h"
#include "tests/support/server/scripted_server.h"

#include <QSignalSpy>

namespace {
const QString ranking = u"SELECT region, sum(units) AS total FROM sales GROUP BY 1 ORDER BY 2 DESC"_s;
const QString total = u"SELECT sum(units) AS n FROM sales"_s;
} // namespace

class RevisionsTest : public QObject
{
    Q_OBJECT

    std::optional<ScriptedServer> m_server;
    std::optional<TestChat> m_test;
    Chat &chat() { return m_test->chat; }

    void askWhoLeads()
    {
        m_server->answers(ranking, u"{region} leads."_s);
        m_test->ask(u"Who leads?"_s);
    }

private slots:
    void init()
    {
        m_server.emplace();
        m_test.emplace(
            QMap<QString, QByteArray>{{u"sales.csv"_s, "region,units\nNorth,3\nSouth,12\nNorth,4\n"}});
        m_test->connectTo(m_server->baseUrl());
    }

    void keepsEveryVersionAndBringsOneBack()
    {
        askWhoLeads();
        m_server->answers(total, u"{n} in all."_s);
        chat().askAgain(1);
        QCOMPARE(m_test->last().plainText(), u"19 in all.");
        chat().rerun(1, 0, total + u" WHERE units < 10"_s);
        QCOMPARE(m_test->last().plainText(), u"7 in all.");
        chat().restoreRevision(1, 1);

        m_test->reopen(chat().id());
        const Revisions revisions = chat().answer(1).revisions;
        QCOMPARE(revisions.size(), 3);
        QVERIFY(revisions[1].cause == Revision::Cause::AskedAgain &&
                revisions[2].cause == Revision::Cause::Edited);
        QCOMPARE(rowsOf(revisions[1].outcome.parts[0].result), "[[19]]");
        QCOMPARE(m_test->last().plainText(), u"South leads.");
        m_server->answers(total);
        m_test->ask(u"And all?"_s);
        QVERIFY(m_server->requests.last().body.contains("AS total") &&
                !m_server->requests.last().body.contains("in all"));
    }

    void keepsWhatTheReviewReplaced()
    {
        m_test->connectTo(m_server->baseUrl(), Sharing::Schema, true);
        m_server->answers(u"SELECT count(*) AS n FROM sales"_s, u"{n} units."_s);
        m_server->answers(total, u"{n} units."_s);
        m_test->ask(u"How many units?"_s);
        m_test->reopen(chat().id());
        const Revisions revisions = chat().answer(1).revisions;
        QCOMPARE(revisions.size(), 2);
        QCOMPARE(revisions[0].outcome.plainText(), u"3 units.");
        QVERIFY_CONTAINS(warningsOf(revisions[0].outcome), u"replaced this version");
        QVERIFY(chat().shown(1).provenance.corrected && chat().shown(1).cause == Revision::Cause::Reviewed);
    }

    void keepsTheAnswerIfAskingAgainFails()
    {
        askWhoLeads();
        const QSignalSpy failed(&chat(), &Chat::revisionFailed);
        m_server->script << ScriptedServer::Reply{.status = 404};
        chat().askAgain(1);
        QCOMPARE(chat().shown(1).outcome.plainText(), u"South leads.");
        QCOMPARE(m_test->last().plainText(), u"South leads.");
        QCOMPARE(failed.size(), 1);
        m_test->reopen(chat().id());
        QCOMPARE(rowsOf(m_test->last().parts.value(0).result), "[[\"South\",12],[\"North\",7]]");
    }

    void keepsAChartEditedDuringTheReview()
    {
        m_test->connectTo(m_server->baseUrl(), Sharing::Schema, true);
        m_server->answers(ranking, u"{region} leads."_s);
        m_server->accepts();
        m_server->script.last().delayMilliseconds = 300;
        chat().ask(u"Who leads?"_s);
        QVERIFY(waitFor([this] { return !chat().shown(1).outcome.parts.isEmpty(); }));
        chat().setCharts(1, 0, {{.type = ChartType::Pie, .x = u"region"_s, .y = {u"total"_s}}});
        QCOMPARE(m_test->last().parts[0].charts.value(0).type, ChartType::Pie);
        m_test->reopen(chat().id());
        QCOMPARE(m_test->last().parts[0].charts.value(0).type, ChartType::Pie);
    }

    void deletesWithUndoAndErasesOnLeaving()
    {
        m_server->answers(total, u"{n} for the quokka."_s);
        m_test->ask(u"What of the quokka?"_s);
        askWhoLeads();
        const QString id = chat().id();
        chat().remove(1);
        chat().undoRemove();
        QCOMPARE(savedChat(id).answers.size(), 2);
        QCOMPARE(chat().answers().first().id, 1);
        QCOMPARE(rowsOf(savedChat(id).answers[0].current().outcome.parts[0].result), "[[19]]");

        chat().remove(2);
        chat().remove(1);
        chat().undoRemove();
        chat().undoRemove();
        chat().remove(1);
        QCOMPARE(savedChat(id).title, u"Who leads?");
        m_server->answers(total);
        m_test->ask(u"And all?"_s);
        QVERIFY(!m_server->requests.last().body.contains("quokka"));
        chat().remove(3);

        m_test->reopen(id);
        awaitStoreWrites();
        QVERIFY(!chat().canUndoRemove() && history::list(u"quokka"_s)->isEmpty());
        QCOMPARE(QDir(paths::data() + u"/chats/"_s + id).entryList(QDir::Files).size(), 1);
        QCOMPARE(openStore()
                     ->query(u"SELECT count(*) FROM call_texts JOIN calls USING (id) WHERE chat = ?"_s, {id})
                     ->at(0)
                     .at(0),
                 1);
        QCOMPARE(ledger::ofChat(id)->calls, 3);
        m_test->run(total);
        QCOMPARE(chat().answers().last().id, 4);
    }

    void neverGivesAgainWhatWasEditedOrDeleted()
    {
        AnalystOptions options = chat().options();
        options.reuse = true;
        chat().setOptions(options);
        askWhoLeads();
        chat().rerun(1, 0, ranking + u" LIMIT 1"_s);
        m_test->last();
        askWhoLeads();
        chat().remove(2);
        awaitStoreWrites();
        askWhoLeads();
        QCOMPARE(m_server->requests.size(), 3);
    }

    void routesWhatIsTyped()
    {
        const auto route = [this](const QString &line) {
            return routeLine(line, {}, chat(), m_test->workspace);
        };
        chat().setOptions({});
        QVERIFY(!route(ranking).needsModel);
        QCOMPARE(m_test->last().parts.value(0).charts.value(0).type, ChartType::Bar);
        QVERIFY(!route(u"make it a pie"_s).needsModel);
        QCOMPARE(m_test->last().parts[0].charts[0].type, ChartType::Pie);
        const QString address = m_server->origin() + u"/t.csv"_s;
        const Routed question = route(u"Compare with %1"_s.arg(address));
        QVERIFY(question.needsModel && question.addressesToOffer == QStringList{address});
        QCOMPARE(chat().answers().size(), 1);
    }
};

ROWAN_TEST_MAIN(RevisionsTest)
#include "revisions_test.moc"
