#pragma once

// The main() of a test program. It starts and ends only the layers that the program links, which
// tests/CMakeLists.txt tells it.

#include "base/jobs.h"
#include "base/translations.h"
#include "tests/support/basics/basics.h"

#ifdef TESTS_ENGINE
#include "engine/engine.h"
#endif
#ifdef TESTS_STORE
#include "store/store.h"
#endif
#ifdef TESTS_MODELS
#include "llm/local/server.h"
#endif
#ifdef TESTS_WINDOW
#include "ui/theme/theme.h"

#include <QApplication>
#endif

namespace rowan::testing {

template <typename Test>
int runTests(int argc, char **argv)
{
    const Isolation isolation;
#ifdef TESTS_WINDOW
    const QApplication application(argc, argv);
    theme::install();
#else
    const QCoreApplication application(argc, argv);
#endif
    installTranslations();
    const int failures = QTest::qExec(std::make_unique<Test>().get(), argc, argv);
    Jobs::sharedPool()->waitForDone();
#ifdef TESTS_MODELS
    local::stop();
#endif
#ifdef TESTS_STORE
    awaitStoreWrites();
#endif
#ifdef TESTS_ENGINE
    engine::close();
#endif
    return failures;
}

} // namespace rowan::testing

#define ROWAN_TEST_MAIN(Test)                                                                                \
    int main(int argc, char **argv)                                                                          \
    {                                                                                                        \
        return rowan::testing::runTests<Test>(argc, argv);                                                   \
    }
