#include "answer/question.h"

namespace rowan {

std::optional<Turn> turnOf(const Outcome &outcome)
{
    if (!outcome.step)
        return std::nullopt;
    // Code that Rowan or the user wrote may spell out what a model was never shown.
    Sharing sharing = outcome.sharing;
    for (const Table &table : outcome.tablesRead()) {
        if (table.hidden)
            return std::nullopt;
        if (outcome.model.isEmpty() && !table.columnsNamedByData.isEmpty())
            sharing = Sharing::Samples;
    }
    return Turn{outcome.question, *outcome.step, sharing};
}

} // namespace rowan
