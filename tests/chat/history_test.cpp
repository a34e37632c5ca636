#include "base/paths.h"
#include "llm/ledger.h"
#include "platform/files.h"
#include "store/store.h"
#include "tables/cache.h"
#include "tests/support/basics/test_main.h"
#include "tests/support/chat/test_chat.h"
#include "tests/support/command/command.h"
#include "tests/support/server/scripted_server.h"

namespace {
const QByteArray sales =
    "day,region,units\n2024-01-05,North,3\n2024-02-06,São Paulo,12\n2024-03-07,North,4\n";
const QString ranking =
    u"SELECT region, sum(units) AS total, min(day) AS since FROM sales GROUP BY 1 ORDER BY 2 DESC"_s;

QString namesIn(const Workspace &workspace)
{
    QStringList names;
    for (const Table &table : workspace.tables())
        names << table.name;
    return names.join(u' ');
}

QByteArray everythingIn(const QString &folder)
{
    QByteArray bytes;
    for (const auto &entry : QDirListing(folder, QDirListing::IteratorFlag::Recursive))
        bytes += contentOf(entry.filePath());
    return bytes;
}
} // namespace

class HistoryTest : public QObject
{
    Q_OBJECT

private slots:
    void opensAnAnswerWholeWithoutItsSourceOrTheCache()
    {
        ScriptedServer server;
        TestChat test({{u"sales.csv"_s, sales}});
        test.connectTo(server.baseUrl(), Sharing::Summary);
        server.answers(ranking, u"**{region}** leads with {total}."_s,
                       {{"assumptions", {"All days count."}}});
        test.ask(u"Who leads?"_s);
        test.chat.rerun(1, 0, ranking + u" LIMIT 5"_s);
        test.last();
        test.chat.setCharts(
            1, 0, {{.type = ChartType::Pie, .x = u"region"_s, .y = {u"total"_s}, .logScale = true}});
        test.run(u"sales.plot(y='units')\nprint('hi')\nresult = sales"_s, {}, Language::Python);
        test.run(u"SELECT nope"_s);
        test.chat.setDraft(u"And by mon"_s);
        const QString id = test.chat.id();
        const QString source = test.workspace.tables()[0].location;
        QList<Answer> before = test.chat.answers();
        // They would keep the cache from being emptied.
        for (Answer &answer : before) {
            for (Revision &revision : answer.revisions)
                revision.outcome.tables.clear();
        }
        test.chat.open({});
        QVERIFY(QFile::rename(source, source + u".away"_s));
        cache::trim(0);

        test.reopen(id);
        QCOMPARE(test.chat.draft(), u"And by mon");
        QCOMPARE(test.chat.answers().size(), 3);
        for (const auto &[older, newer] : std::views::zip(before, test.chat.answers())) {
            const Revision &saved = older.current();
            const Revision &loaded = newer.current();
            const Outcome &then = saved.outcome;
            const Outcome &now = loaded.outcome;
            QCOMPARE(now.plainText(), then.plainText());
            QVERIFY(now.status == then.status && now.step == then.step &&
                    loaded.provenance.edited == saved.provenance.edited && now.failedCode == then.failedCode);
            QVERIFY(now.checks.size() == then.checks.size() &&
                    loaded.transcript.account().size() == saved.transcript.account().size());
            QCOMPARE(toBytes(loaded.transcript.sent()), toBytes(saved.transcript.sent()));
            QVERIFY(now.assumptions == then.assumptions &&
                    loaded.transcript.usage().tokens() == saved.transcript.usage().tokens() &&
                    now.sharing == then.sharing);
            for (const auto &[was, is] : std::views::zip(then.parts, now.parts)) {
                QCOMPARE(rowsOf(is.result), rowsOf(was.result));
                QCOMPARE(is.rows.head.rows, was.rows.head.rows);
                QVERIFY(is.charts == was.charts && is.images == was.images && is.printed == was.printed &&
                        is.tree == was.tree);
            }
        }
        // The result from before the edit is kept too.
        QCOMPARE(QDir(paths::data() + u"/chats/"_s + id).entryList({u"*.parquet"_s}).size(), 3);
        test.chat.setDraft({});
        test.reopen(id);
        QVERIFY(QFile::rename(source + u".away"_s, source));
        QCOMPARE(test.run(u"SELECT count(*) AS n FROM sales"_s).plainText(), u"N: 3");
        QVERIFY(!test.chat.isOutdated(1) && test.chat.withOpenTables(1).tables[0].isValid());
        QVERIFY_OK(saveFile(source, QByteArray(sales + "2024-04-01,East,1\n")));
        test.reopen(id);
        QVERIFY(test.chat.isOutdated(1) && !test.chat.withOpenTables(1).tables[0].isValid());
    }

