#pragma once

#include "agent/disclosure/summary/forms.h"

namespace rowan::summary {

/// The figures and keys of one summarising SELECT that go into a value.
struct Ingredients
{
    sql::Scope scope;
    sql::Expressions aggregates;
    sql::Expressions keys;
};

/// What one column of a result is made of.
struct Makeup
{
    QList<Ingredients> parts;
    /// It adds or subtracts figures, and so may leave a remainder about fewer rows than any of them.
    bool adds = false;
    /// It draws on groups other than its own row's.
    bool spansGroups = false;
};

/// Nothing if the column holds anything but constants, and the keys and figures of SELECTs that summarise
/// rows.
std::optional<Makeup> makeupOf(const sql::Scope &top, int position, const QString &name);

} // namespace rowan::summary
