#include "tables/cache.h"
#include "base/format.h"
#include "cli/commands.h"
#include "cli/output.h"
#include "tables/limits.h"

namespace rowan::cli {

Result<ExitCode> cache(const Call &call, const Program &)
{
    if (call.clear)
        rowan::cache::trim(0);
    const qint64 size = rowan::cache::size();
    if (call.json)
        printJson({{"bytes", size}, {"limit", limits::cacheBytes}});
    else
        print(Tr::tr("The cache holds %1 of at most %2.")
                  .arg(formatBytes(size), formatBytes(limits::cacheBytes)) +
              u'\n');
    return Done;
}

} // namespace rowan::cli
