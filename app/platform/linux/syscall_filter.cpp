#include "platform/linux/syscall_filter.h"

#include <QByteArrayList>
#include <QScopeGuard>

#include <cerrno>
#include <fcntl.h>
#include <sched.h>
#include <seccomp.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <unistd.h>

namespace rowan {

namespace {
// Calls that name a file are judged by Landlock.
constexpr QByteArrayView harmless =
    "read readv pread64 preadv write writev pwrite64 pwritev lseek close close_range dup dup2 dup3 pipe pipe2 "
    "stat fstat lstat newfstatat statx statfs fstatfs access faccessat faccessat2 readlink readlinkat getdents64 "
    "getcwd chdir fchdir mkdir mkdirat rmdir unlink unlinkat rename renameat renameat2 ftruncate fsync fdatasync "
    "fadvise64 readahead sendfile brk mmap munmap mremap mprotect madvise msync mincore mbind get_mempolicy "
    "membarrier futex set_robust_list set_tid_address rseq arch_prctl sched_yield sched_getaffinity getcpu "
    "rt_sigaction rt_sigprocmask rt_sigreturn rt_sigtimedwait rt_sigsuspend sigaltstack restart_syscall alarm "
    "setitimer getitimer pause poll ppoll select pselect6 epoll_create1 epoll_ctl epoll_wait epoll_pwait eventfd2 "
    "clock_gettime clock_getres clock_nanosleep nanosleep gettimeofday time times getpid gettid getppid getuid "
    "geteuid getgid getegid getrandom getrusage getrlimit sysinfo uname exit exit_group execve";
} // namespace

bool filterSystemCalls()
{
    // Unknown calls fail as "not implemented", so that libraries fall back: clone3 to clone, whose flags can
    // be read.
    scmp_filter_ctx filter = seccomp_init(SCMP_ACT_ERRNO(ENOSYS));
    if (!filter)
        return false;
    const auto release = qScopeGuard([filter] { seccomp_release(filter); });
    bool added = true;
    const auto rule = [&](const char *name, uint32_t action, std::initializer_list<scmp_arg_cmp> conditions) {
        // Negative numbers stand for calls that this architecture lacks.
        if (const int call = seccomp_syscall_resolve_name(name); call >= 0)
            added = added && seccomp_rule_add_array(filter, action, call, unsigned(conditions.size()),
                                                    conditions.begin()) == 0;
    };
    const auto allow = [&](const char *name, std::initializer_list<scmp_arg_cmp> conditions = {}) {
        rule(name, SCMP_ACT_ALLOW, conditions);
    };
    const auto equals = [](unsigned argument, scmp_datum_t value) {
        return scmp_arg_cmp{argument, SCMP_CMP_EQ, value, 0};
    };
    const auto masked = [](unsigned argument, scmp_datum_t mask, scmp_datum_t value) {
        return scmp_arg_cmp{argument, SCMP_CMP_MASKED_EQ, mask, value};
    };

    for (const QByteArray &name : harmless.toByteArray().split(' '))
        allow(name.constData());
    // Before Linux 6.2, Landlock lets a file opened for reading be emptied by O_TRUNC.
    for (const auto &[name, flags] : {std::pair{"open", 1U}, std::pair{"openat", 2U}}) {
        allow(name, {masked(flags, O_TRUNC, 0)});
        allow(name, {masked(flags, O_ACCMODE, O_WRONLY)});
        allow(name, {masked(flags, O_ACCMODE, O_RDWR)});
    }
    allow("clone", {masked(0, CLONE_THREAD, CLONE_THREAD)});
    for (const char *name : {"kill", "tgkill"})
        allow(name, {equals(0, scmp_datum_t(::getpid()))});
    allow("prlimit64", {equals(0, 0), equals(2, 0)});
    allow("prctl", {equals(0, PR_SET_NAME)});
    // Not F_SETOWN, which sends signals to another process.
    for (const int command : {F_GETFD, F_SETFD, F_GETFL, F_SETFL, F_DUPFD, F_DUPFD_CLOEXEC, F_GETLK, F_SETLK})
        allow("fcntl", {equals(1, scmp_datum_t(command))});
    for (const int request : {FIOCLEX, FIONCLEX, FIONREAD, FIONBIO, TCGETS})
        allow("ioctl", {equals(1, scmp_datum_t(request))});
    for (const char *name :
         {"socket", "socketpair", "fork", "vfork", "ptrace", "link", "linkat", "symlink", "symlinkat"})
        rule(name, SCMP_ACT_ERRNO(EPERM), {});
    return added && seccomp_load(filter) == 0;
}

} // namespace rowan
