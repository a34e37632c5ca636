#pragma once

#include "tables/table.h"

namespace rowan {

/// Old column names, each with its new one.
using Renames = QMap<QString, QString>;

/// How a new table differs from the one that a chat's code was written for.
struct Drift
{
    struct Difference
    {
        enum class Kind { Missing, Renamed, PerhapsRenamed, Retyped, NewColumn, NewCategories };

        Kind kind;
        /// The old name, unless the column is new.
        QString column;
        /// The new name, or the new values.
        QStringList now;
        QString message;

        QString kindName() const;
    };

    QString oldName;
    QString newName;
    /// The new rows under the old column names; invalid if no column was renamed.
    Table adapted;
    QList<Difference> differences;
};

/// Pairs each old table with the new one that has most of its columns. A column is taken as renamed if only
/// case, spacing or punctuation differ, or if `renames` says so; a mere guess is reported and not applied.
Result<QList<Drift>> findDrift(const QString &chat, const Tables &old, const Tables &fresh,
                               const Renames &renames, const Cancel &cancel);

} // namespace rowan
