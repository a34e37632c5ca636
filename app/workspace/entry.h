#pragma once

#include "base/jobs.h"
#include "workspace/recipe.h"

namespace rowan {

/// A recipe in a workspace, with what it has made.
struct WorkspaceEntry
{
    Recipe recipe;
    /// None while its source is missing. While it is first read, perhaps its first rows.
    Tables tables;
    /// The titles of those that now show only as part of a stack.
    QSet<QString> stacked;
    /// Set once they are known, or the user has chosen.
    std::optional<SourceChoices> choices;
    /// Of a file, as it was when read.
    QByteArray stamp;
    /// Its tables have been there, here or in a saved chat. So it keeps its place if they are missing for a
    /// while.
    bool known = false;
    bool busy = false;
    Jobs jobs;

    bool shows(const Table &table) const
    {
        return !recipe.closed.contains(table.title) && !stacked.contains(table.title);
    }
    bool isPartOf(const WorkspaceEntry &other) const
    {
        return std::ranges::contains(other.recipe.parts(), recipe.id, &Stacked::Part::recipe);
    }
};
/// In the order of opening.
using WorkspaceEntries = std::vector<std::unique_ptr<WorkspaceEntry>>;

/// Gives each table that shows a name of its own. Of two that want the same, it goes to the one that was
/// opened first, whichever is read first. So a name becomes part of its recipe, for good, only once all
/// before it are read.
void nameTables(const WorkspaceEntries &entries);

} // namespace rowan
