#include "llm/event_stream.h"
#include "llm/provider.h"
#include "platform/files.h"
#include "tests/support/basics/test_main.h"
#include "tests/support/server/scripted_server.h"

#include <QNetworkAccessManager>

using Reply = ScriptedServer::Reply;

class ProviderTest : public QObject
{
    Q_OBJECT

    std::optional<ScriptedServer> m_server;
    QNetworkAccessManager m_network;

    Provider open(const QString &provider, const QString &model = u"m"_s)
    {
        const QString address =
            *normalizedBaseUrl(m_server->origin(), Catalogue::load()->facts(provider).protocol);
        return *Provider::open({address, model, Sharing::Schema, {u"sk-secret"_s}, provider}, m_network, {});
    }

    static ModelReply complete(const Provider &provider)
    {
        using Role = Message::Role;
        return provider.complete({{{Role::System, u"rules"_s},
                                   {Role::User, u"q"_s},
                                   {Role::Assistant, u"a"_s},
                                   {Role::User, u"r"_s}},
                                  {{"type", "object"}},
                                  77},
                                 u"sk-secret"_s, {});
    }

    Json sent() const { return parseJson(m_server->requests.last().body); }

private slots:
    void init()
    {
        m_server.emplace();
        QFile::remove(Catalogue::userFile());
    }

    void readsEachServicesReplies_data()
    {
        QTest::addColumn<QByteArray>("described");
        for (const Json &entry : parseJson(contentOf(u"" ROWAN_SOURCE_DIR "/tests/llm/replies.json"_s)))
            QTest::newRow(qPrintable(textAt(entry, "name"))) << toBytes(entry);
    }
    void readsEachServicesReplies()
    {
        QFETCH(QByteArray, described);
        const Json entry = parseJson(described);
        const Json &body = entry["body"];
        m_server->script << Reply{body.is_array() ? textsAt(entry, "body").join(QString()).toUtf8()
                                                  : toBytes(body, 2),
                                  entry.value("status", 200), textAt(entry, "headers").toUtf8()};
        const ModelReply reply = complete(open(textAt(entry, "provider"), entry.value("model", u"m"_s)));
        QCOMPARE(m_server->requests.size(), 1);
        QCOMPARE(reply.cutOff, entry.value("cutOff", false));
        QCOMPARE(reply.error.value_or(Error()).message.isEmpty(), entry.contains("text"));
        if (reply.error) {
            using enum Error::Kind;
            const QMap<QString, Error::Kind> kinds{
                {u"Failed"_s, Failed},   {u"Connection"_s, Connection},   {u"Key"_s, Key},
                {u"Passing"_s, Passing}, {u"RateLimited"_s, RateLimited}, {u"TooLong"_s, TooLong}};
            QCOMPARE(reply.error->kind, kinds[textAt(entry, "kind")]);
            QVERIFY_CONTAINS(reply.error->message, textAt(entry, "says"));
            QVERIFY(!reply.error->hint.isEmpty());
            QCOMPARE(reply.error->retryAfter.value_or(std::chrono::milliseconds(-1)).count(),
                     entry.value("wait", -1));
        } else {
            QCOMPARE(reply.text, textAt(entry, "text"));
        }
        if (entry.contains("tokens"))
            QCOMPARE(toBytes({reply.usage.promptTokens, reply.usage.completionTokens}),
                     toBytes(entry["tokens"]));
        if (entry.contains("cost"))
            QCOMPARE(reply.usage.cost().value_or(-1),
                     entry["cost"].is_null() ? -1 : entry["cost"].get<double>());
        if (entry.contains("estimated"))
            QVERIFY(reply.usage.estimated && reply.usage.promptTokens > 0 &&
                    reply.usage.completionTokens > 0);
    }

    void splitsStreamsWhereverTheyAreCut()
    {
        const QByteArray stream =
            ": hi\r\n\r\nevent: x\r\ndata: {\"a\":\r\ndata: 1}\r\n\r\n{\"b\":2}\n{\n \"c\": {\n }\n}\ndata: last";
        for (qsizetype cut = 0; cut <= stream.size(); ++cut) {
            EventStream events;
            QByteArrayList found = events.feed(stream.first(cut));
            found += events.feed(stream.sliced(cut));
            found += events.finish();
            QCOMPARE(found.join('|').replace('\n', ""), "{\"a\":1}|{\"b\":2}|{ \"c\": { }}|last");
        }
    }

