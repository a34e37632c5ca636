#pragma once

#include "base/result.h"

#include <QStringList>

namespace rowan {

/// Whether a window could open.
bool hasDisplay();

/// In a terminal's columns, of which a Chinese character takes two.
qsizetype terminalWidthOf(const QString &text);

/// The system's libraries and fonts, which a confined Python must be able to read.
QStringList systemRuntimePaths();
/// A program in an environment that Rowan installed.
QString programIn(const QString &environment, const QString &name);
/// The command that runs a shell script, given as text.
QStringList shellCommand(const QString &script, const QStringList &arguments);

/// Becomes another program. It returns only if that fails, with the reason.
QString replaceProcess(const QStringList &command);

} // namespace rowan
