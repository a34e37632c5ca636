#pragma once

#include "import/cells/country_groups.h"
#include "import/layout/running_totals.h"
#include "import/text/aside_log.h"
#include "import/text/row_store.h"

namespace rowan {

/// What is known about a table's columns before its rows are read.
struct ColumnPlan
{
    /// Empty where the header has none.
    QStringList names;
    QStringList units;
    QStringList labels;
    /// What a title says of all amounts, such as "in thousands".
    QString tableUnit;
    /// How many of the names, at their end, are Rowan's own columns of text.
    qsizetype added = 0;
    /// Positions.
    std::optional<size_t> countries;
    QList<int> categories;
    QList<int> filledDown;
    TableChoices choices;
    DecimalMark usualMark = DecimalMark::Unknown;
};

/// Turns rows into typed columns under given readings, while tallying whether those readings hold.
class Converter
{
public:
    /// With no readings it only tallies.
    Converter(const ColumnPlan &plan, QList<Reading> readings, bool findTotals);
    Converter(const Converter &) = delete;
    Converter &operator=(const Converter &) = delete;
    ~Converter() = default;

    /// The batch has the columns that columns() describes. `last` says that these rows close the table.
    ColumnBatch convert(std::span<const Row *const> rows, bool last, AsideLog &aside);

    /// The readings that all rows so far call for.
    QList<Reading> decide() const;
    /// Whether the batches so far were made with readings equal to `decided`.
    bool agreesWith(const QList<Reading> &decided) const;
    /// From here on, only tallies.
    void stopConverting() { m_readings.clear(); }

    qint64 rowCount() const { return m_tallies.front().rows; }
    /// One for each reading that is not dropped, and after them those for flags and groups.
    QList<Column> columns(const QList<Reading> &readings) const;
    QList<ColumnReceipt> receipts(const QList<Reading> &readings) const;
    /// The rows that it left out as totals, each with one more cell that says so.
    const std::vector<const Row *> &totals() const { return m_totalRows; }
    /// A last row that is called a total, and was kept because it does not add up.
    const QList<StatedTotal> &oddTotals() const { return m_oddTotals; }

private:
    void add(std::span<const Row *const> rows, ColumnBatch &batch, AsideLog &aside);
    void addText(std::span<const Row *const> rows, size_t column, ColumnBuffer *buffer);
    void addValues(std::span<const Row *const> rows, size_t column, ColumnBuffer &buffer, AsideLog &aside);
    void addGroupMarks(std::span<const Row *const> rows, size_t column, ColumnBuffer *buffer);
    void noteOddTotal(const Row &row);
    Column columnFor(qsizetype column, const Reading &reading) const;

    ColumnPlan m_plan;
    QList<ColumnEvidence> m_evidence;
    QList<Reading> m_readings;
    bool m_findTotals;
    std::vector<Tally> m_tallies;
    std::vector<ColumnReceipt> m_receipts;
    CountryGroups m_groups;
    RunningTotals m_totals;
    RowStore m_store;
    std::vector<const Row *> m_totalRows;
    QList<StatedTotal> m_oddTotals;
};

} // namespace rowan
