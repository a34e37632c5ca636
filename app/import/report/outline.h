#pragma once

#include "import/report/part_sums.h"

namespace rowan {

/// What each line of a ledger is, and how they nest.
struct Outline
{
    enum class Role {
        Detail,
        Heading,
        /// The rest of the description in the line above.
        Continuation,
        // All from here on are summary rows.
        Total,
        Statistic,
        /// Such as gross profit.
        Result,
        /// A percentage worked out from other rows.
        Change,
        /// "Of which": already counted in the line above.
        Part,
        /// Listed beside a grand total that does not include it.
        Outside
    };
    /// The lines from `first` to `last`, under a name.
    struct Group
    {
        std::string_view name;
        size_t first = 0;
        size_t last = 0;
        /// Only the lines that have this key; all if it is empty.
        std::string_view lane;
        bool fromHeading = false;
    };
    /// A line that is called a total and is none by its figures, or the other way round.
    struct Oddity
    {
        size_t line = 0;
        size_t figure = 0;
        double sum = 0;
    };

    std::vector<Role> roles;
    std::vector<Group> groups;
    std::vector<Oddity> oddities;
    /// Totals that add up, and their surprise.
    int confirmed = 0;
    double surprise = 0;

    void confirm(size_t line, const Agreement &agreement);
    void noteOddity(size_t line, const Agreement &agreement)
    {
        oddities.push_back({line, agreement.figure, agreement.sum});
    }
};

/// A line by itself, or a total that stands for the lines from `first` to `last`.
struct OutlineItem
{
    size_t line = 0;
    size_t first = 0;
    size_t last = 0;

    bool isGroup() const { return first != last; }
};
using OutlineItems = std::vector<OutlineItem>;

/// Fills in the labels of `ledger` that were written once, and works out its structure.
Outline findOutline(Ledger &ledger, const QStringList &names);

/// The steps that a search for parts may take, so that many totals that never add up cannot take long.
inline qint64 searchBudget(size_t lines)
{
    return qint64(lines) * 20 + 100'000;
}

// The steps, a file for each.

void fillLabelsDown(Ledger &ledger, const QStringList &names, const Outline &outline);
void markContinuations(const Ledger &ledger, Outline &outline);
/// Means, extremes, changes, and parts of the line above.
void markSideFigures(const Ledger &ledger, Outline &outline);
/// "Total" as one of a column's values, with its parts anywhere in the table.
void markMargins(const Ledger &ledger, Outline &outline);
/// Returns what is left at the top, in order.
OutlineItems markTotalsAbove(const Ledger &ledger, const OutlineItems &items, Outline &outline);
void markTotalsBelow(const Ledger &ledger, const OutlineItems &items, Outline &outline);
void markSections(const Ledger &ledger, Outline &outline);

/// Whether a line with no telling label or layout, first or last in its table, is the total of all the
/// others.
bool isPlainlyTheTotal(const Agreement &agreement);
/// Deals with a line at the table's top or end that is called a total but does not add up. True if it is one
/// all the same.
bool judgeUnequalTotal(const Ledger &ledger, size_t line, const PartSums &parts, Outline &outline);

} // namespace rowan
