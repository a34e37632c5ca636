#include "sandbox/python_runner.h"

#include "base/log.h"
#include "base/paths.h"
#include "platform/files.h"
#include "platform/system.h"
#include "sandbox/python_environment.h"

namespace rowan {

namespace {
constexpr qsizetype maxPrinted = 20'000;
constexpr qint64 maxImageBytes = 20'000'000;
constexpr int maxImages = 6;

Result<std::unique_ptr<Child>> startStep(const Child::Launch &launch, const QList<TableFile> &)
{
    return startPython(u"step.py"_s, launch.readable, launch.limits);
}
} // namespace

Result<std::unique_ptr<Child>> startPython(const QString &script, const QStringList &readable,
                                           const RunLimits &limits)
{
    TRY(python::available());
    const QString environment = python::environment();
    const QString scripts = paths::bundled(u"scripts"_s);
    return Child::start(
        {.readable = QStringList{environment, scripts} + systemRuntimePaths() + readable,
         .limits = limits,
         .command = {programIn(environment, u"python3"_s), u"-B"_s, u"-s"_s, scripts + u'/' + script},
         .environment = {{u"MPLBACKEND"_s, u"Agg"_s},
                         {u"TZ"_s, u"UTC"_s},
                         {u"PYTHONTZPATH"_s, environment + u"/share/zoneinfo"_s},
                         {u"PYTHONHASHSEED"_s, u"0"_s},
                         {u"JOBLIB_MULTIPROCESSING"_s, u"0"_s}}});
}

PythonRunner::PythonRunner() : m_standby(startStep) {}

Result<PythonOutput> PythonRunner::run(const QString &code, const QString &destination, const Cancel &cancel)
{
    TRY(m_standby.ensure());
    const std::unique_ptr<Child> child = m_standby.release();
    const Result<Json> outcome = child->ask({{"code", code}, {"tables", m_standby.tables()}}, cancel);
    // Dead before its files are read, so that it cannot change them meanwhile.
    child->kill();
    succeeded(m_standby.ensure(), "starting the next Python");
    // The code may have written the reply itself, so its word that an error holds no data counts for nothing.
    if (!outcome && outcome.error().kind == Error::Kind::Rejected)
        return fail(outcome.error().message);
    const Json reply = TRY(outcome);

    PythonOutput output{.hasResult = member(reply, "result") == true,
                        .printed = shortened(textAt(reply, "printed"), maxPrinted),
                        .readsData = member(reply, "reads_data") == true,
                        .observed = member(reply, "observed"),
                        .expressions = member(reply, "expressions"),
                        .durations = fromJson<QList<int>>(member(reply, "durations")).value_or(QList<int>())};
    if (output.hasResult)
        TRY(child->take(u"result.parquet"_s, destination));
    for (int index = 0; index < std::min<qint64>(integerAt(reply, "images"), maxImages); ++index) {
        const QByteArray image =
            TRY(readFile(child->scratch().file(u"figure-%1.png"_s.arg(index)), maxImageBytes));
        if (image.startsWith("\x89PNG\r\n\x1a\n"))
            output.images.append(image);
    }
    return output;
}

} // namespace rowan
