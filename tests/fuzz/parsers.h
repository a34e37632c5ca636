#pragma once

#include <QByteArray>
#include <QMap>

namespace rowan::testing {

/// Feeds any bytes to one of Rowan's parsers. Returns the promise that the parser broke, or null.
using ParserTrial = const char *(*)(const QByteArray &input);

/// By the name of their folder in tests/fuzz/inputs.
const QMap<QByteArray, ParserTrial> &parserTrials();

} // namespace rowan::testing
