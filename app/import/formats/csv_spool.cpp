#include "import/formats/csv_spool.h"

#include "platform/files.h"

namespace rowan {

void CsvSpool::addCell(std::string_view text)
{
    if (std::exchange(m_rowStarted, true))
        m_pending += ',';
    if (std::ranges::none_of(text, [](char c) { return c == ',' || c == '"' || c == '\n' || c == '\r'; })) {
        m_pending += text;
        return;
    }
    m_pending += '"';
    for (const char c : text)
        m_pending.append(c == '"' ? 2 : 1, c);
    m_pending += '"';
}

void CsvSpool::endRow()
{
    m_pending += '\n';
    m_rowStarted = false;
    if (m_pending.size() > 1'000'000)
        flush();
}

void CsvSpool::flush()
{

    m_failed = m_failed || !(m_file.isOpen() || m_file.open(QIODevice::WriteOnly | QIODevice::Unbuffered)) ||
               !writeWhole(m_file, m_pending);
    m_pending.clear();
}

Result<> CsvSpool::finish()
{
    flush();
    if (m_failed)
        return fail(Tr::tr("The table could not be cached: %1").arg(m_file.errorString()),
                    Tr::tr("Check the free disk space."));
    m_file.close();
    return {};
}

} // namespace rowan
