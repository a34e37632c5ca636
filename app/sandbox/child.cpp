#include "sandbox/child.h"

#include "base/format.h"
#include "base/log.h"
#include "base/paths.h"
#include "platform/confinement.h"
#include "platform/process.h"

#include <QElapsedTimer>
#include <QThread>

namespace rowan {

namespace {
constexpr qint64 maxReplyBytes = 32'000'000;
constexpr int watchMilliseconds = 50;
} // namespace

qint64 RunLimits::defaultMemory()
{
    return std::clamp<qint64>(physicalMemory() / 3 / 1'000'000'000, 1, 8) * 1'000'000'000;
}

Result<std::unique_ptr<Child>> Child::start(const Launch &launch)
{
    std::unique_ptr<Child> child(new Child);
    child->m_scratch = TRY(Folder::temporary());
    child->m_limits = launch.limits;
    const Confinement confinement{launch.readable, child->m_scratch->path(), launch.limits.memoryBytes,
                                  launch.limits.diskBytes, launch.command};
    // An empty environment would mean "inherit", so there is always one variable.
    QProcessEnvironment environment;
    environment.insert(u"LC_ALL"_s, u"C.UTF-8"_s);
    environment.insert(u"HOME"_s, confinement.scratch);
    environment.insert(u"TMPDIR"_s, confinement.scratch);
    for (const auto &[name, value] : launch.environment.asKeyValueRange())
        environment.insert(name, value);

    QProcess &process = child->m_process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(confinement.scratch);
    process.setStandardErrorFile(QProcess::nullDevice());
    process.setUnixProcessParameters(QProcess::UnixProcessFlag::CloseFileDescriptors |
                                     QProcess::UnixProcessFlag::CreateNewSession |
                                     QProcess::UnixProcessFlag::UseVFork);
    process.start(paths::bundled(u"rowan-runner"_s), {QString::fromUtf8(toBytes(confinement))});
    if (!process.waitForStarted())
        return fail(Tr::tr("The process that runs code did not start: %1.").arg(process.errorString()),
                    Tr::tr("Reinstall Rowan."));
    qCDebug(sandboxLog) << "started" << (launch.command.isEmpty() ? "SQL" : "Python") << "as process"
                        << process.processId();
    return child;
}

Child::~Child()
{
    kill();
}

void Child::tell(const Json &request)
{
    m_process.write(toBytes(request) + '\n');
    m_process.waitForBytesWritten(0);
}

Result<Json> Child::ask(const Json &request, const Cancel &cancel)
{
    tell(request);
    const Cancel::Watch watch(cancel, [pid = m_process.processId()] { killProcess(pid); });
    QElapsedTimer clock;
    clock.start();
    qint64 lastCheck = 0;
    while (!m_process.canReadLine() && !cancel.requested()) {
        if (m_process.state() == QProcess::NotRunning)
            return fail(Tr::tr("The code crashed, or ran out of memory."),
                        Tr::tr("Try a simpler step or fewer rows."), Error::Kind::Limit);
        if (clock.elapsed() - lastCheck >= watchMilliseconds) {
            lastCheck = clock.elapsed();
            if (const Result<> within = checkLimits(double(lastCheck) / 1000); !within) {
                kill();
                return fail(within.error().message, Tr::tr("Try a simpler step or fewer rows."),
                            Error::Kind::Limit);
            }
        }
        m_process.waitForReadyRead(watchMilliseconds);
    }
    if (cancel.requested()) {
        kill();
        return stopped();
    }
    Json reply = parseJson(m_process.readLine());
    if (!reply.is_object())
        return fail(Tr::tr("The code interfered with its own output."));
    // The child has no translations, but its own sentences are among Rowan's.
    if (reply.contains("error"))
        return fail(Error{Tr::tr(qUtf8Printable(textAt(reply, "error"))), textAt(reply, "detail")}.text(), {},
                    member(reply, "rejected") == true ? Error::Kind::Rejected : Error::Kind::Failed);
    return reply;
}

Result<> Child::checkLimits(double seconds) const
{

    const ProcessUsage usage = usageOf(m_process.processId());
    if (seconds > m_limits.seconds)
        return fail(
            Tr::tr("The code was stopped at the time limit of %1.").arg(formatSeconds(m_limits.seconds)));
    if (usage.memoryBytes > m_limits.memoryBytes)
        return fail(
            Tr::tr("The code was stopped at the memory limit of %1.").arg(formatBytes(m_limits.memoryBytes)));
    if (usage.unlinkedBytes + folderSize(m_scratch->path()) > m_limits.diskBytes)
        return fail(
            Tr::tr("The code was stopped at the disk limit of %1.").arg(formatBytes(m_limits.diskBytes)));
    if (usage.threads > 64 + 4 * QThread::idealThreadCount())
        return fail(Tr::tr("The code was stopped at the limit on threads."));
    if (m_process.bytesAvailable() > maxReplyBytes)
        return fail(
            Tr::tr("The code was stopped at the output limit of %1.").arg(formatBytes(maxReplyBytes)));
    return {};
}

bool Child::alive()
{
    return m_process.state() == QProcess::Running && !m_process.waitForFinished(0);
}

void Child::kill()
{
    m_process.kill();
    m_process.waitForFinished();
}

Result<> Child::take(const QString &name, const QString &destination) const
{
    const QFileInfo file(m_scratch->file(name));
    if (name.contains(u'/') || file.isSymLink() || !file.isFile() ||
        !QFile::rename(file.filePath(), destination))
        return fail(Tr::tr("The code left no result."));
    return {};
}

} // namespace rowan
