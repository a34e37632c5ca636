#include "base/paths.h"
#include "llm/ledger.h"
#include "store/source_memory.h"
#include "store/store.h"
#include "tests/support/basics/test_main.h"
#include "tests/support/chat/test_chat.h"
#include "tests/support/command/command.h"

#include <filesystem>

class ReleasesTest : public QObject
{
    Q_OBJECT

    QByteArray m_usualHome = qgetenv("ROWAN_HOME");

    /// Each folder in releases/ holds a data folder as that version of the format wrote it.
    static Result<> useHomeOf(const QString &sample)
    {
        qputenv("ROWAN_HOME", scratchPath(u"home"_s).toUtf8());
        const QString release = u"" ROWAN_SOURCE_DIR "/tests/chat/releases/"_s + sample;
        std::filesystem::copy(release.toStdString(), paths::data().toStdString(),
                              std::filesystem::copy_options::recursive);
        return TRY(Sqlite::open(storePath(), Sqlite::Mode::ReadWrite))
            .executeScript(QString::fromUtf8(contentOf(release + u"/rowan.sql"_s)));
    }

private slots:
    void cleanup()
    {
        awaitStoreWrites();
        qputenv("ROWAN_HOME", m_usualHome);
    }

    void keepsNotesAndChoices_data()
    {
        QTest::addColumn<QString>("sample");
        for (const char *sample : {"1", "2", "3"})
            QTest::newRow(sample) << QString::fromLatin1(sample);
    }
    void keepsNotesAndChoices()
    {
        QFETCH(QString, sample);
        QVERIFY_OK(useHomeOf(sample));
        QCOMPARE(memory::tableNotes(u"/data/sales.csv"_s, u"sales"_s).value_or(QString()),
                 u"Units are boxes.");
        QCOMPARE(toBytes(*memory::importChoices(u"/data/sales.csv"_s)),
                 toBytes({{"sales", {{"dateOrder", "dmy"}}}}));
        QCOMPARE(history::list()->size(), sample == u"1" ? 0 : 1);
    }

    void opensExportsAndReplaysAChat_data()
    {
        QTest::addColumn<QString>("sample");
        for (const char *sample : {"2", "3"})
            QTest::newRow(sample) << QString::fromLatin1(sample);
    }
    void opensExportsAndReplaysAChat()
    {
        QFETCH(QString, sample);
        QVERIFY_OK(useHomeOf(sample));
        const history::SavedChat chat = savedChat(*history::resolve(u"last"_s));
        const Revision &first = chat.answers.at(0).revisions.at(0);
        const Outcome &answer = first.outcome;
        QCOMPARE(chat.answers[0].question.text, answer.question);
        QCOMPARE(history::recentQuestions(9)->last(), answer.question);
        QCOMPARE(answer.plainText(), u"South leads with 12.");
        QVERIFY(answer.status == Outcome::Status::Answered && answer.sharing == Sharing::Summary &&
                answer.model == u"m");
        QCOMPARE(rowsOf(answer.parts[0].result), rowsOf(answer.parts[0].rows.head));
        QCOMPARE(answer.parts[0].result.columns[2].type, ColumnType::Date);
        QCOMPARE(answer.parts[0].charts.value(0).type, ChartType::Pie);
        QCOMPARE(first.transcript.usage().promptTokens, 558);
        QCOMPARE(first.transcript.sent().at(0).last().text, answer.question);
        QCOMPARE(first.transcript.account().at(0).detail, answer.parts[0].code);
        QCOMPARE(chat.answers.at(1).current().outcome.error->kind, Error::Kind::Key);
        QCOMPARE(std::get<Kept>(chat.recipes.at(0).origin).tables.value(0).rowCount, 3);
        QCOMPARE(ledger::overview()->lifetime.calls, 2);

        const QString page = scratchPath(u"chat.html"_s);
        QCOMPARE(rowanCommand({u"export"_s, chat.id, page}).code, 0);
        QVERIFY(contentOf(page).contains("leads with") && contentOf(page).contains("data:image/png"));
        const QString later =
            writeFile(u"later.csv"_s, "day,region,units\n2024-05-01,North,30\n2024-05-02,South,1\n");
        QVERIFY(
            rowanCommand({u"replay"_s, chat.id, later, u"--json"_s}).out.contains("North leads with 30."));
    }

    void erasesTheCallsOfADeletedCardOfFormat2()
    {
        QVERIFY_OK(useHomeOf(u"2"_s));
        const auto prompts = [] {
            return openStore()->query(u"SELECT 1 FROM call_texts WHERE instr(prompt, 'Why?')"_s)->size();
        };
        TestChat test({});
        test.reopen(*history::resolve(u"last"_s));
        QCOMPARE(prompts(), 1);
        test.chat.remove(2);
        test.reopen(test.chat.id());
        QTRY_COMPARE(prompts(), 0);
        QCOMPARE(openStore()->query(u"SELECT 1 FROM call_texts"_s)->size(), 1);
    }

    void goesOnWithAChatOfFormat2()
    {
        QVERIFY_OK(useHomeOf(u"2"_s));
        TestChat test({});
        test.reopen(*history::resolve(u"last"_s));
        test.chat.rerun(1, 0, test.chat.shown(1).outcome.parts[0].code + u" LIMIT 1"_s);
        test.last();
        QCOMPARE(test.run(u"SELECT count(*) AS n FROM stdin"_s).plainText(), u"N: 3");
        test.reopen(test.chat.id());
        QCOMPARE(test.chat.answers().size(), 3);
        QCOMPARE(test.chat.answer(1).revisions.at(0).outcome.parts[0].result.rowCount, 2);
        QCOMPARE(rowsOf(test.chat.shown(1).outcome.parts[0].result), "[[\"South\",12,\"2024-02-06\"]]");
    }
};

ROWAN_TEST_MAIN(ReleasesTest)
#include "releases_test.moc"
