#pragma once

#include "base/result.h"
#include "engine/parquet_writer.h"
#include "tables/limits.h"

namespace rowan {

// What several of the readers have to say. cannotCache() comes with them.

inline std::unexpected<Error> damagedFile()
{
    return fail(Tr::tr("It is damaged or cut short."), Tr::tr("Copy or download it again."));
}

inline std::unexpected<Error> lockedByPassword()
{
    return fail(Tr::tr("It is protected by a password."), Tr::tr("Save a copy without one."));
}

inline std::unexpected<Error> tooManyTables()
{
    return fail(Tr::tr("It has more than the limit of %1 tables.").arg(limits::tablesPerSource));
}

} // namespace rowan
