#pragma once

#include <QByteArrayList>

namespace rowan {

/// Splits a reply into its JSON texts, however the network cut it. They may come as server-sent events, one
/// to a line, or bare and over several lines, as whole replies and Gemini's errors do.
class EventStream
{
public:
    /// The texts that these bytes complete.
    QByteArrayList feed(QByteArrayView bytes);
    /// What was left when the stream ended.
    QByteArrayList finish();

private:
    void endLine(QByteArrayList &events);

    QByteArray m_line;
    QByteArrayList m_data;
    QByteArray m_bare;
    bool m_afterReturn = false;
};

} // namespace rowan
