#include "workspace/entry.h"

namespace rowan {

void nameTables(const WorkspaceEntries &entries)
{
    QSet<QString> taken;
    // Code already uses the names in the recipes, so those come first.
    for (const auto &entry : entries) {
        QMap<QString, QString> &names = entry->recipe.names;
        for (Table &table : entry->tables) {
            if (!names.contains(table.title))
                continue;
            if (entry->shows(table))
                names[table.title] = claimName(names[table.title], taken);
            table.name = names[table.title];
        }
    }
    for (const auto &entry : entries) {
        if (entry->busy && entry->tables.isEmpty())
            taken += QSet(entry->recipe.names.cbegin(), entry->recipe.names.cend());
    }
    bool earlierAreRead = true;
    for (const auto &entry : entries) {
        for (Table &table : entry->tables) {
            if (entry->recipe.names.contains(table.title))
                continue;
            table.name = claimName(defaultNameOf(table), taken);
            if (earlierAreRead || std::holds_alternative<Kept>(entry->recipe.origin))
                entry->recipe.names[table.title] = table.name;
        }
        earlierAreRead = earlierAreRead && (entry->known || !entry->busy);
    }
}

} // namespace rowan
