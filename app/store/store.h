#pragma once

#include "store/sqlite.h"

namespace rowan {

/// Opens Rowan's own database, bringing its schema up to date. A damaged or newer one is left untouched.
/// Each thread and process opens its own connection.
Result<Sqlite> openStore();
QString storePath();

} // namespace rowan
