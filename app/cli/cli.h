#pragma once

#include "report/chart_renderer.h"

#include <QElapsedTimer>

namespace rowan::cli {

enum ExitCode { Done = 0, Failed = 1, WrongCall = 2, AskedBack = 3 };

/// Whether the program's first argument calls for the command line rather than the window.
bool isCommand(QByteArrayView argument);

/// `started` has run since the program did.
int run(const QStringList &arguments, const ChartRenderer &renderer, const QElapsedTimer &started);

/// Tells someone who has no display what they can do instead.
int explainMissingDisplay();

} // namespace rowan::cli
