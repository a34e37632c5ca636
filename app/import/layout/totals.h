#pragma once

#include "import/cells/tally.h"
#include "import/text/splitter.h"

namespace rowan {

/// Recognises rows of totals and subtotals by their figures. A label alone never makes one: Total is also a
/// company.
class Totals
{
public:
    /// A quick test on a row's first cells, for whether addsUp() is worth asking.
    static bool isLabelled(const Row &row);

    /// `above` tallies the rows before this one. Only the table's closing rows can be totals without a label.
    bool addsUp(const Row &row, const std::vector<Tally> &above, bool closing);

private:
    struct RunningSums
    {
        double point = 0;
        double comma = 0;
        qint64 terms = 0;
    };

    /// The tallies at the last subtotal.
    std::vector<RunningSums> m_subtotalled;
};

} // namespace rowan