    void wordsEachServicesRequests()
    {
        m_server->script = QList<Reply>(5, {.status = 404});
        complete(open(u"openai"_s));
        QVERIFY(m_server->requests.last().head.contains("Bearer sk-secret"));
        QVERIFY(sent()["max_completion_tokens"] == 77 && !sent().contains("max_tokens") &&
                !sent().contains("temperature"));
        QVERIFY(sent()["response_format"]["json_schema"]["strict"] == true && sent()["store"] == false);

        complete(open(u"anthropic"_s));
        const QString anthropic = QString::fromUtf8(m_server->requests.last().head).toLower();
        QVERIFY(anthropic.startsWith(u"post /v1/messages ") && !anthropic.contains(u"bearer"));
        QVERIFY(anthropic.contains(u"x-api-key: sk-secret") &&
                anthropic.contains(u"anthropic-version: 2023-06-01"));
        QVERIFY(sent()["system"][0]["cache_control"]["type"] == "ephemeral");
        QVERIFY(sent()["system"][0]["text"] == "rules" && sent()["messages"].size() == 3 &&
                sent()["max_tokens"] == 77);
        QVERIFY(sent()["output_config"]["format"]["schema"]["type"] == "object" &&
                !sent().contains("temperature"));

        complete(open(u"gemini"_s));
        const QString gemini = QString::fromUtf8(m_server->requests.last().head).toLower();
        QVERIFY(gemini.contains(u"/v1beta/models/m:streamgeneratecontent?alt=sse "));
        QVERIFY(gemini.contains(u"x-goog-api-key: sk-secret"));
        QVERIFY(sent()["systemInstruction"]["parts"][0]["text"] == "rules" &&
                sent()["contents"][1]["role"] == "model");
        QVERIFY(sent()["generationConfig"]["responseJsonSchema"]["type"] == "object");

        complete(open(u"ollama"_s));
        QVERIFY(m_server->requests.last().head.startsWith("POST /api/chat "));
        QVERIFY(sent()["truncate"] == false && sent()["options"]["num_ctx"] == 16384 &&
                sent()["options"]["num_predict"] == 77);

        complete(open(u"openrouter"_s));
        QVERIFY(sent()["plugins"][0]["enabled"] == false);
    }

    void goesOnWithoutWhatIsRejected_data()
    {
        QTest::addColumn<QString>("provider");
        QTest::addColumn<QString>("complaint");
        QTest::addColumn<QString>("gone");
        QTest::addColumn<QString>("kept");
        const auto row = [](const char *provider, const char *complaint, const char *gone, const char *kept) {
            QTest::newRow(complaint) << QString::fromUtf8(provider) << QString::fromUtf8(complaint)
                                     << QString::fromUtf8(gone) << QString::fromUtf8(kept);
        };
        row("compatible", "This model does not support JSON schema mode", "/response_format", "/temperature");
        row("compatible", "Unknown name stream_options", "/stream_options", "/stream");
        row("compatible", "temperature is not allowed when you stream", "/temperature", "/stream");
        row("compatible", "Use max_completion_tokens, not max_tokens", "/max_tokens",
            "/max_completion_tokens");
        row("openai", "Your organization must be verified to stream this model", "/stream",
            "/response_format");
        row("openai", "Unsupported parameter: reasoning_effort", "/reasoning_effort", "/response_format");
        row("anthropic", "output_config.effort: not supported", "/output_config/effort",
            "/output_config/format");
        row("anthropic", "Schema is too complex for compilation", "/output_config/format",
            "/output_config/effort");
        row("gemini", "Thinking level is not supported", "/generationConfig/thinkingConfig",
            "/generationConfig/responseJsonSchema");
        row("gemini", "Unknown name response_json_schema", "/generationConfig/responseJsonSchema",
            "/generationConfig/maxOutputTokens");
        row("ollama", "invalid JSON schema in format", "/format", "/options/num_ctx");
    }
    void goesOnWithoutWhatIsRejected()
    {
        QFETCH(QString, provider);
        QFETCH(QString, complaint);
        QFETCH(QString, gone);
        QFETCH(QString, kept);
        m_server->script << Reply{toBytes({{"error", {{"message", complaint}}}}), 400};
        m_server->script << QList<ScriptedServer::Reply>(2, ScriptedServer::streamed(u"ready"_s));
        complete(open(provider));
        complete(open(provider));
        QCOMPARE(m_server->requests.size(), 3);
        QVERIFY(parseJson(m_server->requests[0].body).contains(Json::json_pointer(gone.toStdString())));
        QVERIFY(!sent().contains(Json::json_pointer(gone.toStdString())));
        QVERIFY(sent().contains(Json::json_pointer(kept.toStdString())));
    }

    void letsOllamasReasoningModelsThink()
    {
        const Reply silent{R"({"message":{"content":""},"done":true})"};
        m_server->script = QList<Reply>(4, silent);
        complete(open(u"ollama"_s, u"gpt-oss:20b"_s));
        QVERIFY(sent()["think"] == "low");

        const Provider unknown = open(u"ollama"_s, u"another-thinker"_s);
        QStringList tries;
        for (int call = 0; call < 3; ++call) {
            complete(unknown);
            tries << u"%1%2"_s.arg(int(sent().contains("think"))).arg(int(sent().contains("format")));
        }
        QCOMPARE(tries.join(u' '), u"11 01 00");
    }

