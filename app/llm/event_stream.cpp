#include "llm/event_stream.h"

#include <algorithm>
#include <array>
#include <utility>

namespace rowan {

QByteArrayList EventStream::feed(QByteArrayView bytes)
{
    QByteArrayList events;
    for (const char byte : bytes) {
        if (std::exchange(m_afterReturn, byte == '\r') && byte == '\n')
            continue;
        if (byte == '\n' || byte == '\r')
            endLine(events);
        else
            m_line += byte;
    }
    return events;
}

void EventStream::endLine(QByteArrayList &events)
{
    const QByteArray line = std::exchange(m_line, {});
    const auto isBracket = [](char c, QByteArrayView kinds) { return kinds.contains(c); };
    if (line.isEmpty()) {
        if (!m_data.isEmpty())
            events.append(std::exchange(m_data, {}).join('\n'));
    } else if (line.startsWith("data:")) {
        m_data.append(line.mid(line.startsWith("data: ") ? 6 : 5));
    } else if (!m_bare.isEmpty() || isBracket(line.trimmed().append(' ').front(), "{[")) {
        // A text ends on the line that opened it, or with a bracket that is not indented.
        const bool ends = (m_bare.isEmpty() || isBracket(line.front(), "}]")) && isBracket(line.back(), "}]");
        m_bare += line + '\n';
        if (ends)
            events.append(std::exchange(m_bare, {}));
    }
}

QByteArrayList EventStream::finish()
{
    QByteArrayList events = feed("\n\n");
    if (!m_bare.isEmpty())
        events.append(std::exchange(m_bare, {}));
    return events;
}

} // namespace rowan