    void reopensStacksPastedAndKeptTablesUnderTheirNames()
    {
        TestChat test({{u"part_a.csv"_s, sales}, {u"part_b.csv"_s, sales}});
        QBuffer pasted;
        pasted.setData("k,v\na,1\n");
        pasted.open(QIODevice::ReadOnly);
        test.workspace.open(*Source::from(pasted, u"pasted"_s));
        test.workspace.stack({u"part_a"_s, u"part_b"_s});
        const Outcome answer = test.run(u"SELECT count(*) AS n FROM part, pasted"_s);
        test.workspace.setNotes(test.workspace.keep(answer.parts.value(0).result, u"answer"_s), u"Mine"_s);
        const QString names = namesIn(test.workspace);
        test.reopen(test.chat.id());
        QCOMPARE(namesIn(test.workspace), names);
        QCOMPARE(test.workspace.tables().last().notes, u"Mine");
        QVERIFY(!test.chat.isOutdated(1));
        QCOMPARE(test.run(u"SELECT sum(n * v) AS n FROM part, pasted, answer"_s).plainText(), u"N: 36");
    }

    void opensThePartsOfAStackThatNoLongerFits()
    {
        TestChat test({{u"part_a.csv"_s, sales}, {u"part_b.csv"_s, sales}});
        const QString second = test.workspace.tables()[1].location;
        test.workspace.stack({u"part_a"_s, u"part_b"_s});
        test.run(u"SELECT count(*) AS n FROM part"_s);
        const QString id = test.chat.id();
        test.chat.open({});
        QVERIFY_OK(saveFile(second, "day,region,units,price\n2024-01-05,North,3,9\n"));
        test.reopen(id);
        QCOMPARE(namesIn(test.workspace), u"part_a part_b");

        QVERIFY_OK(saveFile(second, sales));
        QCOMPARE(test.run(u"SELECT count(*) AS n FROM part"_s).plainText(), u"N: 6");
    }

    void searchesRenamesAndDeletes()
    {
        ScriptedServer server;
        TestChat test({{u"sales.csv"_s, sales}});
        test.connectTo(server.baseUrl());
        server.answers(ranking, u"{region} leads."_s);
        test.ask(u"Who leads, 100% quokka?"_s);
        const QString id = test.chat.id();
        QVERIFY_OK(history::rename(id, u"Q1 review"_s));
        test.run(u"SELECT 1"_s);
        for (const QString &search : {u"QUOKKA sao"_s, u"q1 sales"_s, u"100%"_s})
            QCOMPARE(history::list(search)->value(0).title, u"Q1 review");
        QVERIFY(history::list(u"quokka wombat"_s)->isEmpty() && history::list(u"q_okka"_s)->isEmpty());

        QVERIFY_CONTAINS(history::remove(id).error().message, u"open in another");
        test.chat.open({});
        awaitStoreWrites();
        QVERIFY_OK(history::remove(id));
        QVERIFY(!history::load(id) && !everythingIn(paths::data()).contains("quokka"));
        QVERIFY(!QFile::exists(paths::data() + u"/chats/"_s + id));
        QCOMPARE(ledger::ofChat(id)->usage.promptTokens, 100);
    }

