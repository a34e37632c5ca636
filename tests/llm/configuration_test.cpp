#include "base/paths.h"
#include "llm/configuration.h"
#include "llm/keys.h"
#include "platform/files.h"
#include "tests/support/basics/test_main.h"
#include "tests/support/command/command.h"
#include "tests/support/server/scripted_server.h"

namespace {
const QString first = u"http://127.0.0.1:1/v1"_s;
const QString second = u"http://127.0.0.1:2/v1"_s;

Connection configured(const ModelChoice &choice = {})
{
    return configuredConnections(choice)->value(0);
}

QString keysOf(const Connection &connection)
{
    return keysFor(*Catalogue::load(), connection)->join(u' ');
}
} // namespace

class ConfigurationTest : public QObject
{
    Q_OBJECT

    QString m_sales = writeFile(u"sales.csv"_s, "region,units\nNorth,3\n");

private slots:
    void init()
    {
        QFile::remove(paths::settingsFile());
        QFile::remove(Variables::usualFile());
        for (const char *name :
             {"OPENAI_API_KEY", "OPENAI_BASE_URL", "ANTHROPIC_API_KEY", "OLLAMA_HOST", "OLLAMA_API_KEY"})
            qunsetenv(name);
    }

    void keysAndLevelsStayWithTheirAddress()
    {
        QVERIFY_OK(saveConnections({{first, u"m"_s, Sharing::Samples, {u"sk-typed"_s}}}));
        QCOMPARE(configured().sharing, Sharing::Samples);
        QCOMPARE(keysOf(configured()), QString());
        QCOMPARE(configured({.baseUrl = second}).sharing, Sharing::Schema);
        qputenv("OPENAI_API_KEY", "sk-env");
        QCOMPARE(keysOf({second}), QString());
        QCOMPARE(keysOf(configured({u"openai"_s, second})), QString());
        QCOMPARE(keysOf(configured({u"anthropic"_s})), QString());
        qputenv("OPENAI_BASE_URL", second.toUtf8());
        QCOMPARE(keysOf(configured()), u"sk-env");

        QVERIFY_OK(saveFile(Variables::usualFile(), "OPENAI_API_KEY=sk-for-openai\n"));
        QCOMPARE(keysOf(configured()), u"sk-env");
        qputenv("OLLAMA_HOST", "0.0.0.0:5");
        qputenv("OLLAMA_API_KEY", "for-the-cloud");
        QCOMPARE(configured({u"ollama"_s}).baseUrl, u"http://localhost:5");
        QCOMPARE(keysOf(configured({u"ollama"_s})), QString());
    }

    void readsEnvFilesAsPeopleWriteThem()
    {
        const QString text =
            u"# Keys\r\nexport GEMINI_API_KEY = \"a, b\" # two\r\nGEMINI_API_KEY_2='c#'\r\n"
            "GOOGLE_API_KEY=d  # wins\r\n#GEMINI_API_KEY_3=off\r\nOPENAI_API_KEY= # none\r\n"_s;
        for (const auto encoding : {QStringConverter::Utf8, QStringConverter::Utf16LE}) {
            const QByteArray bytes = QStringEncoder(encoding, QStringEncoder::Flag::WriteBom).encode(text);
            const Connection connection = configured({.envFile = writeFile(u".env"_s, bytes)});
            QCOMPARE(connection.provider, u"gemini");
            QCOMPARE(connection.sharing, Sharing::Schema);
            QCOMPARE(keysOf(connection), u"d a b c#");
        }
        QVERIFY(!configuredConnections({.envFile = scratchPath(u"missing"_s)}));
    }

    void keepsTheOrderOfModels()
    {
        const Connections list{{first, u"a"_s, Sharing::Schema},
                               {second, u"b"_s, Sharing::Summary, {}, u"anthropic"_s},
                               {{}, u"/m.gguf"_s, Sharing::Samples, {}, u"local"_s}};
        QVERIFY_OK(saveConnections(list + list));
        QVERIFY_OK(saveConnections(list));
        qputenv("ANTHROPIC_API_KEY", "ignored");
        QCOMPARE(*configuredConnections(), list);
        const Connections raised = *configuredConnections({.sharing = Sharing::Samples});
        QVERIFY(raised[0].sharing == Sharing::Samples && raised[1].sharing == Sharing::Summary);
        QCOMPARE(configuredConnections({.sharing = Sharing::Schema})->last().sharing, Sharing::Schema);
        QCOMPARE(*configuredConnections({u"local"_s}), Connections{list[2]});
        QCOMPARE(configuredConnections({.models = {u"x"_s, u"y"_s}})->last(), (Connection{first, u"y"_s}));
    }

