#pragma once

#include "base/result.h"

#include <QVariant>

namespace rowan {

// The user's settings file.

/// `otherwise` if it is not set.
QVariant setting(const QString &key, const QVariant &otherwise = {});
/// Writes them all or none. An invalid value removes its key.
Result<> saveSettings(const QVariantMap &values);

} // namespace rowan
