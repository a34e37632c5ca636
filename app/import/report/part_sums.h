#pragma once

#include "import/report/ledger.h"

namespace rowan {

/// How the figures of one line compare with the sums of some others.
struct Agreement
{
    /// Columns. One that holds a rate or a mean of its parts counts as neither.
    int agreeing = 0;
    int disagreeing = 0;
    /// The most parts that an agreeing column has, zeros aside.
    int terms = 0;
    bool exact = true;
    /// How many digits would have to agree by chance.
    double surprise = 0;
    /// Of the disagreeing columns: all are within a quarter of their sum; all are larger than each part; all
    /// are larger than their sum.
    bool near = true;
    bool abovePartsEach = true;
    bool aboveSum = true;
    /// The first column that disagrees, or else the first that does not agree, with its sum.
    size_t figure = 0;
    double sum = 0;

    bool holds() const { return agreeing > 0 && disagreeing <= agreeing; }
};

/// The sums of some lines, which are added one by one.
class PartSums
{
public:
    explicit PartSums(const Ledger &ledger)
        : m_ledger(&ledger), m_columns(ledger.figures.size()),
          m_onlyRates(std::ranges::all_of(ledger.figures, &Ledger::Figures::isRate))
    {
    }

    void add(size_t line);
    Agreement compare(size_t total) const;
    /// Whether no further part can make any column agree.
    bool overshoots(size_t total) const;
    /// Lines with figures.
    int parts() const { return m_parts; }

private:
    struct Running
    {
        double sum = 0;
        double least = std::numeric_limits<double>::infinity();
        double most = -std::numeric_limits<double>::infinity();
        int terms = 0;
        /// The greatest common divisor, in steps.
        qint64 divisor = 0;
    };
    double tolerance(size_t figure) const;

    const Ledger *m_ledger;
    std::vector<Running> m_columns;
    bool m_onlyRates;
    int m_parts = 0;
};

} // namespace rowan
