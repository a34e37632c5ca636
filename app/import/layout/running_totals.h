#pragma once

#include "import/cells/tally.h"
#include "import/text/row.h"

namespace rowan {

/// Recognises totals below their parts as the rows stream by, in a table too long to be looked at as a whole.
/// A label alone never makes one: Total is also a company.
class RunningTotals
{
public:
    /// A quick test on a row's first cells, for whether addsUp() is worth asking.
    static bool isLabelled(const Row &row);

    /// `above` tallies the rows before this one. Only the table's last row can be a total without a label.
    bool addsUp(const Row &row, const std::vector<Tally> &above, bool closing);

private:
    struct Sums
    {
        double point = 0;
        double comma = 0;
        qint64 terms = 0;
    };
    static bool agrees(const Row &row, const std::vector<Tally> &above, const std::vector<Sums> &since,
                       bool labelled);

    /// The tallies at the last subtotal.
    std::vector<Sums> m_subtotalled;
};

} // namespace rowan
