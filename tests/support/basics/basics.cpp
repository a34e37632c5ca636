#include "tests/support/basics/basics.h"

#include "platform/files.h"

#include <QDir>
#include <QProcessEnvironment>

namespace rowan::testing {

Isolation::Isolation()
{
    qputenv("ROWAN_HOME", QFile::encodeName(m_home.path()));
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("LC_ALL", "C.UTF-8");
    qputenv("DBUS_SESSION_BUS_ADDRESS", "unix:path=" + QFile::encodeName(m_home.filePath(u"no-bus"_s)));
    const QRegularExpression outside(
        u"^(OPENAI|ANTHROPIC|GEMINI|GOOGLE|OPENROUTER|OLLAMA|LM|HF|TRINO)_|^LANGUAGE$|DISPLAY$|^SSL_CERT_|_proxy$"_s,
        QRegularExpression::CaseInsensitiveOption);
    for (const QString &name : QProcessEnvironment::systemEnvironment().keys().filter(outside))
        qunsetenv(qPrintable(name));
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

QByteArray contentOf(const QString &path)
{
    return readFile(path, 1'000'000'000).value_or(QByteArray());
}

QByteArray rowsOf(const Frame &frame)
{
    return toBytes(rowsToJson(frame));
}

bool waitFor(const std::function<bool()> &done, std::source_location caller)
{
    if (QTest::qWaitFor(done, std::chrono::seconds(30)))
        return true;
    QTest::qFail("Waited 30 s in vain", caller.file_name(), int(caller.line()));
    return false;
}

} // namespace rowan::testing
