#include "platform/confinement.h"

#include "platform/linux/syscall_filter.h"

#include <QDirListing>
#include <QFile>
#include <QScopeGuard>

#include <csignal>
#include <fcntl.h>
#include <linux/landlock.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

namespace rowan {

namespace {
// Rights newer than the toolchain's kernel headers.
constexpr quint64 accessRefer = 1ULL << 13;
constexpr quint64 accessTruncate = 1ULL << 14;

long landlockVersion()
{
    return ::syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION);
}

std::unexpected<Error> systemFailure(const QString &step)
{
    return fail(Tr::tr("The kernel refused to confine the code:"),
                u"%1, %2."_s.arg(step, qt_error_string(errno)));
}

/// A path that does not exist needs no rule.
void allow(int ruleset, const QString &path, quint64 rights)
{
    const int descriptor = ::open(QFile::encodeName(path).constData(), O_PATH | O_CLOEXEC);
    if (descriptor < 0)
        return;
    if (!QFileInfo(path).isDir())
        rights &= ~LANDLOCK_ACCESS_FS_READ_DIR;
    const landlock_path_beneath_attr rule{.allowed_access = rights, .parent_fd = descriptor};
    ::syscall(SYS_landlock_add_rule, ruleset, LANDLOCK_RULE_PATH_BENEATH, &rule, 0);
    ::close(descriptor);
}

Result<> restrictFiles(const Confinement &confinement)
{
    const long version = landlockVersion();
    const quint64 truncate = version >= 3 ? accessTruncate : 0;
    const landlock_ruleset_attr handled{.handled_access_fs =
                                            (accessRefer - 1) | (version >= 2 ? accessRefer : 0) | truncate};
    const int ruleset = int(::syscall(SYS_landlock_create_ruleset, &handled, sizeof handled, 0));
    if (ruleset < 0)
        return systemFailure(u"Landlock"_s);
    const auto release = qScopeGuard([ruleset] { ::close(ruleset); });

    const quint64 read = LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR;
    for (const QString &path : confinement.readable)
        allow(ruleset, path, read);
    // DuckDB, OpenBLAS and scikit-learn size their threads from these.
    for (const auto *path : {"/proc/self/cgroup", "/proc/self/maps", "/sys/fs/cgroup",
                             "/sys/devices/system/cpu", "/dev/urandom"})
        allow(ruleset, QString::fromLatin1(path), read);
    allow(ruleset, u"/dev/null"_s, LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_WRITE_FILE);
    allow(ruleset, confinement.scratch,
          read | truncate | LANDLOCK_ACCESS_FS_WRITE_FILE | LANDLOCK_ACCESS_FS_MAKE_REG |
              LANDLOCK_ACCESS_FS_MAKE_DIR | LANDLOCK_ACCESS_FS_REMOVE_FILE | LANDLOCK_ACCESS_FS_REMOVE_DIR);
    if (!confinement.command.isEmpty()) {
        for (const QString &program :
             {confinement.command.first(), u"/lib64/ld-linux-x86-64.so.2"_s, u"/lib/ld-linux-aarch64.so.1"_s})
            allow(ruleset, program, LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_EXECUTE);
    }
    if (::syscall(SYS_landlock_restrict_self, ruleset, 0) != 0)
        return systemFailure(u"Landlock"_s);
    return {};
}

Result<> limit(int resource, qint64 amount)
{
    rlimit current{};
    ::getrlimit(resource, &current);
    const rlim_t wanted = std::min(rlim_t(amount), current.rlim_max);
    const rlimit bounds{wanted, wanted};
    if (::setrlimit(resource, &bounds) != 0)
        return systemFailure(u"setrlimit"_s);
    return {};
}
} // namespace

Result<> confinementAvailable()
{
    if (landlockVersion() >= 1)
        return {};
    return fail(Tr::tr("This system cannot confine Python, because its kernel lacks Landlock."),
                Tr::tr("Use Linux 5.13 or later with Landlock enabled."));
}

Result<> confine(const Confinement &confinement)
{
    if (::prctl(PR_SET_PDEATHSIG, SIGKILL) != 0 || ::prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) != 0)
        return systemFailure(u"prctl"_s);
#ifndef ROWAN_SANITIZED // A sanitizer's shadow memory counts as terabytes of data.
    // Thread stacks and allocator reserves count as data although they are mostly untouched.
    constexpr qint64 reservePerCore = 128'000'000;
    TRY(limit(RLIMIT_DATA,
              confinement.memoryBytes * 3 / 2 + reservePerCore * (::sysconf(_SC_NPROCESSORS_ONLN) + 4)));
#endif
    TRY(limit(RLIMIT_FSIZE, confinement.diskBytes));
    TRY(limit(RLIMIT_NOFILE, 512));
    TRY(limit(RLIMIT_CORE, 0));
    (void)std::signal(SIGXFSZ, SIG_IGN);

    if (const Result<> available = confinementAvailable())
        TRY(restrictFiles(confinement));
    else if (!confinement.command.isEmpty())
        return available;
    if (!filterSystemCalls())
        return systemFailure(u"seccomp"_s);
    return {};
}

ProcessUsage usageOf(qint64 pid)
{
    const QString process = u"/proc/%1/"_s.arg(pid);
    ProcessUsage usage;
    QFile status(process + u"status"_s);
    if (!status.open(QIODevice::ReadOnly))
        return usage;
    for (const QByteArray &line : status.readAll().split('\n')) {
        const qint64 value = line.simplified().split(' ').value(1).toLongLong();
        if (line.startsWith("RssAnon:") || line.startsWith("RssShmem:") || line.startsWith("VmSwap:"))
            usage.memoryBytes += value * 1024;
        else if (line.startsWith("Threads:"))
            usage.threads = int(value);
    }
    for (const auto &entry : QDirListing(process + u"fd"_s)) {
        struct stat file{};
        if (::stat(QFile::encodeName(entry.filePath()).constData(), &file) == 0 && file.st_nlink == 0)
            usage.unlinkedBytes += file.st_size;
    }
    return usage;
}

qint64 physicalMemory()
{
    return qint64(::sysconf(_SC_PHYS_PAGES)) * ::sysconf(_SC_PAGESIZE);
}

} // namespace rowan
