#include "workspace/recipe.h"

#include "servers/connector.h"

namespace rowan {

Recipe::Origin Recipe::originOf(const Source &source, const ReadFlags &flags)
{
    if (source.isLocalFile())
        return FromFile{source.path, flags};
    if (connectorFor(source.location))
        return FromServer{source.location};
    return FromCopy{source};
}

std::optional<Source> Recipe::source() const
{
    if (const auto *file = std::get_if<FromFile>(&origin))
        return Source::at(file->path);
    if (const auto *server = std::get_if<FromServer>(&origin))
        return Source::at(server->address);
    if (const auto *copy = std::get_if<FromCopy>(&origin))
        return copy->source;
    return std::nullopt;
}

QList<Stacked::Part> Recipe::parts() const
{
    const auto *stack = std::get_if<Stacked>(&origin);
    return stack ? stack->parts : QList<Stacked::Part>();
}

Recipes recipesFor(const QStringList &names, const Recipes &all)
{
    Recipes needed;
    QSet<int> partsOfStacks;
    for (Recipe recipe : all | std::views::reverse) {
        bool wanted = partsOfStacks.contains(recipe.id);
        for (const auto &[title, name] : recipe.names.asKeyValueRange()) {
            if (names.contains(name))
                wanted = true;
            else
                recipe.closed << title;
        }
        if (!wanted)
            continue;
        for (const Stacked::Part &part : recipe.parts())
            partsOfStacks << part.recipe;
        needed.prepend(recipe);
    }
    return needed;
}

} // namespace rowan
