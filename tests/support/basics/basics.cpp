#include "tests/support/fixtures.h"

#include "base/translations.h"
#include "engine/engine.h"
#include "llm/local/server.h"
#include "platform/files.h"
#include "sandbox/python_environment.h"
#include "store/store.h"
#include "ui/theme/theme.h"

#include <QNetworkProxyFactory>
#include <QProcess>
#include <QTemporaryDir>

namespace rowan::testing {

int runTests(int argc, char **argv, const std::function<std::unique_ptr<QObject>()> &make)
{
    const QTemporaryDir home;
    qputenv("ROWAN_HOME", QFile::encodeName(home.path()));
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("LC_ALL", "C.UTF-8");
    qputenv("DBUS_SESSION_BUS_ADDRESS", "unix:path=" + QFile::encodeName(home.filePath(u"no-bus"_s)));
    const QRegularExpression outside(
        u"^(OPENAI|ANTHROPIC|GEMINI|GOOGLE|OPENROUTER|OLLAMA|LM|HF|TRINO)_|^LANGUAGE$|DISPLAY$|_proxy$"_s,
        QRegularExpression::CaseInsensitiveOption);
    for (const QString &name : QProcessEnvironment::systemEnvironment().keys().filter(outside))
        qunsetenv(qPrintable(name));
    const QApplication application(argc, argv);
    QNetworkProxyFactory::setUseSystemConfiguration(false);
    installTranslations();
    theme::install();
    const int failures = QTest::qExec(make().get(), argc, argv);
    Jobs::sharedPool()->waitForDone();
    local::stop();
    awaitStoreWrites();
    engine::close();
    return failures;
}

QString scratchPath(const QString &name)
{
    static int folders = 0;
    const QString path =
        u"%1/files/%2/%3"_s.arg(qEnvironmentVariable("ROWAN_HOME"), QString::number(++folders), name);
    QDir().mkpath(QFileInfo(path).path());
    return path;
}

QString writeFile(const QString &name, QByteArrayView bytes)
{
    const QString path = scratchPath(name);
    if (QFile file(path);
        !file.open(QIODevice::WriteOnly) || file.write(bytes.data(), bytes.size()) != bytes.size())
        qFatal("Cannot write %s", qPrintable(path));
    return path;
}

int writeWorkbook(const QString &path, const QString &body)
{
    const QString script =
        u"import sys, datetime, xlsxwriter\nwith xlsxwriter.Workbook(sys.argv[1]) as b:\n"_s + body;
    return QProcess::execute(python::environment() + u"/bin/python3"_s, {u"-c"_s, script, path});
}

QByteArray contentOf(const QString &path)
{
    return readFile(path, 1'000'000'000).value_or(QByteArray());
}

Result<Tables> openFile(const QString &path, const ReadFlags &flags, const TableChoices &choices)
{
    Source source = Source::at(path);
    source.choices = SourceChoices{{"t", choices}};
    return TRY(openSource(source, flags, {})).tables;
}

Table tableFrom(QByteArrayView bytes, const QString &name)
{
    const Result<Tables> tables = openFile(writeFile(name, bytes));
    if (!tables)
        qFatal("%s", qPrintable(tables.error().text()));
    return tables->first();
}

QByteArray rowsOf(const Table &table)
{
    return table.isValid() ? rowsOf(readRows(table, 0, table.rowCount).value_or(Frame())) : "no table";
}

QByteArray rowsOf(const Frame &frame)
{
    return toBytes(rowsToJson(frame));
}

bool waitFor(const std::function<bool()> &done)
{
    return QTest::qWaitFor(done, std::chrono::seconds(30));
}

Desk::Desk(const QMap<QString, QByteArray> &files)
{
    for (const auto &[name, content] : files.asKeyValueRange())
        workspace.open(Source::at(writeFile(name, content)));
    waitFor([this] { return !workspace.isBusy(); });
}

void Desk::connectTo(const QString &baseUrl, Sharing sharing, bool review)
{
    AnalystOptions options = chat.options();
    options.connection = {baseUrl, u"scripted"_s, sharing};
    options.review = review;
    options.language = LanguagePreference::Sql;
    chat.setOptions(options);
}

Answer Desk::ask(const QString &question)
{
    chat.ask(question);
    return last();
}

Answer Desk::run(const QString &code, const QString &text, Language language)
{
    chat.run(u"A question"_s, {.parts = {{language, code, text}}});
    return last();
}

Answer Desk::last()
{
    waitFor([this] { return !chat.isBusy(); });
    return chat.answers().last();
}

QString warningsOf(const Answer &answer, const QString &check)
{
    QStringList messages;
    for (const Check &found : answer.checks) {
        if (found.level == Check::Level::Warning && (check.isEmpty() || found.name == check))
            messages << found.message;
    }
    return messages.join(u'\n');
}

} // namespace rowan::testing