    void neverPicksOrCountsAsFreeWhatOllamaForwards()
    {
        const Reply mixed{
            R"({"models":[{"name":"big:cloud"},{"name":"mine:latest","remote_host":"maker.invalid"},{"name":"small:3b"}]})"};
        m_server->listings = QList<Reply>(3, mixed) << Reply{R"({"models":[{"name":"big:120b-cloud"}]})"};
        const Provider picked = open(u"ollama"_s, {});
        QCOMPARE(picked.connection().model, u"small:3b");
        QCOMPARE(picked.facts().input, 0);
        QCOMPARE_LT(open(u"ollama"_s, u"big:cloud"_s).facts().input, 0);
        QCOMPARE_LT(open(u"ollama"_s, u"mine"_s).facts().input, 0);
        const auto none =
            Provider::open({.baseUrl = m_server->origin(), .provider = u"ollama"_s}, m_network, {});
        QVERIFY_CONTAINS(none.error_or(Error()).message, u"maker's computers");
    }

    void knowsCurrentPricesAndAssumesNoLess()
    {
        const Catalogue catalogue = *Catalogue::load();
        QVERIFY(!catalogue.models(u"gemini"_s).contains(u"gemini-4-argon"));
        QCOMPARE(catalogue.facts(u"anthropic"_s, u"claude-sonnet-5-5"_s).cached, 0.1);
        QCOMPARE(catalogue.facts(u"openai"_s, u"gpt-6.2-sol"_s).cached, 0.1);
        QCOMPARE(catalogue.facts(u"openai"_s, u"gpt-6.1-terra"_s).output, 5);
        QCOMPARE(catalogue.facts(u"anthropic"_s, u"claude-opus-5-6"_s).output, 20);
        QCOMPARE(catalogue.facts(u"anthropic"_s, u"claude-sonnet-5-6"_s).output, 10);
        const Cost assumed = assumedCostOf(1'000'000, 1'000'000);
        for (const QString &service : catalogue.services()) {
            for (const QString &model : catalogue.models(service)) {
                QCOMPARE_LE(catalogue.facts(service, model).input, assumed.input);
                QCOMPARE_LE(catalogue.facts(service, model).output, assumed.output);
            }
        }
    }

    void listsModelsOverPages()
    {
        const auto page = [](const Json &body) { return Reply{toBytes(body)}; };
        const auto one = [](const Json &entry) { return Json::array({entry}); };
        m_server->listings = {
            page({{"data", one({{"id", "a"}})}, {"has_more", true}, {"last_id", "a"}}),
            page({{"data", one({{"id", "b"}})}, {"has_more", false}}),
            page({{"models", one({{"name", "models/e"}, {"supportedGenerationMethods", {"embedContent"}}})},
                  {"nextPageToken", "t&1"}}),
            page({{"models",
                   one({{"name", "models/g"}, {"supportedGenerationMethods", {"generateContent"}}})}}),
            page({{"models", one({{"name", "qwen:4b"}})}})};
        QCOMPARE(open(u"anthropic"_s).models({})->join(u' '), u"a b");
        QVERIFY(m_server->listed.last().startsWith("GET /v1/models?after_id=a "));
        QCOMPARE(open(u"gemini"_s).models({})->join(u' '), u"g");
        QVERIFY(m_server->listed.last().contains("pageToken=t%261 "));
        QCOMPARE(open(u"ollama"_s, {}).connection().model, u"qwen:4b");
    }

    void takesFieldsAndPricesFromTheUsersFile()
    {
        m_server->says(u"ready"_s);
        const Json mine{
            {"openai",
             {{"fields", {{"metadata", {{"team", "x"}}}, {"reasoning_effort", nullptr}}},
              {"models", {{"m", {{"input", 1000}, {"output", 10000}, {"fields", {{"store", true}}}}}}}}}};
        QVERIFY_OK(saveFile(Catalogue::userFile(), QByteArray("\xef\xbb\xbf// Mine\r\n" + toBytes(mine))));
        QCOMPARE(complete(open(u"openai"_s)).usage.cost().value_or(0), 0.2);
        QVERIFY(sent()["metadata"]["team"] == "x" && sent()["store"] == true &&
                !sent().contains("reasoning_effort"));

        QVERIFY_OK(
            saveFile(Catalogue::userFile(), toBytes({{"openai", {{"models", {{"m", {{"input", "1"}}}}}}}})));
        QVERIFY_CONTAINS(Catalogue::load().error().message, u"openai m: type must be number");
        QVERIFY_OK(saveFile(Catalogue::userFile(), "\n\nnonsense"));
        QVERIFY_CONTAINS(Catalogue::load().error().message, u"line 3");
    }

    void givesUpOnAStall()
    {
        QVERIFY_OK(saveFile(Catalogue::userFile(), toBytes({{"compatible", {{"stallSeconds", 0.1}}}})));
        m_server->script << Reply{.body = ": thinking\n\n", .hangs = true};
        const ModelReply reply = complete(open(u"compatible"_s));
        QCOMPARE(reply.error->kind, Error::Kind::Passing);
        QVERIFY_CONTAINS(reply.error->message, u"sent nothing");
    }
};

ROWAN_TEST_MAIN(ProviderTest)
#include "provider_test.moc"
