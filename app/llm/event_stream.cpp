#include "llm/event_stream.h"

#include <utility>

namespace rowan {

QByteArrayList EventStream::feed(QByteArrayView bytes)
{
    QByteArrayList events;
    for (const char byte : bytes) {
        if (std::exchange(m_afterReturn, byte == '\r') && byte == '\n')
            continue;
        if (byte != '\n' && byte != '\r') {
            m_line += byte;
            continue;
        }
        if (m_line.startsWith("data:"))
            m_data.append(m_line.mid(m_line.startsWith("data: ") ? 6 : 5));
        else if (m_line.isEmpty() && !m_data.isEmpty())
            events.append(std::exchange(m_data, {}).join('\n'));
        m_line.clear();
    }
    return events;
}

} // namespace rowan
