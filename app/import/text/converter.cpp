#include "import/text/converter.h"

#include "engine/plain_columns.h"
#include "import/cells/convert.h"
#include "import/cells/header_meaning.h"
#include "import/report/tidy_table.h"

namespace rowan {

namespace {
void addFlags(std::span<const Row *const> rows, size_t column, ColumnBuffer &buffer)
{
    for (const Row *row : rows) {
        const Cell cell = row->read(column);
        if (cell.number.flag.empty() || (cell.kind != CellKind::Number && cell.kind != CellKind::Missing))
            buffer.appendNull();
        else
            buffer.appendText(cell.number.flag);
    }
}
} // namespace

Converter::Converter(const ColumnPlan &plan, QList<Reading> readings, bool findTotals)
    : m_plan(plan), m_readings(std::move(readings)), m_findTotals(findTotals),
      m_tallies(size_t(plan.names.size())), m_receipts(size_t(plan.names.size()))
{
    const QStringList distinct = distinctColumnNames(plan.names);
    for (qsizetype column = 0; column < distinct.size(); ++column) {
        m_evidence.append({distinct[column], !plan.names[column].isEmpty(), &m_tallies[size_t(column)],
                           plan.units.value(column)});
        if (column >= distinct.size() - plan.added)
            m_plan.choices.columns.try_emplace(distinct[column].toStdString(), ColumnChoice::Text);
    }
}

ColumnBatch Converter::convert(std::span<const Row *const> rows, bool last, AsideLog &aside)
{
    ColumnBatch batch;
    for (const Reading &reading : std::as_const(m_readings)) {
        if (!reading.dropped)
            batch.emplace_back(reading.type, rows.size());
    }
    for (const Reading &reading : std::as_const(m_readings)) {
        if (reading.keepsFlags || reading.marksGroups)
            batch.emplace_back(reading.keepsFlags ? ColumnType::Text : ColumnType::Boolean, rows.size());
    }
    size_t start = 0;
    for (size_t index = 0; m_findTotals && index < rows.size(); ++index) {
        const Row &row = *rows[index];
        const bool closing = last && index + 1 == rows.size();
        if (!closing && !RunningTotals::isLabelled(row))
            continue;
        add(rows.subspan(start, index - start), batch, aside);
        start = index;
        if (m_totals.addsUp(row, m_tallies, closing)) {
            aside.addRow(SetAside::Reason::Total, row);
            m_totalRows.push_back(m_store.copied(row, {{m_tallies.size(), totalKind}}));
            ++start;
        } else if (closing && RunningTotals::isLabelled(row)) {
            noteOddTotal(row);
        }
    }
    add(rows.subspan(start), batch, aside);
    return batch;
}

void Converter::noteOddTotal(const Row &row)
{
    for (size_t column = 0; column < m_tallies.size() && m_oddTotals.isEmpty(); ++column) {
        const Cell cell = row.read(column);
        const bool point = cell.number.point.valid;
        const double stated = point ? cell.number.point.real : cell.number.comma.real;
        if (cell.kind == CellKind::Number && std::abs(stated) > m_tallies[column].largest)
            m_oddTotals.append({row.line, fromUtf8(row.cell(row.cell(0).empty() ? 1 : 0)).left(200),
                                int(column), stated,
                                point ? m_tallies[column].pointSum : m_tallies[column].commaSum, true});
    }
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
    for (size_t column = 0; column < m_tallies.size(); ++column) {
        const bool converting = !m_readings.isEmpty();
        if (converting && m_readings.at(qsizetype(column)).keepsFlags)
            addFlags(rows, column, *buffer++);
        else if (column == m_plan.countries)
            addGroupMarks(rows, column,
                          converting && m_readings.at(qsizetype(column)).marksGroups ? &*buffer++ : nullptr);
    }
}

void Converter::addGroupMarks(std::span<const Row *const> rows, size_t column, ColumnBuffer *buffer)
{
    for (const Row *row : rows) {
        const bool group = m_groups.isGroup(row->cell(column));
        if (buffer)
            buffer->appendBoolean(group);
    }
}

void Converter::addText(std::span<const Row *const> rows, size_t column, ColumnBuffer *buffer)
{
    Tally &tally = m_tallies[column];
    if (tally.settledAsText() &&
        !m_plan.choices.columns.contains(m_evidence.at(qsizetype(column)).name.toStdString())) {
        tally.rows += std::ssize(rows);
    } else {
        const CellKind expected = tally.dates > tally.numbers ? CellKind::Date : CellKind::Number;
        for (const Row *row : rows)
            tally.add(row->read(column, expected));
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
        described.isNumber() && reading.durations == Reading::Durations::No
            ? CellKind::Number
            : (reading.type == ColumnType::Boolean ? CellKind::Boolean : CellKind::Date);
    Tally &tally = m_tallies[column];
    for (const Row *row : rows) {
        const Cell cell = row->read(column, expected);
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
    QList<Reading> readings = decideReadings(m_evidence, m_plan.choices, m_plan.usualMark);
    if (m_plan.countries && readings[qsizetype(*m_plan.countries)].type == ColumnType::Text)
        readings[qsizetype(*m_plan.countries)].marksGroups = m_groups.sawBothKinds();
    return readings;
}

bool Converter::agreesWith(const QList<Reading> &decided) const
{
    return std::ranges::equal(m_readings, decided, &Reading::storesLike);
}

Column Converter::columnFor(qsizetype column, const Reading &reading) const
{
    using Kind = Meaning::Kind;
    using Durations = Reading::Durations;
    const ColumnEvidence &evidence = m_evidence[column];
    Column described{.name = evidence.name,
                     .type = reading.type,
                     .exactPlaces = reading.exactPlaces,
                     .label = m_plan.labels.value(column) == evidence.name ? QString()
                                                                           : m_plan.labels.value(column),
                     .added = column >= m_evidence.size() - m_plan.added};
    Meaning &meaning = described.meaning;
    meaning = meaningOfColumn(described, reading.unit.isEmpty() ? evidence.unit : reading.unit,
                              evidence.tally->largest, m_plan.choices);
    if (m_plan.choices.meanings.contains(evidence.name.toStdString()))
        return described;
    if (reading.durations != Durations::No) {
        const bool twoParts = evidence.tally->twoPartTimes == evidence.tally->times;
        meaning = {.kind = Kind::Duration, .places = meaning.places, .addsUp = true};
        if (twoParts || evidence.tally->splitSeconds > 0)
            meaning.clock = reading.durations == Durations::HoursMinutes ? Meaning::Clock::HoursMinutes
                                                                         : Meaning::Clock::MinutesSeconds;
    } else if (reading.type == ColumnType::Text && meaning.kind == Kind::Plain) {
        if (described.added || m_plan.categories.contains(column))
            meaning.kind = Kind::Category;
        else if (reading.doubt == Reading::Doubt::Codes)
            meaning.kind = Kind::Identifier;
    } else if (column == 0 && !evidence.named && reading.type == ColumnType::Integer &&
               evidence.tally->bare.least >= 1800 && evidence.tally->bare.most <= 2100) {
        meaning = {.kind = Kind::Moment, .places = 0};
    } else if (const auto whole = meaningOfUnitText(m_plan.tableUnit);
               whole && meaning.addsUp && meaning.scale == 1 &&
               (whole->kind != Kind::Money || meaning.kind != Kind::Count) &&
               (meaning.unit.isEmpty() || meaning.kind == Kind::Money)) {
        meaning.scale = whole->scale;
        meaning.kind = whole->kind == Kind::Money ? Kind::Money : meaning.kind;
        meaning.unit = meaning.unit.isEmpty() ? whole->unit : meaning.unit;
    }
    return described;
}

QList<Column> Converter::columns(const QList<Reading> &readings) const
{
    QList<Column> columns;
    QSet<QString> taken;
    for (qsizetype column = 0; column < readings.size(); ++column) {
        if (!readings[column].dropped)
            taken << columns.emplace_back(columnFor(column, readings[column])).name.toLower();
    }
    for (qsizetype column = 0; column < readings.size(); ++column) {
        if (readings[column].keepsFlags)
            columns.append({.name = claimName(m_evidence[column].name + u" flag"_s, taken),
                            .meaning = {Meaning::Kind::Category},
                            .added = true});
        else if (readings[column].marksGroups)
            columns.append({.name = claimName(u"is_group"_s, taken),
                            .type = ColumnType::Boolean,
                            .meaning = {Meaning::Kind::Flag},
                            .added = true});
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
        const Tally &tally = m_tallies[column];
        ColumnReceipt &receipt = receipts.emplace_back(m_receipts[column]);
        receipt.reading = reading;
        receipt.markers = reading.type == ColumnType::Text ? 0 : tally.markers - tally.errors;
        receipt.errors = tally.errors;
        receipt.unsaved = tally.unsaved;
        receipt.filledDown = m_plan.filledDown.contains(column);
    }
    for (const Reading &reading : readings) {
        if (reading.keepsFlags || reading.marksGroups)
            receipts.emplace_back();
    }
    return receipts;
}

} // namespace rowan
