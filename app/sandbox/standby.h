#pragma once

#include "sandbox/child.h"

namespace rowan {

/// A table as confined code sees it.
struct TableFile
{
    QString name;
    QString file;

    bool operator==(const TableFile &) const = default;
};
ROWAN_JSON(TableFile, name, file)

/// Keeps a child ready for the open tables, and replaces it whenever it dies. For one thread.
class Standby
{
public:
    /// `launch` comes with the tables' files and the limits filled in.
    using Start = Result<std::unique_ptr<Child>> (*)(const Child::Launch &launch,
                                                     const QList<TableFile> &tables);

    explicit Standby(Start start) : m_start(start) {}

    /// Starts the child ahead of need. Landlock rules bind to files, so other tables mean another child.
    void prepare(const QList<TableFile> &tables, const RunLimits &limits);
    /// Makes sure that child() is alive.
    Result<> ensure();
    Child &child() const { return *m_child; }
    /// Hands the child over, so that the next ensure() starts another.
    std::unique_ptr<Child> release() { return std::move(m_child); }
    const QList<TableFile> &tables() const { return m_tables; }

private:
    Start m_start;
    QList<TableFile> m_tables;
    RunLimits m_limits;
    std::unique_ptr<Child> m_child;
};

} // namespace rowan
