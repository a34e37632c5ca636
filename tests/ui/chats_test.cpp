#include "store/store.h"
#include "tests/support/basics/test_main.h"
#include "tests/support/server/scripted_server.h"
#include "tests/support/window/driver.h"
#include "ui/chat/answer_card.h"
#include "ui/chat/card_list.h"

#include <QMenu>
#include <QToolButton>

namespace {
const QString ranking = u"SELECT region, sum(units) AS total FROM sales GROUP BY 1 ORDER BY 2 DESC"_s;
} // namespace

class ChatsTest : public QObject
{
    Q_OBJECT

    QString m_sales = writeFile(u"sales.csv"_s, "region,units\nNorth,3\nSouth,12\n");
    std::optional<Driver> m_ui;

    void start(const QString &query)
    {
        m_ui->drop(m_sales);
        QVERIFY(waitFor([this] { return !m_ui->window.workspace().tables().isEmpty(); }));
        m_ui->send(query);
        m_ui->finished();
    }

    void restart()
    {
        m_ui->window.close();
        m_ui.emplace();
        m_ui->window.resume();
        QVERIFY(waitFor([this] {
            return !m_ui->window.chat().answers().isEmpty() && !m_ui->window.workspace().isBusy();
        }));
    }

    QString answerText() { return m_ui->find<QTextBrowser>(u"answerText"_s).toPlainText(); }

private slots:
    /// The sidebar shows only once there is an earlier chat.
    void initTestCase()
    {
        m_ui.emplace();
        start(u"SELECT count(*) FROM sales"_s);
        m_ui.reset();
        awaitStoreWrites();
    }

    void init() { m_ui.emplace(); }

    void deletesACardWithUndoAndBringsBackAVersion()
    {
        Driver ui;
        ui.window.open({writeFile(u"pets.csv"_s, "pet,n\ncat,3\ndog,4\n")});
        for (const QString &query : {u"SELECT sum(n) AS a FROM pets"_s, u"SELECT max(n) AS b FROM pets"_s}) {
            ui.send(query);
            ui.finished();
        }
        const auto cards = [&ui] {
            return std::ranges::count_if(ui.window.findChildren<AnswerCard *>(), &QWidget::isVisible);
        };
        ui.choose(u"more"_s, u"Delete"_s);
        QTRY_COMPARE(cards(), 1);
        QVERIFY(!ui.labels().contains(u"max(n)"));
        ui.click(u"undoDelete"_s);
        QTRY_COMPARE(cards(), 2);

        ui.window.chat().rerun(2, 0, u"SELECT min(n) AS b FROM pets"_s);
        QCOMPARE(ui.finished().plainText(), u"B: 3");
        QMenu *more = ui.find<QToolButton>(u"more"_s).menu();
        more->popup({});
        more->findChild<QMenu *>(u"versions"_s)->actions().first()->trigger();
        more->hide();
        QCOMPARE(ui.finished().plainText(), u"B: 4");
        ui.click(u"showLatest"_s);
        QCOMPARE(ui.finished().plainText(), u"B: 3");
    }

