#include "chat/analyst.h"

#include "agent/briefing.h"
#include "base/invariant.h"
#include "base/log.h"

namespace rowan {

/// One thread that lives as long as this object, with the Workbench that belongs to it.
class Analyst::Worker
{
public:
    Worker()
    {
        m_thread.setMaxThreadCount(1);
        m_thread.setExpiryTimeout(-1);
    }

    ~Worker()
    {
        jobs.cancel();
        m_thread.start([this] { m_bench.reset(); });
        m_thread.waitForDone();
    }

    Worker(const Worker &) = delete;
    Worker &operator=(const Worker &) = delete;

    /// Only for jobs.
    Workbench &bench() { return m_bench ? *m_bench : m_bench.emplace(); }

private:
    std::optional<Workbench> m_bench;
    QThreadPool m_thread;

public:
    Jobs jobs{&m_thread};
    bool answering = false;
};

Analyst::Analyst(QObject *parent) : QObject(parent), m_side(std::make_unique<Worker>())
{
    m_workers.push_back(std::make_unique<Worker>());
}

Analyst::~Analyst()
{
    for (const Cancel &cancel : std::as_const(m_running))
        cancel.request();
}

void Analyst::prepare(const Tables &tables, const AnalystOptions &options)
{
    m_workers[0]->jobs.start(
        [worker = m_workers[0].get(), tables = withoutHidden(tables), options](const Jobs::Context &) {
            const Request request{.options = options};
            const bool python = options.connection.isSet() && ModelPolicy::of(request)->warmsPython();
            worker->bench().prepare(tables, options.limits, python && !tables.isEmpty());
            return true;
        },
        [](bool) {});
}

void Analyst::warmUp(const Request &request)
{
    if (!request.options.connection.isLocal() || withoutHidden(request.early).isEmpty())
        return;
    m_warming.replace([request](const Jobs::Context &job) { return briefAhead(request, job.cancel); },
                      // Whatever went wrong, the question will say so.
                      [](const Result<> &warmed) { succeeded(warmed, "warming up the model"); });
}

void Analyst::start(AnswerId id, const Work &work, const Request &request)
{
    ROWAN_ASSERT(!m_running.contains(id));
    const auto idle = std::ranges::find(m_workers, false, &Worker::answering);
    Worker *worker =
        idle != m_workers.end() ? idle->get() : m_workers.emplace_back(std::make_unique<Worker>()).get();
    worker->answering = true;
    worker->jobs.start(
        [this, worker, id, work, request, cancel = m_running[id]](const Jobs::Context &job) {
            const auto report = [&](const Progress &progress) {
                job.post([this, id, progress] { emit progressed(id, progress); });
            };
            return work(worker->bench(), request, report, cancel);
        },
        [this, worker, id](const Revisions &revisions) {
            worker->answering = false;
            m_running.remove(id);
            emit finished(id, revisions);
        });
}

void Analyst::stop(AnswerId id)
{
    m_running.value(id).request();
}

void Analyst::traceRows(const Outcome &answer, int part, qint64 row, int column,
                        const std::function<void(const Result<SourceRows> &)> &deliver)
{
    m_side->jobs.replace(
        [worker = m_side.get(), tables = answer.tablesRead(), traced = answer.parts.value(part), row,
         column](const Jobs::Context &job) -> Result<SourceRows> {
            if (!std::ranges::all_of(tables, &Table::isValid) || tables.isEmpty())
                return fail(Tr::tr("The rows that this was computed from are no longer at hand."));
            worker->bench().prepare(tables, {}, false);
            return rowan::traceRows(worker->bench(), traced, row, column, job.cancel);
        },
        deliver);
}

} // namespace rowan
