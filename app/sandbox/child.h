#pragma once

#include "base/cancel.h"
#include "base/json.h"
#include "platform/folder.h"

#include <QMap>
#include <QProcess>

namespace rowan {

struct RunLimits
{
    double seconds = 120;
    qint64 memoryBytes = defaultMemory();
    qint64 diskBytes = 8'000'000'000;
    /// For a query that runs on a server.
    double serverSeconds = 1800;

    /// A third of the machine's memory, between 1 and 8 GB.
    static qint64 defaultMemory();
    bool operator==(const RunLimits &) const = default;
};

/// A confined process that answers one line of JSON with another. Use it from the thread that started it;
/// it dies with that thread, with this object, and at any breach of its limits.
class Child
{
public:
    struct Launch
    {
        QStringList readable;
        RunLimits limits;
        /// Empty for the SQL runner.
        QStringList command;
        QMap<QString, QString> environment;
    };

    /// Returns at once, while the process warms up.
    static Result<std::unique_ptr<Child>> start(const Launch &launch);
    ~Child();
    Child(const Child &) = delete;
    Child &operator=(const Child &) = delete;

    /// Queues a request whose reply is not wanted.
    void tell(const Json &request);
    /// A reply with an "error" comes back as a failure.
    Result<Json> ask(const Json &request, const Cancel &cancel);

    bool alive();
    void kill();
    const Folder &scratch() const { return *m_scratch; }
    /// Moves a plain file out of the scratch folder.
    Result<> take(const QString &name, const QString &destination) const;

private:
    Child() = default;
    Result<> checkLimits(double seconds) const;

    Folder::Ptr m_scratch;
    RunLimits m_limits;
    QProcess m_process;
};

} // namespace rowan