    void reopensWhereItWas()
    {
        start(u"SELECT sum(units) AS n FROM sales"_s);
        QTest::keyClicks(&m_ui->find(u"question"_s), u"And by reg"_s);
        restart();
        QCOMPARE(answerText(), u"N: 15");
        QCOMPARE(m_ui->find<QPlainTextEdit>(u"question"_s).toPlainText(), u"And by reg");
        QCOMPARE(m_ui->window.workspace().tables().value(0).name, u"sales");

        // A second window leaves that chat to the first.
        Driver second;
        second.window.resume();
        awaitStoreWrites();
        auto &list = second.find<QListWidget>(u"chats"_s);
        QVERIFY(second.window.chat().answers().isEmpty());
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualItemRect(list.item(0)).center());
        QTRY_VERIFY(second.labels().contains(u"open in another window"));
    }

    void reopensOnTheTableAskedAbout()
    {
        m_ui->drop(writeFile(u"first.csv"_s, "a\n1\n"));
        m_ui->drop(m_sales);
        m_ui->drop(writeFile(u"last.csv"_s, "b\n" + QByteArray("2\n").repeated(500'000)));
        m_ui->send(u"SELECT min(units) AS n FROM sales"_s);
        m_ui->finished();
        restart();
        QCOMPARE(m_ui->window.windowTitle(), u"sales.csv — Rowan");
    }

    void recallsQuestionsAfterARestart()
    {
        start(u"SELECT sum(units) AS older FROM sales"_s);
        m_ui->window.chat().clear();
        start(u"SELECT sum(units) AS newer FROM sales"_s);
        restart();
        Jobs::sharedPool()->waitForDone();
        QCoreApplication::processEvents();
        auto &box = m_ui->find<QPlainTextEdit>(u"question"_s);
        for (const QString &name : {u"newer"_s, u"older"_s}) {
            QTest::keyClick(&box, Qt::Key_Up);
            QVERIFY_CONTAINS(box.toPlainText(), name);
        }
    }

    void searchesOpensRenamesAndDeletes()
    {
        start(u"SELECT max(units) AS quokka FROM sales"_s);
        m_ui->click(u"newChat"_s);
        QVERIFY(m_ui->window.chat().answers().isEmpty());
        auto &list = m_ui->find<QListWidget>(u"chats"_s);
        QTest::keyClicks(&m_ui->find(u"searchChats"_s), u"quokka"_s);
        QTRY_VERIFY(list.count() == 1 && list.item(0)->text().contains(u"quokka"));
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualItemRect(list.item(0)).center());
        QCOMPARE(answerText(), u"Quokka: 12");
        QTRY_VERIFY(!m_ui->window.workspace().isBusy());
        list.setFocus();
        QTest::keyClick(&list, Qt::Key_F2);
        QTest::keyClicks(QApplication::focusWidget(), u"<b>Mine"_s);
        // A fresh listing must not wipe what is being typed.
        m_ui->find<QLineEdit>(u"searchChats"_s).setText(u"quokk"_s);
        storeThread()->waitForDone();
        QCoreApplication::processEvents();
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
        QTRY_COMPARE(history::list(u"quokka"_s)->value(0).title, u"<b>Mine");
        list.setFocus();
        QTest::keyClick(&list, Qt::Key_Delete);
        m_ui->click(u"deleteChat"_s);
        QTRY_COMPARE(list.count(), 0);
        QVERIFY(m_ui->window.chat().answers().isEmpty());
    }

    void makesOnlyTheCardsNearTheView()
    {
        start(ranking);
        m_ui->window.chat().append(
            QList<Question>(60, {.kind = Question::Kind::Run,
                                 .text = u"Again"_s,
                                 .step = {.parts = {{.code = u"SELECT count(*) FROM sales"_s}}},
                                 .standsAlone = true}));
        m_ui->finished();
        restart();
        auto &cards = m_ui->find<CardList>();
        QTRY_VERIFY(cards.card(60));
        QVERIFY(!cards.card(0) && cards.cards().size() < 10);
        for (QScrollBar *bar = cards.verticalScrollBar(); bar->value() > 0;) {
            const QPointer<QWidget> watched = cards.viewport()->childAt(100, 100);
            const int before = watched ? watched->mapTo(&cards, QPoint()).y() : 0;
            const bool nearTop = bar->value() <= bar->pageStep();
            bar->triggerAction(QAbstractSlider::SliderPageStepSub);
            if (watched && !nearTop)
                QCOMPARE(watched->mapTo(&cards, QPoint()).y(), before + bar->pageStep());
        }
        QVERIFY(cards.card(0)->y() > 0);
        QTRY_VERIFY(!cards.card(40));
    }

    void answersADroppedListAndExports()
    {
        ScriptedServer server;
        server.byQuestion = {
            {u"Who leads?"_s, ScriptedServer::answer(ranking, u"{region}."_s)},
            {u"Total?"_s, ScriptedServer::answer(u"SELECT sum(units) AS n FROM sales"_s, u"{n}."_s)}};
        m_ui->window.chat().setOptions({.connection = {server.baseUrl(), u"m"_s},
                                        .language = LanguagePreference::Sql,
                                        .review = false,
                                        .reuse = true});
        m_ui->drop(writeFile(u"list.txt"_s, "1. Who leads?\n2. Total?\n"));
        m_ui->find(u"askList"_s);
        m_ui->drop(m_sales);
        m_ui->click(u"askList"_s);
        m_ui->click(u"saveList"_s);
        const QString answers = scratchPath(u"answers.json"_s);
        m_ui->saveAs(answers);
        QTRY_COMPARE(parseJson(contentOf(answers)), Json({{"Who leads?", "South."}, {"Total?", "15."}}));

        m_ui->window.findChild<QAction *>(u"exportChat"_s)->trigger();
        const QString page = scratchPath(u"chat.html"_s);
        m_ui->saveAs(page);
        QTRY_VERIFY(contentOf(page).contains("<h2>Total?</h2>") &&
                    contentOf(page).contains("data:image/png"));

        m_ui->click(u"newChat"_s);
        m_ui->send(u"Total?"_s);
        m_ui->click(u"askAgain"_s);
        m_ui->finished();
        QVERIFY(!m_ui->window.chat().answers().last().current().provenance.reused);
        QCOMPARE(server.requests.size(), 3);
    }

    void runsOnAnotherFile()
    {
        start(u"SELECT sum(units) AS n FROM sales"_s);
        m_ui->window.findChild<QAction *>(u"replay"_s)->trigger();
        m_ui->saveAs(writeFile(u"next.csv"_s, "region,boxes\nEast,20\n"));
        m_ui->find(u"acceptRenames"_s);
        QVERIFY(m_ui->finished().error);
        m_ui->click(u"acceptRenames"_s);
        QCOMPARE(answerText(), u"N: 20");
        QTRY_VERIFY(m_ui->labels().contains(u"Before\nN: 15\nNow: changed\nN: 20"));
        restart();
        QTRY_VERIFY(m_ui->labels().contains(u"Before\nN: 15\nNow: changed\nN: 20"));
    }
};

ROWAN_TEST_MAIN(ChatsTest)
#include "chats_test.moc"