    void answersARepeatedQuestionFromSavedWork()
    {
        ScriptedServer server;
        TestChat test({{u"sales.csv"_s, sales}});
        const auto use = [&](Sharing sharing, const QString &model) {
            test.chat.setOptions({.connection = {server.baseUrl(), model, sharing},
                                  .language = LanguagePreference::Sql,
                                  .review = false,
                                  .reuse = true});
        };
        const auto reuses = [&](const QString &question, const QString &code = ranking) {
            server.script = {ScriptedServer::answer(code, u"{region} leads."_s)};
            test.ask(question);
            return test.lastRevision().provenance.reused && server.script.size() == 1;
        };
        use(Sharing::Summary, u"m"_s);
        server.script = {{.status = 404}};
        QVERIFY(test.ask(u"Who?"_s).error);
        QVERIFY(!reuses(u"Who?"_s));
        QVERIFY(reuses(u" Who? "_s));
        QVERIFY(test.last().plainText() == u"São Paulo leads." &&
                test.lastRevision().transcript.usage().tokens() == 0);
        test.chat.askAgain(3);
        QVERIFY(!test.lastRevision().provenance.reused && server.script.isEmpty());
        QVERIFY(!reuses(u"Other?"_s) && !reuses(u"Who?"_s));

        const auto afresh = [&](const QString &question, const QString &code = ranking) {
            test.chat.clear();
            return reuses(question, code);
        };
        QVERIFY(afresh(u"Who?"_s));
        const QString recent = u"SELECT region FROM sales WHERE day < current_date"_s;
        QVERIFY(!afresh(u"Lately?"_s, recent) && !afresh(u"Lately?"_s, recent));
        use(Sharing::Schema, u"m"_s);
        QVERIFY(!afresh(u"Who?"_s));
        use(Sharing::Summary, u"other"_s);
        QVERIFY(!afresh(u"Who?"_s));
        QVERIFY_OK(saveFile(test.workspace.tables()[0].location, sales));
        QVERIFY(afresh(u"Who?"_s));
        QVERIFY_OK(saveFile(test.workspace.tables()[0].location, QByteArray(sales).replace(",3", ",9")));
        QVERIFY(!afresh(u"Who?"_s));
        QCOMPARE(test.last().plainText(), u"North leads.");
    }

    void neverReusesWhatDependsOnTheClockOrChance_data()
    {
        QTest::addColumn<QString>("code");
        QTest::addColumn<bool>("reused");
        QTest::newRow("plain SQL") << u"SELECT count(*) AS age, max(day) AS now FROM sales"_s << true;
        QTest::newRow("a macro") << u"SELECT count(*) FROM sales WHERE day < ago(INTERVAL 1 DAY)"_s << false;
        QTest::newRow("an identifier") << u"SELECT gen_random_uuid(), units FROM sales"_s << false;
        QTest::newRow("a sample") << u"FROM sales USING SAMPLE 2"_s << false;
        QTest::newRow("plain Python")
            << u"import scipy.stats\nresult = scipy.stats.sem(sales.units)"_s << true;
        QTest::newRow("bootstrap")
            << u"import scipy.stats as s\nresult = s.bootstrap((sales.units,), np.mean).standard_error"_s
            << false;
        QTest::newRow("a new generator")
            << u"from numpy.random import default_rng as g\nresult = g().choice(sales.units)"_s << false;
        QTest::newRow("the clock") << u"result = (pd.Timestamp.now() - sales.day.max()).days"_s << false;
    }
    void neverReusesWhatDependsOnTheClockOrChance()
    {
        QFETCH(QString, code);
        QFETCH(bool, reused);
        ScriptedServer server;
        TestChat test({{u"sales.csv"_s, sales}});
        test.chat.setOptions({.connection = {server.baseUrl(), u"m"_s}, .review = false, .reuse = true});
        const Json language{{"language", code.contains(u"result =") ? "python" : "sql"}};
        server.script = QList<ScriptedServer::Reply>(2, ScriptedServer::answer(code, {}, language));
        QCOMPARE(test.ask(u"Well?"_s).status, Outcome::Status::Answered);
        test.ask(u"Well?"_s);
        QCOMPARE(test.lastRevision().provenance.reused, reused);
    }

