#pragma once

#include "base/meaning.h"

namespace rowan::sql {

/// What is known about the values of an expression. Its scale may be anything, as the 0.01 of "100 * part"
/// is.
struct Quantity
{
    Meaning meaning;
    std::optional<double> constant;
    bool isNull = false;
    /// The one column that it measures, if there is one.
    QString origin;
    /// A sum over all rows, which a part is divided by.
    bool isWhole = false;
    bool isShare = false;

    static Quantity ofConstant(double value);
    static Quantity ofCount();
    static Quantity unknown() { return {{.computed = true}}; }
};

/// For a value that is one or the other, as in CASE and UNION.
Quantity eitherOf(const Quantity &one, const Quantity &other);
Quantity sumOf(const Quantity &left, const Quantity &right);
Quantity productOf(const Quantity &left, const Quantity &right);
Quantity quotientOf(const Quantity &left, const Quantity &right);

/// The meaning of a result column with this name. `inPercent` says that a sentence shows it as a percentage.
Meaning settledMeaning(const Quantity &quantity, const QString &name, bool inPercent);

} // namespace rowan::sql
