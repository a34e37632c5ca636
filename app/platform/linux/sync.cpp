#include "platform/files.h"

#include <cerrno>
#include <unistd.h>

namespace rowan {

Result<> syncToDisk(QFileDevice &file)
{
    // EINVAL: the file system has nothing of the kind.
    if (::fsync(file.handle()) != 0 && errno != EINVAL)
        return cannotWrite(file.fileName(), qt_error_string(errno));
    return {};
}

} // namespace rowan
