#pragma once

#include "import/layout/header.h"
#include "import/text/aside_log.h"

namespace rowan {

/// Picks a table's own rows from the blocks below its header. Blank lines are skipped; ragged rows, repeated
/// headers and closing notes are set aside; a further table ends this one.
class Body
{
public:
    struct Selection
    {
        std::vector<const Row *> rows;
        /// How many rows of the block were dealt with. The last few wait for the next, in case they are the
        /// footer.
        size_t used = 0;
        bool last = false;
        /// The lines among `rows` that lack cells, and are ragged unless they turn out to be headings.
        std::vector<qint64> loneLabels;
    };

    /// Takes every row as it is, for formats that have neither titles nor notes.
    Body() = default;
    Body(std::span<const Row> head, Shape shape, const Header &header, const TableChoices &choices);

    /// From now on, selects short rows that have only a label.
    void admitLabels() { m_admitsLabels = true; }
    Selection select(std::span<const Row> block, bool atEnd, AsideLog &aside);
    /// Where the next table starts, titles included; 0 if none does.
    qint64 nextTableLine() const { return m_nextTableLine; }
    qint64 raggedRows() const { return m_ragged; }

private:
    bool fits(const Row &row) const;
    bool repeatsHeader(const Row &row) const;
    bool couldBeNote(const Row &row) const;
    bool readsLikeNote(const Row &row) const;
    size_t endOfTable(std::span<const Row> block) const;
    size_t startOfNotes(std::span<const Row> rows) const;

    bool m_tidy = false;
    Shape m_shape;
    size_t m_width = 0;
    std::vector<std::string> m_header;
    bool m_padShortRows = false;
    bool m_keepAllRows = false;
    bool m_doubleSpaced = false;
    bool m_admitsLabels = false;
    qint64 m_taken = 0;
    qint64 m_ragged = 0;
    qint64 m_nextTableLine = 0;
};

} // namespace rowan
