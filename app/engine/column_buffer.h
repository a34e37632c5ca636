#pragma once

#include "base/frame.h"

#include <string>
#include <vector>

namespace rowan {

/// One column of a batch of rows, in Arrow's memory layout. Append only what its type holds:
/// int64 for Integer, for an exact Decimal as its digits, and for Timestamp and Time as microseconds; days
/// for Date.
class ColumnBuffer
{
public:
    explicit ColumnBuffer(ColumnType type, size_t expectedRows = 0) : m_type(type)
    {
        m_validity.reserve(expectedRows / 8 + 1);
        if (type == ColumnType::Text || type == ColumnType::Date)
            m_narrow.reserve(expectedRows + 1);
        else
            m_wide.reserve(expectedRows);
        if (type == ColumnType::Text)
            m_narrow.push_back(0);
    }

    void appendText(std::string_view text)
    {
        m_bytes.append(text);
        m_narrow.push_back(qint32(m_bytes.size()));
        mark(true);
    }
    void appendInteger(qint64 value)
    {
        m_wide.push_back(value);
        mark(true);
    }
    void appendDecimal(double value) { appendInteger(std::bit_cast<qint64>(value)); }
    void appendDate(qint32 days)
    {
        m_narrow.push_back(days);
        mark(true);
    }
    void appendBoolean(bool value)
    {
        appendBit(m_bytes, value);
        mark(true);
    }
    void appendNull()
    {
        if (m_type == ColumnType::Text || m_type == ColumnType::Date)
            m_narrow.push_back(qint32(m_bytes.size()));
        else if (m_type == ColumnType::Boolean)
            appendBit(m_bytes, false);
        else
            m_wide.push_back(0);
        ++m_nulls;
        mark(false);
    }

    qint64 size() const { return m_size; }
    qint64 nulls() const { return m_nulls; }

    std::vector<const void *> arrowBuffers() const
    {
        switch (m_type) {
        case ColumnType::Text:
            return {m_validity.data(), m_narrow.data(), m_bytes.data()};
        case ColumnType::Date:
            return {m_validity.data(), m_narrow.data()};
        case ColumnType::Boolean:
            return {m_validity.data(), m_bytes.data()};
        default:
            return {m_validity.data(), m_wide.data()};
        }
    }

private:
    void appendBit(std::string &bits, bool set) const
    {
        if (m_size % 8 == 0)
            bits.push_back(0);
        bits.back() = char(bits.back() | int(set) << (m_size % 8));
    }
    void mark(bool valid)
    {
        appendBit(m_validity, valid);
        ++m_size;
    }

    ColumnType m_type;
    qint64 m_size = 0;
    qint64 m_nulls = 0;
    std::string m_validity;
    std::string m_bytes;
    std::vector<qint32> m_narrow;
    std::vector<qint64> m_wide;
};

using ColumnBatch = std::vector<ColumnBuffer>;

} // namespace rowan
