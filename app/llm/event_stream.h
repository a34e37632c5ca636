#pragma once

#include <QByteArrayList>

namespace rowan {

/// Splits server-sent events, however the network cut them.
class EventStream
{
public:
    /// The data of each event that these bytes complete.
    QByteArrayList feed(QByteArrayView bytes);
    /// The last event, if the stream ended without its blank line.
    QByteArrayList finish() { return feed("\n\n"); }

private:
    QByteArray m_line;
    QByteArrayList m_data;
    bool m_afterReturn = false;
};

} // namespace rowan