    void opensTheSettingsOfTheFirstRelease()
    {
        QVERIFY_OK(saveFile(paths::settingsFile(),
                            "[model]\naddress=https://openrouter.ai/api/v1\nname=a/b\nsharing=summary\n"));
        QCOMPARE(
            configured(),
            (Connection{u"https://openrouter.ai/api/v1"_s, u"a/b"_s, Sharing::Summary, {}, u"openrouter"_s}));
    }

    void reportsUsageAndHealthWithNoSecret()
    {
        ScriptedServer server;
        Environment home = freshHome();
        home[u"OPENAI_BASE_URL"_s] = server.baseUrl();
        home[u"OPENAI_API_KEY"_s] = u"sk-bad,sk-good"_s;
        const QStringList priced{u"--provider"_s, u"openai"_s, u"--model"_s, u"gpt-6.1-sol"_s};
        const ScriptedServer::Reply refusal{toBytes({{"error", {{"message", "Bad key sk-bad or sk-good"}}}}),
                                            401};
        server.script = {refusal, ScriptedServer::answer(u"SELECT sum(units) AS n FROM sales"_s)};
        server.accepts();
        const CommandResult asked =
            rowanCommand(QStringList{u"ask"_s, m_sales, u"-q"_s, u"Total?"_s} + priced, {}, home);
        QVERIFY_CONTAINS(asked.said, u"failed with key 1");
        Json usage = parseJson(rowanCommand({u"usage"_s, u"--json"_s}, {}, home).out);
        usage["summary"].erase("total_generation_seconds");
        QCOMPARE(usage["summary"], Json({{"total_interactions", 3},
                                         {"total_prompt_tokens", 200},
                                         {"total_completion_tokens", 20},
                                         {"total_tokens", 220},
                                         {"total_input_cost", 0.0004},
                                         {"total_output_cost", 0.0002},
                                         {"total_cost", 0.0006},
                                         {"known_cost", 0.0006},
                                         {"unpriced_interactions", 0}}));
        const Json &call = usage["interactions"][1];
        QVERIFY(textAt(call, "prompt").endsWith(u"Total?") &&
                textAt(call, "response").contains(u"sum(units)"));
        QVERIFY(QDateTime::fromString(textAt(call, "timestamp"), Qt::ISODateWithMs)
                    .secsTo(QDateTime::currentDateTime()) < 300);
        QVERIFY(call["model"] == "gpt-6.1-sol" && call["total_tokens"] == 110 &&
                call["total_cost"] == 0.0003);

        server.script =
            QList{refusal} + QList<ScriptedServer::Reply>(3, ScriptedServer::streamed(u"ready"_s));
        const CommandResult doctor =
            rowanCommand({u"doctor"_s, u"--model"_s, u"a"_s, u"--model"_s, u"b"_s}, {}, home);
        const QString report = QString::fromUtf8(doctor.out);
        QCOMPARE(doctor.code, 1);
        QCOMPARE(report.count(QRegularExpression(u"[ab], key [12]:"_s)), 4);
        QCOMPARE(report.count(u"problem "), 1);
        QVERIFY(report.contains(u"ok       Confinement: Confined code could neither"));
        QVERIFY(report.contains(u"Fix: Check the key"));
        QVERIFY(parseJson(rowanCommand({u"usage"_s, u"--json"_s}, {}, home).out)["summary"]["total_cost"]
                    .is_null());
        QVERIFY(rowanCommand({u"usage"_s}, {}, home).out.contains("plus unknown"));

        QByteArray everything = doctor.out + asked.out + asked.said.toUtf8();
        for (const auto &entry : QDirListing(home[u"ROWAN_HOME"_s], QDirListing::IteratorFlag::Recursive))
            everything += contentOf(entry.filePath());
        QVERIFY(!everything.contains("sk-bad") && !everything.contains("sk-good"));
    }

    void quizzesAModel()
    {
        ScriptedServer server;
        const QStringList quiz{u"doctor"_s, u"--quiz"_s, u"--base-url"_s, server.baseUrl()};
        for (const Json &entry : parseJson(resourceText(u"quiz.json"_s).toUtf8())) {
            server.answers(textAt(entry, "sql"));
            server.says(QString::fromUtf8(toBytes({{"action", "accept"}})));
        }
        QVERIFY_CONTAINS(QString::fromUtf8(rowanCommand(quiz).out), u"8 of 8 right");
        server.script =
            QList<ScriptedServer::Reply>(40, ScriptedServer::answer(u"SELECT count(*) AS n FROM sales"_s));
        const CommandResult poor = rowanCommand(quiz);
        QCOMPARE(poor.code, 1);
        QVERIFY_CONTAINS(QString::fromUtf8(poor.out), u"1 of 8 right");
    }
};

ROWAN_TEST_MAIN(ConfigurationTest)
#include "configuration_test.moc"
