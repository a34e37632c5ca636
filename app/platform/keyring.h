#pragma once

#include "base/result.h"

/// The desktop's secret service. A key is filed under the address it was given for, so it can go nowhere
/// else. These calls can wait for the user to unlock the keyring: never make them on the GUI thread.
namespace rowan::keyring {

/// Empty when there is none, or no keyring.
QString find(const QString &address);
/// An empty key removes the entry.
Result<> save(const QString &address, const QString &key);

} // namespace rowan::keyring
