#include "tests/support/basics/test_main.h"
#include "tests/support/command/command.h"
#include "tests/support/server/scripted_server.h"

using Reply = ScriptedServer::Reply;

class NetworkTest : public QObject
{
    Q_OBJECT

    const QString m_sales = writeFile(u"sales.csv"_s, "region,units\nNorth,3\nSouth,12\n");
    const Reply m_total = ScriptedServer::answer(u"SELECT sum(units) AS n FROM sales"_s);

    CommandResult ask(const QString &address, const Environment &environment)
    {
        return rowanCommand(QStringList{u"ask"_s, m_sales, u"--base-url"_s, address} +
                                u"-q Well? --model m --no-review --no-cache --json"_s.split(u' '),
                            {}, environment);
    }

private slots:
    void usesTheProxyThatAVariableNames_data()
    {
        QTest::addColumn<QString>("variable");
        QTest::addColumn<bool>("secure");
        for (const char *variable : {"http_proxy", "HTTP_PROXY", "all_proxy"})
            QTest::newRow(variable) << QString::fromLatin1(variable) << false;
        for (const char *variable : {"https_proxy", "HTTPS_PROXY", "ALL_PROXY"})
            QTest::newRow(variable) << QString::fromLatin1(variable) << true;
    }
    void usesTheProxyThatAVariableNames()
    {
        QFETCH(QString, variable);
        QFETCH(bool, secure);
        ScriptedServer proxy;
        proxy.script = {{.status = 403}};
        ask(secure ? u"https://model.invalid/v1"_s : u"http://model.invalid/v1"_s,
            {{variable, proxy.origin()}});
        QVERIFY_CONTAINS(QString::fromUtf8(proxy.requests.value(0).head),
                         secure ? u"CONNECT model.invalid:443"_s
                                : u"POST http://model.invalid/v1/chat/completions"_s);

        ScriptedServer direct;
        direct.script = {m_total};
        QCOMPARE(ask(direct.baseUrl(), {{variable, proxy.origin()}}).code, 0);
        QCOMPARE(proxy.requests.size(), 1);
    }

    void neverGoesAroundAProxyThatItCannotUse()
    {
        QVERIFY_CONTAINS(
            ask(u"https://model.invalid/v1"_s, {{u"HTTPS_PROXY"_s, u"gopher://127.0.0.1"_s}}).said,
            u"The proxy for model.invalid could not be used");
    }

    void trustsTheCertificatesThatAVariableNamesAndKeepsToHttp1()
    {
        ScriptedServer server;
        const QString certificate = server.useTls();
        const QString address = server.baseUrl().replace(u"http"_s, u"https"_s);
        QCOMPARE(ask(address, {}).code, 1);
        server.script = {m_total, m_total};
        QCOMPARE(ask(address, {{u"SSL_CERT_FILE"_s, certificate}}).code, 0);
        QCOMPARE(ask(address, {{u"SSL_CERT_DIR"_s, QFileInfo(certificate).path()}}).code, 0);
        QVERIFY(server.requests.size() == 2 && server.requests[0].protocol != "h2");
    }

    void triesAgainAfterAResetAndCountsBothPrompts()
    {
        ScriptedServer server;
        const QString certificate = server.useTls();
        server.script = {
            {.body = m_total.body.left(200), .headers = "Content-Length: 99999\r\n", .resets = true},
            m_total};
        const CommandResult outcome =
            ask(server.baseUrl().replace(u"http"_s, u"https"_s), {{u"SSL_CERT_FILE"_s, certificate}});
        QCOMPARE(outcome.code, 0);
        QCOMPARE_GT(integerAt(parseJson(outcome.out)["usage"], "prompt_tokens"), 400);
        QCOMPARE(
            outcome.said.trimmed(),
            u"The call to m failed: The reply from 127.0.0.1:%1 was cut off."_s.arg(server.serverPort()));
    }

    void downloadsWithTheSameSettings()
    {
        ScriptedServer server;
        const QString certificate = server.useTls();
        server.script = {{"n\n41\n"}};
        const CommandResult outcome =
            rowanCommand({u"sql"_s, server.origin().replace(u"http"_s, u"https"_s) + u"/t.csv"_s, u"-e"_s,
                          u"SELECT n + 1 FROM t"_s},
                         {}, {{u"SSL_CERT_FILE"_s, certificate}});
        QVERIFY(outcome.out.contains("42") && server.requests[0].protocol != "h2");
    }
};

ROWAN_TEST_MAIN(NetworkTest)
#include "network_test.moc"
