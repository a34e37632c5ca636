#pragma once

#include "import/layout/totals.h"
#include "import/text/aside_log.h"

namespace rowan {

/// Turns rows into typed columns under given readings, while tallying whether those readings hold.
class Converter
{
public:
    /// With no readings it only tallies. `names` are empty where the header has none.
    Converter(const QStringList &names, QList<Reading> readings, TableChoices choices, DecimalMark usualMark,
              bool findTotals);

    /// The batch has a column for each reading that is not dropped. `last` says that these rows close the
    /// table.
    ColumnBatch convert(std::span<const Row *const> rows, bool last, AsideLog &aside);

    /// The readings that all rows so far call for.
    QList<Reading> decide() const;
    /// Whether the batches so far were made with readings equal to `decided`.
    bool agreesWith(const QList<Reading> &decided) const;
    /// From here on, only tallies.
    void stopConverting() { m_readings.clear(); }

    qint64 rowCount() const { return m_tallies.front().rows; }
    QList<Column> columns(const QList<Reading> &readings) const;
    QList<ColumnReceipt> receipts(const QList<Reading> &readings) const;

private:
    void add(std::span<const Row *const> rows, ColumnBatch &batch, AsideLog &aside);
    void addText(std::span<const Row *const> rows, size_t column, ColumnBuffer *buffer);
    void addValues(std::span<const Row *const> rows, size_t column, ColumnBuffer &buffer, AsideLog &aside);

    QList<ColumnEvidence> m_evidence;
    QList<Reading> m_readings;
    TableChoices m_choices;
    DecimalMark m_usualMark;
    bool m_findTotals;
    std::vector<Tally> m_tallies;
    std::vector<ColumnReceipt> m_receipts;
    Totals m_totals;
};

} // namespace rowan
