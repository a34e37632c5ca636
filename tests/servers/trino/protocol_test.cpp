#include "servers/trino/guard.h"
#include "servers/trino/result_spool.h"
#include "servers/trino/trino_engine.h"
#include "tests/support/basics/test_main.h"
#include "tests/support/server/scripted_server.h"
#include "tests/support/tables/tables.h"

namespace {
using Reply = ScriptedServer::Reply;
const QMap<QString, RemoteTable> tables{{u"t"_s, {u"server"_s, {u"c"_s, u"s"_s, u"t x"_s}}}};

Reply page(Json more = Json::object(), const QByteArray &headers = {})
{
    more["id"] = "q";
    return {toBytes(more), 200, headers};
}

Reply rowsPage(int value, const QString &next = {})
{
    return page({{"columns", Json::array({Json{{"name", "n"}, {"type", "bigint"}}})},
                 {"data", {Json::array({value})}},
                 {"nextUri", next}});
}

QString linesOf(const ScriptedServer &server)
{
    QStringList lines;
    for (const ScriptedServer::Received &request : server.requests)
        lines << QString::fromUtf8(request.head.left(request.head.indexOf(" HTTP")) + ' ' +
                                   request.body.left(17))
                     .trimmed();
    return lines.join(u'|');
}

trino::Address addressOf(const ScriptedServer &server, const QString &options = {})
{
    return *trino::Address::parse(
        u"trino://ann@127.0.0.1:%1?%2"_s.arg(QString::number(server.serverPort()), options));
}
} // namespace

class ProtocolTest : public QObject
{
    Q_OBJECT

private slots:
    void readsAddresses()
    {
        const trino::Address far =
            *trino::Address::parse(u"trino://a%40b@data.invalid/hive/my%2Fschema/t?table=u%26v"_s);
        QCOMPARE(far.origin.toString(), u"https://data.invalid:443");
        QCOMPARE((QStringList{far.user, far.schema} + far.tables).join(u' '), u"a@b my/schema t u&v");
        QCOMPARE(trino::Address::parse(far.toString())->toString(), far.toString());
        QVERIFY(!trino::Address::parse(u"trino://localhost:1/a/b"_s)->isSecure());
        const Result<Tables> refused = openFile(u"trino://ann:hunter2@localhost:1/a/b"_s);
        QVERIFY(refused.error().text().contains(u"does not belong") &&
                !refused.error().text().contains(u"hunter2"));
    }

    void sendsOnlyOneQueryOnTheOpenTables_data()
    {
        QTest::addColumn<QString>("sql");
        for (const char *sql : {"INSERT INTO t VALUES (1)", "CREATE TABLE x AS SELECT * FROM t",
                                "CALL system.runtime.kill_query('a')", "EXPLAIN ANALYZE DELETE FROM t",
                                "SELECT 1 FROM t; DROP TABLE t", "SET SESSION a = 1",
                                "SELECT * FROM TABLE(query('DELETE FROM t'))", "SELECT * FROM t, c.s.other",
                                "SELECT * FROM \"c\" . /**/ s.other", "SELECT $$ FROM c.s.other --$$ FROM t",
                                "SELECT e'\\' FROM c.s.other --' FROM t", "SELECT 1) , x AS (SELECT 2"})
            QTest::newRow(sql) << QString::fromUtf8(sql);
    }
    void sendsOnlyOneQueryOnTheOpenTables()
    {
        QFETCH(QString, sql);
        QCOMPARE(trino::vetted(sql, tables).error_or(Error()).kind, Error::Kind::Rejected);
    }

    void namesTheTablesAndDropsComments()
    {
        const QString opening = u"WITH \"t\" AS (SELECT * FROM \"c\".\"s\".\"t x\")"_s;
        QCOMPARE(*trino::vetted(u"SELECT a.b, ';--' /* /* */ c.s.other -- */\nFROM t a;"_s, tables),
                 opening + u"\nSELECT a.b, ';--' FROM t a"_s);
        QCOMPARE(*trino::vetted(u"with u AS (SELECT 1) SELECT * FROM u, C.s.\"t x\""_s, tables),
                 opening + u",\n u AS (SELECT 1) SELECT * FROM u, C.s.\"t x\""_s);
    }

