#pragma once

#include "store/sqlite.h"

#include <QThreadPool>

namespace rowan {

/// Opens Rowan's own database, bringing its schema up to date. A damaged or newer one is left untouched.
/// Each thread and process opens its own connection.
Result<Sqlite> openStore();
QString storePath();

/// Makes a change in one transaction, which is on disk when this returns.
Result<> changeStore(const std::function<Result<>(const Sqlite &)> &change);

/// One thread, so that what is queued on it happens in order.
QThreadPool *storeThread();
/// Blocks until all that was queued there is done.
void awaitStoreWrites();

} // namespace rowan
