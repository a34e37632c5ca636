#include "sandbox/standby.h"

#include "base/log.h"

namespace rowan {

void Standby::prepare(const QList<TableFile> &tables, const RunLimits &limits)
{
    if (tables != m_tables || limits != m_limits)
        m_child.reset();
    m_tables = tables;
    m_limits = limits;
    // A failure here comes up again, and is reported, at the first request.
    succeeded(ensure(), "starting a runner ahead of need");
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
