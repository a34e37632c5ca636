#pragma once

#include "tables/table.h"

namespace rowan {

/// The names of the open tables and their columns, for completing what is being typed.
class NameIndex
{
public:
    struct Completion
    {
        QString name;
        /// Absent for a table.
        std::optional<ColumnType> type;
        /// What takes the place of the last `replaced` characters: the name, quoted if the text is SQL.
        QString text;
        qsizetype replaced = 0;
    };

    explicit NameIndex(Tables tables);
    /// The few names that the end of `typed` begins, or begins a word of. Case, accents and "_" do not
    /// matter.
    QList<Completion> complete(const QString &typed) const;

private:
    struct Entry
    {
        /// Each word, with a space before it.
        QString words;
        Completion completion;
    };
    QList<Completion> matching(const QString &fragment) const;

    Tables m_tables;
    QList<Entry> m_entries;
};

} // namespace rowan
