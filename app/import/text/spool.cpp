#include "import/text/spool.h"

#include "base/format.h"
#include "import/refusals.h"
#include "import/text/spool_record.h"
#include "platform/files.h"
#include "tables/limits.h"

#include <charconv>

namespace rowan {

void Spool::add(size_t column, std::string_view text, Declared declared)
{
    text = declared == Declared::Literal ? text : trimmed(text);
    if ((text.empty() && declared != Declared::Unsaved) || column >= limits::columns)
        return;
    if (text.size() > limits::cellBytes || m_cells.size() > limits::rowBytes) {
        m_tooLongLine = m_line + 1;
        return;
    }
    if (column >= m_used.size())
        m_used.resize(column + 1);
    m_used[column] = true;
    appendRecord(m_cells, SpooledCell{quint32(text.size()), quint16(column), declared});
    m_cells += text;
}

void Spool::addNumber(size_t column, double value, int digits, std::string_view unit)
{
    if (!std::isfinite(value))
        return;
    std::array<char, 64> text{};
    if (digits > 0 && value != std::floor(value))
        std::from_chars(
            text.begin(),
            std::to_chars(text.begin(), text.end(), value, std::chars_format::general, digits).ptr, value);
    const bool extreme = std::abs(value) >= 1e18 || (value != 0 && std::abs(value) < 1e-9);
    const std::string_view written(
        text.begin(), std::to_chars(text.begin(), text.end(), value + 0.0,
                                    extreme ? std::chars_format::scientific : std::chars_format::fixed)
                          .ptr);
    if (unit.empty())
        add(column, written, Declared::Number);
    else
        add(column, std::string(written).append(unit == "%" ? "" : " ").append(unit), Declared::Number);
}

void Spool::endRow(qint64 line, RowStyle style)
{
    constexpr qint64 longestGap = 1000;
    line = std::max(line, m_line + 1);
    for (qint64 blank = std::max(m_line + 1, line - longestGap); blank < line; ++blank)
        appendRow(blank, {}, {});
    appendRow(m_line = line, style, m_cells);
    m_cells.clear();
    if (m_pending.size() > 1'000'000)
        flush();
}

void Spool::appendRow(qint64 line, RowStyle style, std::string_view cells)
{
    appendRecord(m_pending, SpooledRow{line, quint32(cells.size()), style});
    m_pending += cells;
}

void Spool::flush()
{
    m_failed = m_failed || !(m_file.isOpen() || m_file.open(QIODevice::WriteOnly | QIODevice::Unbuffered)) ||
               !writeWhole(m_file, m_pending);
    m_pending.clear();
}

Result<Sheet> Spool::finish(const QString &format, const QStringList &names)
{
    constexpr size_t longestEmptyRun = 30;
    flush();
    if (m_failed)
        return cannotCache(m_file.errorString());
    if (m_tooLongLine > 0)
        return lineTooLong(m_tooLongLine);
    m_file.close();
    Sheet sheet{.path = m_file.fileName(), .format = format, .names = names, .usualMark = DecimalMark::Point};
    size_t place = 0;
    size_t emptyRun = 0;
    for (const bool used : names.isEmpty() ? m_used : std::vector(size_t(names.size()), true)) {
        emptyRun = used ? 0 : emptyRun + 1;
        sheet.places.push_back(place);
        place += emptyRun <= longestEmptyRun;
    }
    return sheet;
}

} // namespace rowan
