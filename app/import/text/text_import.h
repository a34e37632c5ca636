#pragma once

#include "tables/table.h"

namespace rowan {

/// Rows of text on disk that may hold a table: the user's own file, or a sheet that Rowan wrote out as CSV.
struct Sheet
{
    QString title;
    QString path;
    /// The format named in the receipt. Anything but text is standard CSV in UTF-8.
    QString format = formatName::text;
    /// When the source names its columns, every row is data.
    QStringList names;
    /// What the format implies about "1,234".
    DecimalMark usualMark = DecimalMark::Unknown;
    QList<ForeignKey> foreignKeys;
    /// Earlier lines belong to another table.
    qint64 firstLine = 1;
    /// Positions among `names` of those that are data, such as the keys of a JSON map.
    QList<int> namedByData;
    bool hidden = false;
};

struct ImportWatch
{
    Cancel cancel;
    /// From 0 to 1. Called on any thread.
    std::function<void(double)> progress;
    /// Gets the first rows of a long table, before the rest is read.
    std::function<void(const Table &)> preview;
};

/// Reads the first table of a sheet into `folder`. Gives an invalid Table if the sheet is blank.
/// Readings are guessed from the first rows and verified on every row; if they fail, the sheet is read once
/// more.
Result<Table> importSheet(const Sheet &sheet, const TableChoices &choices, const Folder::Ptr &folder,
                          const QString &stem, const ImportWatch &watch);

} // namespace rowan