    void losesNoFinishedAnswerToAKill()
    {
        constexpr int kills = 100;
        constexpr int questions = 40;
        ScriptedServer server;
        const QString file = writeFile(u"sales.csv"_s, sales);
        QMap<QString, QList<Json>> printed;
        for (int round = 0; round < kills; ++round) {
            QStringList arguments{u"ask"_s, file,         u"--json"_s, u"--no-review"_s, u"--language"_s,
                                  u"sql"_s, u"--model"_s, u"m"_s,      u"--base-url"_s,  server.baseUrl()};
            server.script.clear();
            for (int question = 0; question < questions; ++question) {
                arguments << u"-q"_s << u"Round %1, question %2?"_s.arg(round).arg(question);
                server.answers(u"SELECT region, units * %1 AS n FROM sales"_s.arg(question + 1),
                               u"{n} units."_s);
            }
            QProcess process;
            startRowan(process, arguments);
            // Most kills fall among the answers, and some in the start.
            if (round % 10 != 0)
                QVERIFY(waitFor([&process] { return process.canReadLine(); }));
            QTest::qWait(QRandomGenerator::global()->bounded(120));
            process.kill();
            process.waitForFinished();
            while (process.canReadLine()) {
                const Json answer = parseJson(process.readLine());
                printed[textAt(answer, "chat")] << answer;
            }
        }
        QCOMPARE_GE(printed.size(), kills * 9 / 10);
        for (const auto &[id, answers] : printed.asKeyValueRange()) {
            const history::SavedChat saved = savedChat(id);
            QVERIFY_OK(history::claim(id));
            QCOMPARE_GE(saved.answers.size(), answers.size());
            for (const auto &[line, entry] : std::views::zip(answers, saved.answers)) {
                QCOMPARE(entry.current().outcome.plainText(), textAt(line, "text"));
                QCOMPARE(rowsOf(entry.current().outcome.parts.value(0).result), toBytes(line["rows"]));
            }
            QVERIFY(saved.answers.last().current().outcome.status != Outcome::Status::Working);
        }
        QCOMPARE(openStore()->query(u"PRAGMA integrity_check"_s)->value(0).value(0), u"ok"_s);
    }

    void letsSeveralProgramsWriteAtOnce()
    {
        ScriptedServer server;
        const Environment home = freshHome();
        const QString file = writeFile(u"sales.csv"_s, sales);
        server.script = QList<ScriptedServer::Reply>(12, ScriptedServer::answer(ranking));
        std::array<QProcess, 4> processes;
        for (QProcess &process : processes)
            startRowan(process,
                       QStringList{u"ask"_s, file, u"--base-url"_s, server.baseUrl()} +
                           u"--no-review --no-cache -q A? -q B? -q C?"_s.split(u' '),
                       home);
        for (QProcess &process : processes) {
            QVERIFY(waitFor([&process] { return process.state() == QProcess::NotRunning; }));
            QCOMPARE(process.readAllStandardError(), "");
        }
        QCOMPARE(rowanCommand({u"history"_s}, {}, home).out.count("3 answers"), 4);
        const QString data = home[u"ROWAN_HOME"_s] + u"/data"_s;
        for (const QString &path : {data, data + u"/chats"_s, data + u"/rowan.sqlite"_s})
            QVERIFY(!QFile::permissions(path).testAnyFlags(QFile::ReadGroup | QFile::ReadOther |
                                                           QFile::ExeGroup | QFile::ExeOther));

        server.answers(ranking);
        rowanCommand({u"ask"_s, file, u"--base-url"_s, server.baseUrl(), u"-q"_s, u"Wombat?"_s,
                      u"--no-save"_s, u"--no-review"_s},
                     {}, home);
        QVERIFY(server.everything().contains(u"Wombat") && !everythingIn(data).contains("Wombat"));
    }

    void leavesADamagedOrNewerDatabaseAlone_data()
    {
        QTest::addColumn<int>("offset");
        QTest::addColumn<QString>("reason");
        QTest::newRow("newer") << 63 << u"newer Rowan"_s;
        QTest::newRow("not a database") << 0 << u"not a database"_s;
        QTest::newRow("a damaged page") << 5 * 4096 << u"damaged"_s;
    }
    void leavesADamagedOrNewerDatabaseAlone()
    {
        QFETCH(int, offset);
        QFETCH(QString, reason);
        ScriptedServer server;
        const Environment home = freshHome();
        const QStringList ask{u"ask"_s,        writeFile(u"sales.csv"_s, sales),
                              u"--base-url"_s, server.baseUrl(),
                              u"-q"_s,         u"Who?"_s,
                              u"--no-cache"_s, u"--no-review"_s};
        server.answers(ranking);
        rowanCommand(ask, {}, home);
        const QString path = home[u"ROWAN_HOME"_s] + u"/data/rowan.sqlite"_s;
        const QByteArray bytes = contentOf(path).replace(offset, 1, "c");
        QVERIFY_OK(saveFile(path, bytes));
        server.answers(ranking);
        QVERIFY_CONTAINS(rowanCommand(ask, {}, home).said, reason);
        QVERIFY(contentOf(path) == bytes);
    }
};

ROWAN_TEST_MAIN(HistoryTest)
#include "history_test.moc"
