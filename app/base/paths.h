#pragma once

#include <QString>

/// Rowan's folders. Each is created on first use, readable by the user alone; ROWAN_HOME holds them all when
/// set.
namespace rowan::paths {

QString settings();
QString settingsFile();
QString data();
QString data(const QString &part);
QString cache(const QString &part);

/// A helper program or runtime installed with Rowan, such as "rowan-runner".
QString bundled(const QString &name);

} // namespace rowan::paths
