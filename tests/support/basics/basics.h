#pragma once

#include "base/frame.h"
#include "base/result.h"

#include <QTemporaryDir>
#include <QTest>

#include <source_location>

namespace rowan::testing {

/// While it lives, there is no display, key, keyring or proxy, and all of Rowan's folders are in a temporary
/// one.
class Isolation
{
public:
    Isolation();

private:
    QTemporaryDir m_home;
};

/// A path in a new folder of its own.
QString scratchPath(const QString &name);
QString writeFile(const QString &name, QByteArrayView bytes);
QByteArray contentOf(const QString &path);

/// Compact JSON, such as [["a",1]].
QByteArray rowsOf(const Frame &frame);

/// Spins the event loop until `done`. After 30 s it fails the test, whether or not the caller looks.
bool waitFor(const std::function<bool()> &done,
             std::source_location caller = std::source_location::current());

} // namespace rowan::testing

#define QVERIFY_CONTAINS(text, part)                                                                         \
    do {                                                                                                     \
        const QString whole = text;                                                                          \
        QVERIFY2(whole.contains(part), qPrintable(whole));                                                   \
    } while (false)
#define QVERIFY_OK(...)                                                                                      \
    if (const auto &checked = (__VA_ARGS__); !checked)                                                       \
    QFAIL(qPrintable(checked.error().text()))

using namespace rowan;
using namespace rowan::testing;
