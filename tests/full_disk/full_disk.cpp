// Preloaded into a program, this makes one folder a disk that fills up part-way: the files below
// FULL_DISK_FOLDER take FULL_DISK_ROOM bytes between them, the last write is cut short, and then all fail.
// With FULL_DISK_LATE they seem to succeed and fsync fails, as on a network drive. A real small disk would
// need the right to mount one.
#include <algorithm>
#include <array>
#include <atomic>
#include <cerrno>
#include <cstdlib>
#include <string>
#include <string_view>

#include <sys/syscall.h>
#include <unistd.h>

namespace {
std::atomic<long> used = 0;

bool isOnTheDisk(int descriptor)
{
    const char *folder = std::getenv("FULL_DISK_FOLDER");
    std::array<char, 4096> path{};
    const std::string link = "/proc/self/fd/" + std::to_string(descriptor);
    return folder && ::readlink(link.c_str(), path.data(), path.size() - 1) > 0 &&
           std::string_view(path.data()).starts_with(folder);
}

bool failsLate()
{
    return std::getenv("FULL_DISK_LATE") != nullptr;
}

ssize_t noSpace()
{
    errno = ENOSPC;
    return -1;
}

ssize_t writeWhatFits(long call, int descriptor, const void *data, size_t size, off_t offset)
{
    if (size > 0 && !failsLate() && isOnTheDisk(descriptor)) {
        const char *given = std::getenv("FULL_DISK_ROOM");
        const long room = (given ? std::strtol(given, nullptr, 10) : 0) - used.fetch_add(long(size));
        if (room <= 0)
            return noSpace();
        size = std::min(size, size_t(room));
    }
    return ::syscall(call, descriptor, data, size, offset);
}
} // namespace

extern "C" {
ssize_t write(int descriptor, const void *data, size_t size)
{
    return writeWhatFits(SYS_write, descriptor, data, size, 0);
}

ssize_t pwrite(int descriptor, const void *data, size_t size, off_t offset)
{
    return writeWhatFits(SYS_pwrite64, descriptor, data, size, offset);
}

ssize_t pwrite64(int descriptor, const void *data, size_t size, off64_t offset)
{
    return writeWhatFits(SYS_pwrite64, descriptor, data, size, offset);
}

int fsync(int descriptor)
{
    return int(failsLate() && isOnTheDisk(descriptor) ? noSpace() : ::syscall(SYS_fsync, descriptor));
}
}
