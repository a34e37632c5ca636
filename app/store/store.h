#pragma once

#include "store/sqlite.h"

namespace rowan {

/// Opens Rowan's own database, bringing its schema up to date. A damaged or newer one is left untouched.
/// Each thread and process opens its own connection.
Result<Sqlite> openStore();
QString storePath();

/// Queues a change, made in one transaction on the store's own thread, after those queued before it.
/// `failed` is called on that thread.
void writeToStore(std::function<Result<>(const Sqlite &)> change,
                  std::function<void(const Error &)> failed = {});
/// Blocks until the queued changes are made.
void awaitStoreWrites();

} // namespace rowan
