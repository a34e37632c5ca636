#pragma once

#include "import/layout/body.h"
#include "import/report/tidy_table.h"
#include "import/text/converter.h"
#include "import/text/row_source.h"
#include "import/text/sheet.h"

namespace rowan {

/// One walk through the first table of a sheet: its header, and then its rows block by block.
/// A short table, or one laid out as a report, is held whole and tidied first.
class TableRows
{
public:
    /// It borrows both.
    TableRows(const Sheet &sheet, const TableChoices &choices) : m_sheet(sheet), m_choices(choices) {}

    /// False if there is no table. With `whole`, it is held even if its top looks plain.
    Result<bool> open(bool whole);

    const ColumnPlan &plan() const { return m_plan; }
    /// Null unless the table is held whole.
    const TidyTable *tidy() const { return m_tidy ? &*m_tidy : nullptr; }
    /// Whether it may have totals that only the rows, as they come, can show.
    bool needsRunningTotals() const { return !m_tidy && mayBeReport(); }
    /// Whether all of it is in the first block.
    bool isShort() const { return m_source->atEnd(); }
    /// Whether, having been walked, it ended in rows such as an average, and is short enough to be held.
    bool isWorthHolding(bool hadTotals) const;
    qint64 bytesPerRow() const
    {
        return m_source->blockBytes() / std::max<qint64>(std::ssize(m_source->rows()), 1);
    }
    double progress() const { return m_source->progress(); }
    qint64 raggedRows() const { return m_body.raggedRows(); }

    /// The rows of the first block, without moving on.
    std::vector<const Row *> top() const;
    /// The rows last until the next call. With `onlyTop`, the first block passes for the last.
    Result<Body::Selection> next(bool onlyTop);

    AsideLog &aside() { return m_aside; }
    Receipt receipt() const;
    QList<Sheet> rest() const;

private:
    bool mayBeReport() const { return m_sheet.names.isEmpty() && !m_choices.keepAllRows; }
    Result<> openSource();
    Result<bool> findTable();
    Result<> holdAndTidy(bool whole);
    void planColumns();

    const Sheet &m_sheet;
    const TableChoices &m_choices;
    std::unique_ptr<RowSource> m_source;
    std::optional<size_t> m_gapColumn;
    Header m_header;
    qint64 m_firstLine = 0;
    Body m_body;
    AsideLog m_aside;
    ColumnPlan m_plan;
    std::optional<TidyTable> m_tidy;
    bool m_tooLongToTidy = false;
    /// Rows to move past before the next block, once there has been one.
    std::optional<size_t> m_used;
    qint64 m_bytesWalked = 0;
    bool m_endsInSummary = false;
};

} // namespace rowan
