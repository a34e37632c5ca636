#pragma once

#include "agent/request.h"

/// What the window remembers between runs, in the settings file.
namespace rowan::preferences {

/// Until the window has been closed once.
bool isFirstRun();

QStringList recentFiles();
void addRecentFile(const QString &path);
Result<> clearRecentFiles();

/// Whether to review, and which language to prefer. The connection is saved by itself.
AnalystOptions analystOptions();
Result<> saveAnalystOptions(const AnalystOptions &options);

QString lastChat();
void saveLastChat(const QString &id);
/// An address, which holds no secret.
QString lastServer();
void saveLastServer(const QString &address);
bool exportsCode();
Result<> saveExportsCode(bool exports);

QByteArray layout(const QString &part);
void saveLayout(const QString &part, const QByteArray &state);

} // namespace rowan::preferences
