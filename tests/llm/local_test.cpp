#include "base/paths.h"
#include "llm/local/installation.h"
#include "llm/local/server.h"
#include "platform/files.h"
#include "sandbox/python_environment.h"
#include "tests/support/basics/test_main.h"
#include "tests/support/command/command.h"
#include "tests/support/server/scripted_server.h"
#include "tests/support/window/driver.h"

#include <csignal>

namespace {
using Reply = ScriptedServer::Reply;

QList<Json> logOf(const QString &modelFile)
{
    QList<Json> entries;
    for (const QByteArray &line : contentOf(modelFile.chopped(4) + u"log"_s).split('\n')) {
        if (!line.isEmpty())
            entries << parseJson(line);
    }
    return entries;
}

bool isRunning(const Json &start)
{
    return QFileInfo::exists(u"/proc/%1/cwd"_s.arg(integerAt(start, "pid")));
}
} // namespace

class LocalTest : public QObject
{
    Q_OBJECT

    QString m_sales = writeFile(u"sales.csv"_s, "region,units\nNorth,3\nSouth,4\n");
    ScriptedServer m_hub;

private slots:
    void initTestCase()
    {
        const QString program =
            writeFile(u"llama-server"_s, u"#!/bin/sh\nexec '%1/bin/python' '" ROWAN_SOURCE_DIR
                                         "/tests/llm/llama_server.py' \"$@\"\n"_s.arg(python::environment())
                                             .toUtf8());
        QFile::setPermissions(program, QFile::ReadOwner | QFile::ExeOwner);
        qputenv("PATH", QFile::encodeName(QFileInfo(program).path()) + ':' + qgetenv("PATH"));
        qputenv("HF_ENDPOINT", m_hub.origin().toUtf8());
    }

    void setsUpFromNothingAndResumes()
    {
        const Environment home = freshHome();
        const Reply redirect{.status = 302, .headers = "Location: /blob\r\n"};
        // Here and below, the reply after a cut one stands twice, since Qt may itself ask again.
        m_hub.script = {redirect,
                        {"GGUF-fir", 200, "ETag: \"1\"\r\nContent-Length: 20\r\n"},
                        {.status = 404},
                        {.status = 404}};
        const CommandResult broken = rowanCommand({u"setup"_s}, {}, home);
        QCOMPARE(broken.code, 1);
        QVERIFY_CONTAINS(broken.said, u"adds about 2.7");

        m_hub.script = {redirect, {"st-and-rest.", 206, "Content-Length: 12\r\n"}};
        QCOMPARE(rowanCommand({u"setup"_s}, {}, home).code, 0);
        QVERIFY(m_hub.requests.last().head.toLower().contains("range: bytes=8-"));
        QVERIFY(m_hub.requests.last().head.toLower().contains("if-range: \"1\""));
        const QString file = home[u"ROWAN_HOME"_s] + u"/data/models/Qwen3.5-4B-Q4_K_M.gguf"_s;
        QCOMPARE(contentOf(file), "GGUF-first-and-rest.");

        const Json answer =
            parseJson(rowanCommand({u"ask"_s, m_sales, u"-q"_s, u"Total?"_s, u"--json"_s}, {}, home).out);
        QCOMPARE(textAt(answer, "text"), u"7 units.");
        QCOMPARE(answer["usage"]["cost"], 0);
        const QList<Json> log = logOf(file);
        QVERIFY_CONTAINS(textAt(log[0], "arguments"), u"--host 127.0.0.1 --port 0");
        QVERIFY(textAt(log[0], "key").size() == 64 &&
                !textAt(log[0], "arguments").contains(textAt(log[0], "key")));
        QVERIFY(log[1].contains("response_format") && toBytes(log[1]).contains("North"));
        QVERIFY(!isRunning(log[0]));
    }

    void startsOverWhenTheFileHasChanged()
    {
        m_hub.script = {{"GGUF-old", 200, "ETag: \"1\"\r\nContent-Length: 20\r\n"},
                        {"GGUF-new", 200, "ETag: \"2\"\r\n"},
                        {"GGUF-new", 200, "ETag: \"2\"\r\n"}};
        const QString model = u"Qwen3.5-2B-Q4_K_M"_s;
        QVERIFY_OK(local::install(model, [](const QString &, double) {}, {}));
        QCOMPARE(contentOf(local::modelFile(model)), "GGUF-new");
        QFile::remove(local::modelFile(model));
        m_hub.script = {{"<html>Sign in", 200}};
        QVERIFY_CONTAINS(local::install(model, [](const QString &, double) {}, {}).error().message,
                         u"not a model");
        QVERIFY(!QFile::exists(local::modelFile(model)));
    }

    void explainsAFileThatWillNotLoad()
    {
        const auto failureWith = [this](const QByteArray &bytes) {
            return rowanCommand(
                       {u"ask"_s, m_sales, u"-q"_s, u"Total?"_s, u"--model"_s, writeFile(u"m.gguf"_s, bytes)},
                       {}, freshHome())
                .said;
        };
        QVERIFY_CONTAINS(failureWith("GGUF broken"), u"unknown architecture");
        QVERIFY_CONTAINS(failureWith("PK"), u"not a GGUF model");
    }

    void endsWithAKilledRowan()
    {
        const QString file = writeFile(u"m.gguf"_s, "GGUF");
        QProcess process;
        startRowan(process, {u"doctor"_s, u"--quiz"_s, u"--model"_s, file}, freshHome());
        QVERIFY(waitFor([&] { return !logOf(file).isEmpty(); }));
        process.kill();
        process.waitForFinished();
        QTRY_VERIFY(!isRunning(logOf(file)[0]));
    }

    void installsWithOneClickWarmsUpAndRestarts()
    {
        Driver ui;
        m_hub.script = {{"GGUF"}};
        QVERIFY_CONTAINS(ui.find<QAbstractButton>(u"runLocally"_s).text(), u"installs 2.7");
        ui.click(u"runLocally"_s);
        QTRY_VERIFY(ui.labels().contains(u"is ready"));
        ui.drop(m_sales);
        QTRY_VERIFY(!ui.window.workspace().isBusy());
        const QString file = local::modelFile(ui.window.chat().options().connection.model);
        QTest::keyClicks(&ui.find(u"question"_s), u"To"_s);
        QVERIFY(waitFor([&] { return logOf(file).size() == 2; }));
        ui.send(u"tal?"_s);
        QCOMPARE(ui.finished().plainText(), u"7 units.");
        QList<Json> log = logOf(file);
        QCOMPARE(log[1]["max_tokens"], 1);
        for (Json &request : std::span(log).subspan(1, 2))
            request["messages"].erase(request["messages"].size() - 1);
        QCOMPARE(log[1]["messages"], log[2]["messages"]);

        ::kill(pid_t(integerAt(log[0], "pid")), SIGKILL);
        QTRY_VERIFY(!local::isReady());
        ui.send(u"And now?"_s);
        QCOMPARE(ui.finished().plainText(), u"7 units.");
    }
};

ROWAN_TEST_MAIN(LocalTest)
#include "local_test.moc"
