#include "sandbox/standby.h"

namespace rowan {

void Standby::prepare(const QList<TableFile> &tables, const RunLimits &limits)
{
    if (tables != m_tables || limits != m_limits)
        m_child.reset();
    m_tables = tables;
    m_limits = limits;
    // A failure here comes up again, and is reported, at the first request.
    (void)ensure();
}

Result<> Standby::ensure()
{
    if (m_child && m_child->alive())
        return {};
    Child::Launch launch{.limits = m_limits};
    for (const TableFile &table : m_tables)
        launch.readable.append(table.file);
    m_child = TRY(m_start(launch, m_tables));
    return {};
}

} // namespace rowan
