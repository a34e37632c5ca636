#pragma once

#include "import/text/fixed_width.h"
#include "import/text/row.h"

#include <array>
#include <deque>
#include <span>
#include <string>
#include <vector>

namespace rowan {

struct Dialect
{
    /// For a single column.
    static constexpr char noSeparator = '\n';

    /// With ' ', a run of spaces counts as one.
    char separator = ',';
    char quote = '"';
    bool backslashEscapes = false;
    /// Eurostat joins its keys with commas, and all else with tabs.
    bool commasToo = false;
    /// If there are any, cells are told by their place in the line.
    FixedColumns fixedColumns;
};

/// Splits text into rows and cells, with any line ends. Unquoted cells lose their padding.
/// A stray quote spoils at most its own line.
class Splitter
{
public:
    explicit Splitter(const Dialect &dialect);

    /// `text` must be followed by a NUL, as a std::string's is. Unless `atEnd`, an unfinished last row is
    /// left over.
    void split(std::string_view text, bool atEnd, qint64 firstLine, size_t maxRows = SIZE_MAX);

    std::span<const Row> rows() const { return m_rows; }
    /// Where the left-over text starts.
    const char *rest() const { return m_rest; }
    qint64 restLine() const { return m_line; }
    qint64 quotedCells() const { return m_quoted; }
    qint64 quoteFaults() const { return m_faults; }

private:
    const char *splitRow(const char *at, qint64 &lineBreaks);
    const char *quotedCell(const char *open, qint64 &lineBreaks);
    const char *strayQuoteCell(const char *open);
    const char *plainCell(const char *at);
    const char *skipPadding(const char *at) const;
    bool endsCell(const char *at) const;
    std::string_view unescaped(std::string_view text);

    Dialect m_dialect;
    std::array<bool, 256> m_stops{};
    const char *m_end = nullptr;
    const char *m_rest = nullptr;
    bool m_atEnd = false;
    qint64 m_line = 0;
    qint64 m_quoted = 0;
    qint64 m_faults = 0;
    std::vector<std::string_view> m_cells;
    std::vector<size_t> m_rowEnds;
    std::vector<Row> m_rows;
    std::deque<std::string> m_rewritten;
};

} // namespace rowan
