#include "import/text/converter.h"

#include "engine/plain_columns.h"
#include "import/cells/convert.h"

namespace rowan {

Converter::Converter(const QStringList &names, QList<Reading> readings, TableChoices choices,
                     DecimalMark usualMark, bool findTotals)
    : m_readings(std::move(readings)), m_choices(std::move(choices)), m_usualMark(usualMark),
      m_findTotals(findTotals), m_tallies(size_t(names.size())), m_receipts(size_t(names.size()))
{
    const QStringList distinct = distinctColumnNames(names);
    for (qsizetype column = 0; column < names.size(); ++column)
        m_evidence.append({distinct[column], !names[column].isEmpty(), &m_tallies[size_t(column)]});
}

ColumnBatch Converter::convert(std::span<const Row *const> rows, bool last, AsideLog &aside)
{
    // A table may end in two summary rows, such as a total and an average.
    constexpr size_t closingRows = 2;
    ColumnBatch batch;
    for (const Reading &reading : std::as_const(m_readings)) {
        if (!reading.dropped)
            batch.emplace_back(reading.type, rows.size());
    }
    size_t start = 0;
    for (size_t index = 0; m_findTotals && index < rows.size(); ++index) {
        const Row &row = *rows[index];
        const bool closing =
            last && index + closingRows >= rows.size() &&
            (index + 1 == rows.size() || Totals::isLabelled(*rows.back()) || Totals::isLabelled(row));
        if (!closing && !Totals::isLabelled(row))
            continue;
        add(rows.subspan(start, index - start), batch, aside);
        start = index;
        if (m_totals.addsUp(row, m_tallies, closing && (index + 1 == rows.size() || rowCount() > 1))) {
            aside.addRow(SetAside::Reason::Total, row.line, row.text);
            ++start;
        }
    }
    add(rows.subspan(start), batch, aside);
    return batch;
}

void Converter::add(std::span<const Row *const> rows, ColumnBatch &batch, AsideLog &aside)
{
    auto buffer = batch.begin();
    for (size_t column = 0; column < m_tallies.size(); ++column) {
        if (m_readings.isEmpty() || m_readings.at(qsizetype(column)).dropped)
            addText(rows, column, nullptr);
        else if (m_readings.at(qsizetype(column)).type == ColumnType::Text)
            addText(rows, column, &*buffer++);
        else
            addValues(rows, column, *buffer++, aside);
    }
}

void Converter::addText(std::span<const Row *const> rows, size_t column, ColumnBuffer *buffer)
{
    Tally &tally = m_tallies[column];
    if (tally.settledAsText() &&
        !m_choices.columns.contains(m_evidence.at(qsizetype(column)).name.toStdString())) {
        tally.rows += std::ssize(rows);
    } else {
        const CellKind expected = tally.dates > tally.numbers ? CellKind::Date : CellKind::Number;
        for (const Row *row : rows)
            tally.add(Cell(row->cell(column), expected));
    }
    if (!buffer)
        return;
    for (const Row *row : rows) {
        if (const std::string_view text = row->cell(column); text.empty())
            buffer->appendNull();
        else
            buffer->appendText(text);
    }
}

void Converter::addValues(std::span<const Row *const> rows, size_t column, ColumnBuffer &buffer,
                          AsideLog &aside)
{
    const Reading &reading = m_readings.at(qsizetype(column));
    const Column described{.type = reading.type};
    const CellKind expected =
        described.isNumber() ? CellKind::Number
                             : (reading.type == ColumnType::Boolean ? CellKind::Boolean : CellKind::Date);
    Tally &tally = m_tallies[column];
    for (const Row *row : rows) {
        const Cell cell(row->cell(column), expected);
        tally.add(cell);
        if (appendValue(cell, reading, buffer))
            continue;
        buffer.appendNull();
        if (cell.kind == CellKind::Blank || cell.kind == CellKind::Missing)
            continue;
        ColumnReceipt &receipt = m_receipts[column];
        if (receipt.unreadable++ == 0) {
            receipt.firstUnreadable = fromUtf8(cell.text).left(200);
            receipt.firstUnreadableLine = row->line;
        }
        if (receipt.unreadable <= Tally::maxUnreadable)
            aside.addCell(row->line, m_evidence.at(qsizetype(column)).name, cell.text);
    }
}

QList<Reading> Converter::decide() const
{
    return decideReadings(m_evidence, m_choices, m_usualMark);
}

bool Converter::agreesWith(const QList<Reading> &decided) const
{
    return std::ranges::equal(m_readings, decided, &Reading::storesLike);
}

QList<Column> Converter::columns(const QList<Reading> &readings) const
{
    QList<Column> columns;
    for (qsizetype column = 0; column < readings.size(); ++column) {
        if (!readings[column].dropped)
            columns.append({m_evidence[column].name, readings[column].type, readings[column].unit});
    }
    return columns;
}

QList<ColumnReceipt> Converter::receipts(const QList<Reading> &readings) const
{
    QList<ColumnReceipt> receipts;
    for (size_t column = 0; column < m_receipts.size(); ++column) {
        const Reading &reading = readings[qsizetype(column)];
        if (reading.dropped)
            continue;
        ColumnReceipt &receipt = receipts.emplace_back(m_receipts[column]);
        receipt.reading = reading;
        receipt.markers = reading.type == ColumnType::Text ? 0 : m_tallies[column].markers;
    }
    return receipts;
}

} // namespace rowan
