#pragma once

#include "base/frame.h"
#include "import/cells/choices.h"

namespace rowan {

/// What any column means, the user's choice included. `largest` is the size of its largest number, if that is
/// known.
Meaning meaningOfColumn(const Column &column, const QString &unit, std::optional<double> largest,
                        const TableChoices &choices);

/// What a column of numbers means, by its name and by `unit`: that of its cells, or else what stands above
/// it.
Meaning meaningOfHeader(const QString &name, const QString &unit);

/// The meaning of a text that says nothing but a unit or a scale: "kg", "$000", "Tsd. EUR", "in millions".
std::optional<Meaning> meaningOfUnitText(const QString &text);

/// Whether the name is that of money or a count.
bool namesAmount(const QString &name);
/// Whether the name is that of a share, a rate or a mean, which does not add up.
bool namesRate(const QString &name);

} // namespace rowan
