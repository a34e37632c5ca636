#pragma once

#include "import/source.h"

#include <variant>

namespace rowan {

/// A file on this computer. It is read again whenever it changes.
struct FromFile
{
    QString path;
    ReadFlags flags;
};

/// Data that Rowan made a copy of: pasted, piped or downloaded. It is saved as Kept, and never fetched again.
struct FromCopy
{
    Source source;
};

struct FromServer
{
    QString address;
    /// As last fetched, so that a chat opens without the server.
    Tables samples;
};

/// Tables that have no source to go back to, such as a result worth keeping.
struct Kept
{
    Tables tables;
};

/// The rows of other tables, one below the other.
struct Stacked
{
    struct Part
    {
        int recipe = 0;
        QString title;
    };
    QList<Part> parts;
};

/// How to get one or more of a workspace's tables. A chat saves these, and makes its tables from them again.
struct Recipe
{
    using Origin = std::variant<FromFile, FromCopy, FromServer, Kept, Stacked>;

    /// Tells it from the others in its list, where a stack comes after its parts.
    int id = 0;
    Origin origin;
    /// What code calls each of its tables, by title.
    QMap<QString, QString> names;
    /// The titles of those that the user closed.
    QStringList closed;

    static Origin originOf(const Source &source, const ReadFlags &flags);
    /// What to read; nothing for tables that are kept or stacked.
    std::optional<Source> source() const;
    /// None unless it is a stack.
    QList<Stacked::Part> parts() const;
    bool isFile() const { return std::holds_alternative<FromFile>(origin); }
};
using Recipes = QList<Recipe>;

/// Only what it takes to make the tables of these names. All others that it would make are closed.
Recipes recipesFor(const QStringList &names, const Recipes &all);

} // namespace rowan
