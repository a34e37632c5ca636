#include "tables/receipt.h"

namespace rowan {

qint64 Receipt::count(SetAside::Reason reason) const
{
    const auto found = std::ranges::find(setAside, reason, &SetAside::reason);
    return found == setAside.end() ? 0 : found->count;
}

} // namespace rowan
