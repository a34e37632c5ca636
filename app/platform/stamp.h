#pragma once

#include <QByteArray>
#include <QString>

namespace rowan {

/// Changes whenever the file does, even if its size and modification time are put back. Reads no content.
QByteArray stampOf(const QString &path);

} // namespace rowan
