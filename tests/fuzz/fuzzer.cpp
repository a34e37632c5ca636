// libFuzzer's way in. ROWAN_PARSER names the parser.
#include "tests/fuzz/parsers.h"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer names it.
extern "C" int LLVMFuzzerTestOneInput(const char *data, size_t size)
{
    static const auto trial = rowan::testing::parserTrials().value(qgetenv("ROWAN_PARSER"));
    if (const char *broken = trial ? trial(QByteArray(data, qsizetype(size))) : "No such parser")
        qFatal("%s", broken);
    return 0;
}
