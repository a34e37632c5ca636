#pragma once

#include "chat/chat.h"

#include <QApplication>
#include <QTest>

namespace rowan::testing {

/// Runs a test object with no display, key, keyring or proxy, and with all of Rowan's folders in a temporary
/// one.
int runTests(int argc, char **argv, const std::function<std::unique_ptr<QObject>()> &make);

/// A path in a new folder of its own.
QString scratchPath(const QString &name);
QString writeFile(const QString &name, QByteArrayView bytes);
/// Runs `script`, indented by one space, with `b` as an XlsxWriter workbook. Returns Python's exit code.
int writeWorkbook(const QString &path, const QString &script);
QByteArray contentOf(const QString &path);

Result<Tables> openFile(const QString &path, const ReadFlags &flags = {}, const TableChoices &choices = {});
/// The first table of a file with this content; aborts the test program if there is none.
Table tableFrom(QByteArrayView bytes, const QString &name = u"t.csv"_s);
/// Compact JSON, such as [["a",1]].
QByteArray rowsOf(const Table &table);
QByteArray rowsOf(const Frame &frame);

/// Spins the event loop until `done`, for up to 30 s.
bool waitFor(const std::function<bool()> &done);

/// A workspace and a chat, driven one finished answer at a time.
struct Desk
{
    explicit Desk(const QMap<QString, QByteArray> &files);

    void connectTo(const QString &baseUrl, Sharing sharing = Sharing::Schema, bool review = true);
    Answer ask(const QString &question);
    Answer run(const QString &code, const QString &text = {}, Language language = Language::Sql);
    Answer last();

    Workspace workspace;
    Chat chat{workspace};
};

/// The messages of an answer's warnings from the named check, or from all.
QString warningsOf(const Answer &answer, const QString &check = {});

} // namespace rowan::testing

#define QVERIFY_CONTAINS(text, part)                                                                         \
    do {                                                                                                     \
        const QString whole = text;                                                                          \
        QVERIFY2(whole.contains(part), qPrintable(whole));                                                   \
    } while (false)
#define QVERIFY_OK(...)                                                                                      \
    if (const auto &checked = (__VA_ARGS__); !checked)                                                       \
    QFAIL(qPrintable(checked.error().text()))

#define ROWAN_TEST_MAIN(Test)                                                                                \
    int main(int argc, char **argv)                                                                          \
    {                                                                                                        \
        return rowan::testing::runTests(argc, argv, [] { return std::make_unique<Test>(); });                \
    }

using namespace rowan;
using namespace rowan::testing;
