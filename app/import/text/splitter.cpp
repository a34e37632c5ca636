#include "import/text/splitter.h"

#include "import/cells/words.h"
#include "tables/limits.h"

#include <cstring>

namespace rowan {

namespace {
bool isLineEnd(char c)
{
    return c == '\n' || c == '\r';
}

} // namespace

Splitter::Splitter(const Dialect &dialect) : m_dialect(dialect)
{
    for (const char stop : {dialect.separator, '\n', '\r', '\0'})
        m_stops[uchar(stop)] = true;
    m_stops[','] = m_stops[','] || dialect.commasToo;
}

void Splitter::split(std::string_view text, bool atEnd, qint64 firstLine, size_t maxRows)
{
    m_cells.clear();
    m_rows.clear();
    m_rowEnds.clear();
    m_rewritten.clear();
    m_rest = text.data();
    m_end = text.data() + text.size();
    m_atEnd = atEnd;
    m_line = firstLine;
    while (m_rest < m_end && m_rows.size() < maxRows) {
        qint64 lineBreaks = 1;
        const char *end = splitRow(m_rest, lineBreaks);
        // A last "\r" may yet be followed by "\n".
        if (!end || (!atEnd && end + (*end == '\r' ? 1 : 0) >= m_end))
            break;
        m_rows.push_back({{}, {m_rest, end}, m_line});
        m_rowEnds.push_back(m_cells.size());
        m_line += lineBreaks;
        m_rest = std::min(m_end, end + (end[0] == '\r' && end[1] == '\n' ? 2 : 1));
    }
    size_t start = 0;
    for (size_t row = 0; row < m_rows.size(); start = m_rowEnds[row++])
        m_rows[row].cells = std::span(m_cells).subspan(start, m_rowEnds[row] - start);
}

/// Returns the row's line end, or null if more text is needed to know.
const char *Splitter::splitRow(const char *at, qint64 &lineBreaks)
{
    if (!m_dialect.fixedColumns.empty()) {
        const char *end = std::find_if(at, m_end, isLineEnd);
        splitFixedWidth({at, end}, m_dialect.fixedColumns, m_cells);
        return end;
    }
    while (true) {
        if (uchar(*at) <= ' ') {
            at = skipPadding(at);
            if (m_dialect.separator == ' ') {
                while (*at == ' ')
                    ++at;
            }
        }
        // Spreadsheets protect leading zeros as ="007".
        if (at[0] == '=' && at[1] == '"' && isDigit(at[2]))
            ++at;
        at = *at == m_dialect.quote ? quotedCell(at, lineBreaks) : plainCell(at);
        if (!at || at == m_end || isLineEnd(*at))
            return at;
        ++at;
    }
}

const char *Splitter::plainCell(const char *at)
{
    const char *end = at;
    while (true) {
        while (!m_stops[uchar(*end)])
            ++end;
        if (*end != '\0' || end == m_end)
            break;
        ++end;
    }
    m_cells.push_back(trimmed({at, end}));
    return end;
}

const char *Splitter::quotedCell(const char *open, qint64 &lineBreaks)
{
    const char quote = m_dialect.quote;
    bool escapes = false;
    const char *close = open + 1;
    while ((close = static_cast<const char *>(std::memchr(close, quote, size_t(m_end - close))))) {
        size_t backslashes = 0;
        while (m_dialect.backslashEscapes && *(close - 1 - backslashes) == '\\')
            ++backslashes;
        if (backslashes % 2 == 0 && close[1] != quote)
            break;
        escapes = true;
        close += backslashes % 2 == 0 ? 2 : 1;
    }
    if (!close && !m_atEnd && m_end - open <= limits::cellBytes)
        return nullptr;
    if (!close || !endsCell(skipPadding(close + 1)))
        return strayQuoteCell(open);

    std::string_view cell(open + 1, close);
    if (escapes || cell.contains('\r') || (m_dialect.backslashEscapes && cell.contains('\\')))
        cell = unescaped(cell);
    if (cell.contains('\n'))
        lineBreaks += std::ranges::count(cell, '\n');
    m_cells.push_back(cell);
    ++m_quoted;
    return skipPadding(close + 1);
}

/// The quotes inside were not escaped: the cell ends at the first quote on its line that could close it.
const char *Splitter::strayQuoteCell(const char *open)
{
    ++m_faults;
    for (const char *close = open + 1; close < m_end && !isLineEnd(*close); ++close) {
        if (*close == m_dialect.quote && endsCell(skipPadding(close + 1))) {
            m_cells.emplace_back(open + 1, close);
            return skipPadding(close + 1);
        }
    }
    return plainCell(open);
}

const char *Splitter::skipPadding(const char *at) const
{
    while ((*at == ' ' || *at == '\t') && *at != m_dialect.separator)
        ++at;
    return at;
}

bool Splitter::endsCell(const char *at) const
{
    return at == m_end || *at == m_dialect.separator || isLineEnd(*at);
}

std::string_view Splitter::unescaped(std::string_view text)
{
    std::string &plain = m_rewritten.emplace_back(text);
    const char quote = m_dialect.quote;
    char *out = plain.data();
    for (size_t at = 0; at < text.size(); ++at) {
        char kept = text[at];
        if (kept == quote || kept == '\r' || kept == '\\') [[unlikely]] {
            const char next = at + 1 < text.size() ? text[at + 1] : '\0';
            const bool escape = m_dialect.backslashEscapes && kept == '\\' && (next == quote || next == '\\');
            if (escape || (kept == quote && next == quote) || (kept == '\r' && next == '\n'))
                ++at;
            kept = text[at] == '\r' ? '\n' : text[at];
        }
        *out++ = kept;
    }
    plain.resize(size_t(out - plain.data()));
    return plain;
}

} // namespace rowan
