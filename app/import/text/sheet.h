#pragma once

#include "tables/table.h"

namespace rowan {

/// Cells that are merged down several rows, by line and by the source's column.
struct MergedCells
{
    qint64 top = 0;
    qint64 bottom = 0;
    int column = 0;
};

/// Rows on disk that may hold a table: the user's own text, or a spool of typed cells.
struct Sheet
{
    QString title;
    QString path;
    /// The format named in the receipt. Anything but text is a spool.
    QString format = formatName::text;
    /// When the source names its columns, every row is data.
    QStringList names;
    /// What the format implies about "1,234".
    DecimalMark usualMark = DecimalMark::Unknown;
    QList<ForeignKey> foreignKeys;
    /// Earlier lines belong to another table.
    qint64 firstLine = 1;
    /// Columns outside these belong to a table beside this one.
    size_t firstColumn = 0;
    size_t endColumn = SIZE_MAX;
    /// Positions among `names` of those that are data, such as the keys of a JSON map.
    QList<int> namedByData;
    bool hidden = false;
    qint64 hiddenRows = 0;
    /// For a spool: the place in a row of each of the source's columns.
    std::vector<size_t> places;
    std::vector<MergedCells> merges;
};

} // namespace rowan