    void followsPagesRetriesAndKeepsToItsServer()
    {
        ScriptedServer server;
        ScriptedServer elsewhere;
        server.script = {{.status = 503},
                         page({}, "X-Trino-Started-Transaction-Id: tx\r\n"),
                         page({{"nextUri", elsewhere.origin() + u"/v1/a?slug=x"_s},
                               {"stats", {{"progressPercentage", 40.2}, {"processedRows", 7}}}}),
                         {.status = 502},
                         {.status = 429, .headers = "Retry-After: 0\r\n"},
                         rowsPage(1, u"/v1/b"_s),
                         {.status = 504},
                         rowsPage(2),
                         page()};
        trino::Engine engine(addressOf(server), [](const QString &, const Cancel &) { return Json(); });
        engine.prepare(tables, std::chrono::minutes(1));
        const Table result{.folder = *Folder::temporary(), .stem = u"r"_s};
        QStringList stages;
        QVERIFY_OK(engine.run(u"SELECT n FROM t"_s, result.file(),
                              [&stages](const QString &stage) { stages << stage; }, {}));
        QCOMPARE(rowsOf(*tableAt(result.folder, result.stem)), "[[1],[2]]");
        QCOMPARE(stages.first(), u"Running on the server: 40%, 7 rows read");
        QCOMPARE(linesOf(server), u"POST /v1/statement START TRANSACTION|"_s.repeated(2) +
                                      u"POST /v1/statement WITH \"t\" AS (SELE|"_s +
                                      u"GET /v1/a?slug=x|"_s.repeated(3) +
                                      u"GET /v1/b|GET /v1/b|POST /v1/statement ROLLBACK"_s);
        QVERIFY(server.requests[1].body.endsWith("READ ONLY") &&
                server.requests[2].head.toLower().contains("transaction-id: tx"));
        QCOMPARE(elsewhere.requests.size(), 0);
    }

    void readsYearsPast9999()
    {
        trino::ResultSpool spool;
        QVERIFY_OK(spool.add(
            parseJson(R"({"columns": [{"name": "d", "type": "date"}, {"name": "t", "type": "timestamp"}],
                                           "data": [["+10000-01-01", "+10000-01-01 01:02:03.000"]]})")));
        const Table result{.folder = *Folder::temporary(), .stem = u"r"_s};
        QVERIFY_OK(spool.save(result.file(), {}));
        QCOMPARE(rowsOf(*tableAt(result.folder, result.stem)), R"([["10000-01-01","10000-01-01 01:02:03"]])");
    }

    void cancelsWhatIsStoppedOrTooLarge()
    {
        ScriptedServer server;
        trino::Client client(addressOf(server));
        const Cancel cancel;
        server.script = {rowsPage(1, u"/v1/a"_s), {.hangs = true}, {.status = 204}};
        QTimer watch;
        connect(&watch, &QTimer::timeout, this,
                [&] { server.requests.size() == 2 ? cancel.request() : void(); });
        watch.start(5);
        QVERIFY(client.rows(u"SELECT"_s, cancel).error().cancelled());
        QCOMPARE(linesOf(server), u"POST /v1/statement SELECT|GET /v1/a|DELETE /v1/a");

        trino::ResultSpool spool;
        server.script = {page({{"data", Json(size_t(trino::ResultSpool::mostRows + 1), Json::array({1}))},
                               {"nextUri", "/v1/b"}}),
                         {.status = 204}};
        const Result<> fetched = client.execute(u"SELECT"_s, std::chrono::minutes(1),
                                                [&spool](const Json &read) { return spool.add(read); }, {});
        QVERIFY_CONTAINS(fetched.error().message, u"limit of 1,000,000 rows");
        QVERIFY(linesOf(server).endsWith(u"DELETE /v1/b"));
    }

    void sendsASecretOnlyOverVerifiedTls()
    {
        const Reply challenge{.status = 401};
        ScriptedServer plain;
        plain.script = {challenge};
        (void)trino::saveSecret(addressOf(plain), {u"hunter2"_s});
        QVERIFY_CONTAINS(trino::Client(addressOf(plain)).rows(u"SELECT"_s, {}).error().message,
                         u"only over TLS");
        QVERIFY(plain.requests.size() == 1 && !plain.requests[0].head.toLower().contains("authorization"));

        ScriptedServer secure;
        const QString certificate = secure.useTls();
        qputenv("TRINO_TOKEN", "token-1");
        qputenv("TRINO_HOST", "127.0.0.1:1");
        const trino::Address trusted = addressOf(secure, u"ssl=true&ca="_s + certificate);
        secure.script = {challenge};
        QVERIFY_CONTAINS(trino::Client(trusted).rows(u"SELECT"_s, {}).error().message, u"did not let ann in");
        qputenv("TRINO_HOST", trusted.origin.authority().toUtf8());
        QVERIFY_CONTAINS(
            trino::Client(addressOf(secure, u"ssl=true"_s)).rows(u"SELECT"_s, {}).error().message,
            u"self-signed");
        QCOMPARE(secure.requests.size(), 1);

        secure.script = {challenge, page({{"nextUri", plain.origin() + u"/v1/a"_s}}), rowsPage(1)};
        QCOMPARE(toBytes(*trino::Client(trusted).rows(u"SELECT"_s, {})), "[[1]]");
        QVERIFY(secure.requests.last().head.contains("Bearer token-1"));
        (void)trino::saveSecret(trusted, {u"hunter2"_s});
        secure.script = {challenge,
                         {.status = 307, .headers = "Location: " + plain.origin().toUtf8() + "\r\n"}};
        QVERIFY(!trino::Client(trusted).rows(u"SELECT"_s, {}));
        QVERIFY(secure.requests.last().head.contains("Basic " + QByteArray("ann:hunter2").toBase64()));
        QCOMPARE(plain.requests.size(), 1);
    }
};

ROWAN_TEST_MAIN(ProtocolTest)
#include "protocol_test.moc"
