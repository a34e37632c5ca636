#include "answer/answer.h"

#include "base/invariant.h"

namespace rowan {

const Revision &Answer::current() const
{
    const auto found = std::ranges::find(revisions, currentNumber, &Revision::number);
    ROWAN_ASSERT(found != revisions.end());
    return *found;
}

void Answer::add(Revision revision)
{
    revision.number = revisions.isEmpty() ? 1 : revisions.last().number + 1;
    // Trying out a chart's settings leaves one revision, not one for each click.
    if (revision.cause == Revision::Cause::ChartChanged && current().cause == revision.cause &&
        currentNumber == revisions.last().number)
        revisions.removeLast();
    currentNumber = revision.number;
    revisions.append(std::move(revision));
}

} // namespace rowan
