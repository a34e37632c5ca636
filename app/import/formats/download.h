#pragma once

#include "import/text/text_import.h"

#include <QUrl>

namespace rowan {

bool isWebAddress(const QString &location);
/// The http and https addresses in what the user typed.
QStringList webAddressesIn(const QString &text);

/// Saves what the address serves into `folder`, and returns the file. Blocks; not for the GUI thread.
Result<QString> download(const QUrl &address, const Folder &folder, const ImportWatch &watch);

} // namespace rowan
