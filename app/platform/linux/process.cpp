#include "platform/process.h"

#include <QProcess>

#include <csignal>
#include <sys/prctl.h>
#include <sys/resource.h>

namespace rowan {

void allowManyOpenFiles()
{
    rlimit files{};
    ::getrlimit(RLIMIT_NOFILE, &files);
    files.rlim_cur = files.rlim_max;
    ::setrlimit(RLIMIT_NOFILE, &files);
}

void tieToThisThread(QProcess &process)
{
    process.setUnixProcessParameters(QProcess::UnixProcessFlag::CreateNewSession);
    process.setChildProcessModifier([] { ::prctl(PR_SET_PDEATHSIG, SIGKILL); });
}

void killProcess(qint64 pid)
{
    if (pid > 0)
        ::kill(-pid_t(pid), SIGKILL);
}

void forEachLine(QProcess &process, const std::function<void(const QString &)> &use)
{
    for (bool running = true; running;) {
        running = process.waitForReadyRead(-1);
        while (process.canReadLine() || (!running && !process.atEnd())) {
            if (const QString line = QString::fromUtf8(process.readLine()).simplified(); !line.isEmpty())
                use(line);
        }
    }
    process.waitForFinished();
}

} // namespace rowan
