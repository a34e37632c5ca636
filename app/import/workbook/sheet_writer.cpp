#include "import/workbook/sheet_writer.h"

#include <QRegularExpression>

#include <chrono>
#include <format>

namespace rowan {

namespace {
/// As a spreadsheet shows them, so that 0.1 + 0.2 is 0.3.
constexpr int shownDigits = 15;
constexpr qint64 millisecondsPerDay = 86'400'000;

std::string clockText(qint64 milliseconds)
{
    const qint64 size = std::abs(milliseconds);
    return std::format("{}{:02}:{:02}:{:02}{}", milliseconds < 0 ? "-" : "", size / 3'600'000,
                       size / 60'000 % 60, size / 1000 % 60,
                       size % 1000 == 0 ? std::string() : std::format(".{:03}", size % 1000));
}

std::string paddedCode(qint64 number, std::string mask)
{
    std::string digits = std::to_string(number);
    for (char &place : mask | std::views::reverse) {
        if (place == '0' && !digits.empty()) {
            place = digits.back();
            digits.pop_back();
        }
    }
    return digits + mask;
}
} // namespace

void appendRaised(std::string &text, std::string_view raised)
{
    static const WordSet lengths("m km cm mm ft mi in");
    const std::string_view word = std::string_view(text).substr(text.find_last_of(" (/[0123456789") + 1);
    if (lengths.contains(word) && (raised == "2" || raised == "3"))
        text += raised == "2" ? "²" : "³";
    else if (raised == "st" || raised == "nd" || raised == "rd" || raised == "th")
        text += raised;
}

void SheetWriter::add(size_t column, std::string_view text, Declared declared)
{
    m_hasCells = m_hasCells || !trimmed(text).empty() || declared == Declared::Unsaved;
    m_spool.add(column, text, declared);
}

void SheetWriter::addText(size_t column, std::string_view text, const CellFormat &format)
{
    const std::string_view label = trimmed(text);
    if (label.empty())
        return;
    const int indent = format.indent * 2 + int(label.data() - text.data());
    if (!std::exchange(m_hasLabel, true))
        m_style.bold = format.bold;
    // Right-aligned marks among the figures are indented too.
    if (label.size() > 2)
        m_style.indent = quint8(std::min(std::max<int>(m_style.indent, indent), 99));
    add(column, label, Declared::Written);
}

void SheetWriter::addDate(size_t column, double days)
{
    constexpr qint64 dayOf1970 = 25'569;
    constexpr qint64 dayOf1904 = 1462;
    // Day 60 is a 29 February 1900 that never was.
    const qint64 offset = (m_from1904 ? dayOf1904 : qint64(days < 60)) - dayOf1970;
    const qint64 milliseconds = std::llround(days * millisecondsPerDay);
    const std::chrono::sys_days day{std::chrono::days(milliseconds / millisecondsPerDay + offset)};
    const std::chrono::year_month_day date(day);
    const qint64 time = milliseconds % millisecondsPerDay;
    add(column,
        std::format("{:04}-{:02}-{:02}{}", int(date.year()), unsigned(date.month()), unsigned(date.day()),
                    time == 0 ? "" : ' ' + clockText(time)),
        Declared::Written);
}

void SheetWriter::addNumber(size_t column, double value, const CellFormat &format)
{
    using Kind = NumberFormat::Kind;
    constexpr double lastDay = 2'958'465;
    constexpr double firstModernDay = 20'000;
    m_hasCells = true;
    const Kind kind =
        std::abs(value) <= lastDay || format.number.kind == Kind::Percent ? format.number.kind : Kind::Number;
    const bool isTime =
        kind == Kind::Clock || kind == Kind::Duration || (kind == Kind::Date && value > 0 && value < 1);
    if (kind == Kind::Percent)
        m_spool.addNumber(column, value * 100, shownDigits, "%");
    else if ((kind == Kind::Date && value >= 1) || (kind == Kind::Clock && value >= firstModernDay))
        addDate(column, value);
    else if (isTime)
        add(column, clockText(std::llround(value * millisecondsPerDay)),
            kind != Kind::Duration && value >= 0 && value < 1 ? Declared::Written : Declared::Duration);
    else if (format.number.kind == Kind::Padded && value >= 0 && value < 1e15 && value == std::floor(value))
        add(column, paddedCode(qint64(value), format.number.unit), Declared::Written);
    else
        m_spool.addNumber(column, value, shownDigits,
                          format.number.kind == Kind::Number ? format.number.unit : std::string_view());
}

void SheetWriter::noteFormula(std::string_view formula)
{
    // A range within one column of this sheet. A running total starts at a fixed row.
    static const QRegularExpression down(
        uR"(^(?:of:)?[=+]*(?:ROUND\()?(?:SUM\(|SUBTOTAL\((?:10)?9[,;] ?)\[?\.?([A-Z]+)\d+:\.?\1\d+\]?\)(?:[,;]\d\))?$)"_s);
    m_style.sums = m_style.sums || (formula.contains("SU") && fromUtf8(formula).contains(down));
}

void SheetWriter::merge(const MergedCells &cells)
{
    if (cells.bottom > cells.top)
        m_merges.push_back(cells);
}

void SheetWriter::endRow(qint64 line, int outline, bool hidden)
{
    m_style.outline = quint8(std::clamp(outline, 0, 20));
    if (m_hasCells) {
        m_spool.endRow(line, m_style);
        ++m_rows;
        m_hiddenRows += qint64(hidden);
    }
    m_style = {};
    m_hasCells = m_hasLabel = false;
}

Result<Sheet> SheetWriter::finish(const QString &title, bool hidden)
{
    Sheet sheet = TRY(m_spool.finish(formatName::workbook));
    sheet.title = title;
    sheet.hidden = hidden;
    sheet.hiddenRows = m_hiddenRows;
    sheet.merges = m_merges;
    return sheet;
}

} // namespace rowan
