#pragma once

namespace rowan {

/// Leaves the calling process only the system calls that computing needs: no sockets, no new processes,
/// no reach into other processes, no change to a file's owner, mode, times or attributes.
bool filterSystemCalls();

} // namespace rowan
