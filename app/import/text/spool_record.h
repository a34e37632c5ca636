#pragma once

#include "import/text/row.h"

namespace rowan {

// A spool is a SpooledRow, then for each of its cells a SpooledCell and the text; and so on.

struct SpooledRow
{
    qint64 line = 0;
    /// Of its cells.
    quint32 bytes = 0;
    RowStyle style;
};

struct SpooledCell
{
    quint32 bytes = 0;
    quint16 column = 0;
    Declared declared = Declared::Written;
    char unused = 0;
};

template <typename Record>
void appendRecord(std::string &bytes, const Record &record)
{
    bytes.append(reinterpret_cast<const char *>(&record), sizeof record);
}

template <typename Record>
Record takeRecord(std::string_view &bytes)
{
    Record record;
    bytes.copy(reinterpret_cast<char *>(&record), sizeof record);
    bytes.remove_prefix(sizeof record);
    return record;
}

} // namespace rowan
