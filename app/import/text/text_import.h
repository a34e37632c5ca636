#pragma once

#include "import/text/sheet.h"

namespace rowan {

struct ImportWatch
{
    Cancel cancel;
    /// From 0 to 1. Called on any thread.
    std::function<void(double)> progress;
    /// Gets the first rows of a long table, before the rest is read.
    std::function<void(const Table &)> preview;
};

struct SheetImport
{
    /// Invalid if the sheet is blank.
    Table table;
    /// Its totals and the like; invalid if it has none.
    Table summary;
    /// What is left of the sheet below the table and beside it.
    QList<Sheet> rest;
};

/// Reads the first table of a sheet into `folder`. Readings are guessed from the first rows and verified on
/// every row; if they fail, the sheet is read once more.
Result<SheetImport> importSheet(const Sheet &sheet, const TableChoices &choices, const Folder::Ptr &folder,
                                const QString &stem, const ImportWatch &watch);

} // namespace rowan
