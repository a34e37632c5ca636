#include "import/text/table_rows.h"

#include "base/format.h"
#include "import/cells/header_meaning.h"
#include "import/layout/panels.h"
#include "import/report/labels.h"
#include "import/text/row_reader.h"
#include "import/text/spool.h"
#include "tables/limits.h"

#include <QRegularExpression>

namespace rowan {

namespace {
/// "(in thousands of dollars)", or a cell that says only "$000".
QString unitOfTitles(std::span<const Row> titles)
{
    static const QRegularExpression piece(uR"([^(),;:]+)"_s);
    for (const Row &row : titles) {
        for (const std::string_view cell : row.cells) {
            const QString text = fromUtf8(cell);
            for (const QRegularExpressionMatch &match :
                 piece.globalMatch(text.contains(u"except") ? QString() : text)) {
                // "1,000" is a figure.
                if (meaningOfUnitText(match.captured()).value_or(Meaning()).scale > 1 &&
                    !Cell(cell).isValue())
                    return match.captured();
            }
        }
    }
    return {};
}
} // namespace

Result<> TableRows::openSource()
{
    // The titles just above a chosen line are still read, to be listed as set aside.
    constexpr qint64 linesAboveHeader = 20;
    const qint64 firstLine = std::max(m_sheet.firstLine, m_choices.firstLine - linesAboveHeader);
    RowReader::Options options{m_choices.encoding, {}, firstLine};
    if (!m_choices.separator.isEmpty() && m_choices.separator != Receipt::fixedWidth)
        options.separator = m_choices.separator == Receipt::noSeparator
                                ? Dialect::noSeparator
                                : m_choices.separator.at(0).toLatin1();
    if (m_sheet.format == formatName::text)
        m_source = TRY(RowReader::open(m_sheet.path, options));
    else
        m_source = TRY(openSpool(m_sheet, firstLine));
    if (m_sheet.firstColumn > 0 || m_sheet.endColumn != SIZE_MAX)
        m_source = someColumnsOf(std::move(m_source), m_sheet.firstColumn, m_sheet.endColumn);
    m_gapColumn = mayBeReport() ? findGapBetweenTables(m_source->rows()) : std::nullopt;
    if (m_gapColumn)
        m_source = someColumnsOf(std::move(m_source), 0, *m_gapColumn);
    return {};
}

Result<bool> TableRows::findTable()
{
    // A sheet may start far down.
    while (m_choices.firstLine == 0 && !m_source->atEnd() &&
           std::ranges::all_of(m_source->rows(), &Row::isBlank))
        TRY(m_source->advance(m_source->rows().size()));
    const auto head = m_source->rows();
    const auto skipped =
        size_t(std::ranges::lower_bound(head, m_choices.firstLine, {}, &Row::line) - head.begin());
    if (std::ranges::all_of(head.subspan(skipped), &Row::isBlank)) {
        if (m_choices.firstLine > 0)
            return fail(Tr::tr("There is nothing on or below line %1.").arg(m_choices.firstLine));
        return false;
    }
    if (std::ranges::any_of(head, [](const Row &row) { return std::ssize(row.cells) > limits::columns; }))
        return fail(Tr::tr("It has more than the limit of %1 columns.").arg(formatCount(limits::columns)));
    const Shape shape(head.subspan(skipped));
    m_header = findHeader(head, shape, m_choices);
    m_firstLine = head[m_header.firstRow].line;
    m_body = Body(head, shape, m_header, m_choices);
    for (const Row &row : head.first(m_header.firstRow)) {
        if (!row.isBlank())
            m_aside.addRow(SetAside::Reason::Above, row);
    }
    for (const Row &row : head.subspan(m_header.firstRow + m_header.rowCount, m_header.metadataRows))
        m_aside.addRow(SetAside::Reason::Metadata, row);
    m_plan.tableUnit = unitOfTitles(head.first(m_header.firstRow));
    if (meaningOfUnitText(m_header.names[0]).value_or(Meaning()).scale > 1)
        m_plan.tableUnit = m_header.names[0];
    return true;
}

Result<bool> TableRows::open(bool whole)
{
    TRY(openSource());
    m_header.names = m_sheet.names;
    if (m_sheet.names.isEmpty() && !TRY(findTable()))
        return false;
    if (mayBeReport())
        TRY(holdAndTidy(whole));
    planColumns();
    return true;
}

Result<> TableRows::holdAndTidy(bool whole)
{
    if (!whole && !isShort()) {
        std::vector<const Row *> rows = top();
        rows.resize(std::min<size_t>(rows.size(), 1000));
        const bool opensWithTotal = !rows.empty() && RunningTotals::isLabelled(*rows[0]);
        if (!opensWithTotal && !tidyTable(rows, m_header.names, m_choices.allText).differsFromItsRows())
            return {};
    }
    // The size of the whole shows in how far the first block got.
    m_tooLongToTidy = double(m_source->blockBytes()) > m_source->progress() * 2 * limits::tidiedBytes;
    while (!m_tooLongToTidy && !m_source->atEnd()) {
        TRY(m_source->advance(0));
        m_tooLongToTidy = !m_source->atEnd() && m_source->blockBytes() > limits::tidiedBytes;
    }
    if (m_tooLongToTidy)
        return {};
    m_body.admitLabels();
    const Body::Selection selection =
        m_body.select(m_source->rows().subspan(m_header.endRow()), true, m_aside);
    m_tidy = tidyTable(selection.rows, m_header.names, m_choices.allText);
    for (const auto &[reason, row] : m_tidy->setAside)
        m_aside.addRow(reason, *row);
    std::erase_if(m_tidy->details, [&](const Row *row) {
        const bool ragged = std::ranges::binary_search(selection.loneLabels, row->line);
        if (ragged)
            m_aside.addRow(SetAside::Reason::Ragged, *row);
        return ragged;
    });
    return {};
}

void TableRows::planColumns()
{
    constexpr size_t rowsToJudgeBy = 200;
    constexpr size_t columnsToJudge = 100;
    constexpr size_t columnsOfCountries = 6;
    Receipt text;
    m_source->describe(text);
    m_plan.names = m_header.names;
    m_plan.units = m_header.units;
    m_plan.labels = m_header.labels;
    m_plan.choices = m_choices;
    // A comma-separated file cannot come from a place that writes decimal commas, short of quoting every
    // number.
    m_plan.usualMark =
        text.separator == u"," || text.separator == u" " ? DecimalMark::Point : m_sheet.usualMark;
    if (m_tidy) {
        m_plan.names += m_tidy->sectionNames;
        m_plan.added = m_tidy->sectionNames.size();
        m_plan.filledDown = m_tidy->filledColumns;
        for (const auto &[column, mark] : m_tidy->marks)
            m_plan.choices.columns.try_emplace(m_plan.names[column].toStdString(),
                                               mark == DecimalMark::Comma ? ColumnChoice::NumberComma
                                                                          : ColumnChoice::NumberPoint);
    }
    const std::vector<const Row *> rows = top();
    for (size_t column = 0; column < std::min(size_t(m_header.names.size()), columnsToJudge) && !rows.empty();
         ++column) {
        if (rows[0]->read(column).isValue())
            continue;
        std::vector<std::string_view> values;
        for (size_t index = 0; index < rows.size(); index += 1 + rows.size() / rowsToJudgeBy)
            values.push_back(rows[index]->cell(column));
        if (std::unordered_set(values.begin(), values.end()).size() * 3 <= values.size() * 2)
            m_plan.categories << int(column);
        if (!m_plan.countries && !m_choices.allText && column < columnsOfCountries &&
            listsCountries(m_header.names[qsizetype(column)], values))
            m_plan.countries = column;
    }
}

std::vector<const Row *> TableRows::top() const
{
    AsideLog unused;
    return m_tidy ? m_tidy->details
                  : Body(m_body).select(m_source->rows().subspan(m_header.endRow()), true, unused).rows;
}

Result<Body::Selection> TableRows::next(bool onlyTop)
{
    constexpr size_t heldRowsAtATime = 4096;
    if (m_tidy) {
        const auto rows = std::span(m_tidy->details).subspan(m_used.value_or(0));
        const size_t count = std::min(rows.size(), heldRowsAtATime);
        m_used = m_used.value_or(0) + count;
        return Body::Selection{.rows = {rows.begin(), rows.begin() + qsizetype(count)},
                               .last = onlyTop || count == rows.size()};
    }
    const size_t skipped = m_used ? 0 : m_header.endRow();
    if (m_used)
        TRY(m_source->advance(*m_used));
    Body::Selection selection =
        m_body.select(m_source->rows().subspan(skipped), m_source->atEnd() || onlyTop, m_aside);
    m_used = skipped + selection.used;
    m_bytesWalked += m_source->blockBytes();
    if (selection.last && !selection.rows.empty()) {
        const Row &row = *selection.rows.back();
        const RowLabel said = readRowLabel(row.cell(row.cell(0).empty() ? 1 : 0));
        m_endsInSummary = said.isStatistic() || said.strength >= RowLabel::Strength::Strong;
    }
    return selection;
}

bool TableRows::isWorthHolding(bool hadTotals) const
{
    return needsRunningTotals() && !m_tooLongToTidy && (hadTotals || m_endsInSummary) &&
           m_bytesWalked <= limits::tidiedBytes;
}

Receipt TableRows::receipt() const
{
    Receipt receipt{.format = m_sheet.format,
                    .firstLine = m_firstLine,
                    .headerRows = int(m_header.rowCount),
                    .headerTooShort = m_header.tooShort,
                    .nextTableLine = m_body.nextTableLine(),
                    .setAside = m_aside.summary(),
                    .tooLongToTidy = m_tooLongToTidy,
                    .hiddenRows = m_sheet.hiddenRows};
    m_source->describe(receipt);
    return receipt;
}

QList<Sheet> TableRows::rest() const
{
    QList<Sheet> rest;
    const size_t end = m_gapColumn ? m_sheet.firstColumn + *m_gapColumn : m_sheet.endColumn;
    if (m_body.nextTableLine() > 0) {
        rest << m_sheet;
        rest.last().firstLine = m_body.nextTableLine();
        rest.last().endColumn = end;
    }
    if (m_gapColumn)
        rest.emplace_back(m_sheet).firstColumn = end + 1;
    return rest;
}

} // namespace rowan
