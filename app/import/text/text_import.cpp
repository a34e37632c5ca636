#include "import/text/text_import.h"

#include "base/format.h"
#include "engine/engine.h"
#include "import/layout/body.h"
#include "import/text/converter.h"
#include "import/text/row_reader.h"
#include "tables/data_names.h"
#include "tables/limits.h"

#include <QFile>

namespace rowan {

namespace {
/// Past this, a file is refused if its ragged rows also outnumber its good ones.
constexpr qint64 maxRaggedRows = 100'000;

/// One reading of a sheet from its top.
class ImportPass
{
public:
    ImportPass(const Sheet &sheet, const TableChoices &choices) : m_sheet(sheet), m_choices(choices) {}

    /// Finds the table. False if there is none.
    Result<bool> begin();
    /// The readings that the first block calls for.
    QList<Reading> guess();
    bool isShort() const { return m_reader->atEnd(); }
    qsizetype width() const { return m_header.names.size(); }
    /// If `tentative`, writing stops once the rows contradict the readings, and only the tally goes on.
    Result<> write(const QList<Reading> &readings, const Table &target, const ImportWatch &watch,
                   bool tentative);

    const Converter &converter() const { return *m_converter; }
    Result<Table> describe(Table table, QList<Reading> readings, const Cancel &cancel) const;

private:
    Converter converterFor(const QList<Reading> &readings) const;
    Result<ColumnBatch> nextBatch(const ImportWatch &watch, bool firstBlockOnly, bool tentative);

    const Sheet &m_sheet;
    const TableChoices &m_choices;
    std::unique_ptr<RowReader> m_reader;
    Header m_header;
    qint64 m_firstLine = 0;
    Body m_body;
    AsideLog m_aside;
    std::optional<Converter> m_converter;
    qint64 m_blocks = 0;
    bool m_ended = false;
};

Result<bool> ImportPass::begin()
{
    // The titles just above a chosen line are still read, to be listed as set aside.
    constexpr qint64 linesAboveHeader = 20;
    const bool chosen = m_choices.firstLine > 0;
    RowReader::Options options{m_choices.encoding,
                               {},
                               std::max(m_sheet.firstLine, m_choices.firstLine - linesAboveHeader),
                               m_sheet.format != formatName::text};
    if (!m_choices.separator.isEmpty())
        options.separator = m_choices.separator == Receipt::noSeparator
                                ? Dialect::noSeparator
                                : m_choices.separator.at(0).toLatin1();
    m_reader = TRY(RowReader::open(m_sheet.path, options));
    m_header.names = m_sheet.names;
    if (m_sheet.names.isEmpty()) {
        const auto head = m_reader->rows();
        const auto skipped =
            size_t(std::ranges::lower_bound(head, m_choices.firstLine, {}, &Row::line) - head.begin());
        if (std::ranges::all_of(head.subspan(skipped), &Row::isBlank))
            return chosen ? Result<bool>(fail(
                                Tr::tr("There is nothing on or below line %1.").arg(m_choices.firstLine)))
                          : false;
        if (std::ranges::any_of(head, [](const Row &row) { return std::ssize(row.cells) > limits::columns; }))
            return fail(
                Tr::tr("It has more than the limit of %1 columns.").arg(formatCount(limits::columns)));
        const Shape shape(head.subspan(skipped));
        m_header = findHeader(head, shape, m_choices);
        m_firstLine = head[m_header.firstRow].line;
        m_body = Body(head, shape, m_header, m_choices);
        for (const Row &row : head.first(m_header.firstRow)) {
            if (!row.isBlank())
                m_aside.addRow(SetAside::Reason::Above, row.line, row.text);
        }
    }
    return true;
}

Converter ImportPass::converterFor(const QList<Reading> &readings) const
{
    // A comma-separated file cannot come from a place that writes decimal commas, short of quoting every
    // number.
    const bool commas = m_sheet.format == formatName::text && m_reader->dialect().separator == ',';
    const bool spaces = m_reader->dialect().separator == ' ';
    return {m_header.names, readings, m_choices, commas || spaces ? DecimalMark::Point : m_sheet.usualMark,
            m_sheet.names.isEmpty() && !m_choices.keepAllRows};
}

QList<Reading> ImportPass::guess()
{
    AsideLog unused;
    const auto block = m_reader->rows().subspan(m_header.firstRow + m_header.rowCount);
    const Body::Selection selection = Body(m_body).select(block, true, unused);
    Converter tallying = converterFor({});
    tallying.convert(selection.rows, m_reader->atEnd(), unused);
    return tallying.decide();
}

Result<ColumnBatch> ImportPass::nextBatch(const ImportWatch &watch, bool firstBlockOnly, bool tentative)
{
    constexpr qint64 blocksBetweenReviews = 64;
    while (!m_ended) {
        if (watch.cancel.requested())
            return stopped();
        const size_t skipped = m_blocks++ == 0 ? m_header.firstRow + m_header.rowCount : 0;
        const Body::Selection selection =
            m_body.select(m_reader->rows().subspan(skipped), m_reader->atEnd() || firstBlockOnly, m_aside);
        ColumnBatch batch = m_converter->convert(selection.rows, selection.last && !firstBlockOnly, m_aside);
        if (m_body.raggedRows() > std::max(maxRaggedRows, m_converter->rowCount()))
            return fail(Tr::tr("Most of its rows do not have the header's %n column(s).", nullptr,
                               int(m_header.names.size())),
                        Tr::tr("Check that values holding the separator are in quotes."));
        if (m_converter->rowCount() > limits::rows)
            return fail(Tr::tr("It has more than the limit of %1 rows.").arg(formatCount(limits::rows)));
        m_ended = selection.last;
        if (!m_ended)
            TRY(m_reader->advance(skipped + selection.used));
        if (watch.progress && !firstBlockOnly)
            watch.progress(m_reader->stream().progress());
        if (tentative && m_blocks % blocksBetweenReviews == 0 &&
            !m_converter->agreesWith(m_converter->decide()))
            m_converter->stopConverting();
        if (!batch.empty())
            return batch;
    }
    return ColumnBatch();
}

Result<> ImportPass::write(const QList<Reading> &readings, const Table &target, const ImportWatch &watch,
                           bool tentative)
{
    m_converter.emplace(converterFor(readings));
    const auto database = TRY(engine::database());
    const qint64 bytesPerRow = m_reader->bytesPerRow() + 8 * readings.size();
    TRY(writeParquet(
        *database, m_converter->columns(readings),
        [&] { return nextBatch(watch, target.partial, tentative); }, target.file(), bytesPerRow,
        watch.cancel));
    const QString aside = target.folder->file(target.stem + Table::asideSuffix + u".parquet"_s);
    QFile::remove(aside);
    return m_aside.save(*database, aside, watch.cancel);
}

Result<Table> ImportPass::describe(Table table, QList<Reading> readings, const Cancel &cancel) const
{
    for (qsizetype column = 0; column < m_header.units.size(); ++column) {
        if (Reading &reading = readings[column];
            reading.unit.isEmpty() && Column{.type = reading.type}.isNumber())
            reading.unit = m_header.units[column];
    }
    table.title = m_sheet.title;
    table.foreignKeys = m_sheet.foreignKeys;
    table.columns = m_converter->columns(readings);
    table.rowCount = m_converter->rowCount();
    table.receipt = {.format = m_sheet.format,
                     .firstLine = m_firstLine,
                     .headerRows = int(m_header.rowCount),
                     .headerTooShort = m_header.tooShort,
                     .encodingInDoubt = m_reader->stream().encodingInDoubt(),
                     .brokenCharacters = m_reader->stream().brokenCharacters(),
                     .nextTableLine = m_body.nextTableLine(),
                     .columns = m_converter->receipts(readings),
                     .setAside = m_aside.summary()};
    if (m_sheet.format == formatName::text) {
        const char separator = m_reader->dialect().separator;
        table.receipt.encoding = m_reader->stream().encoding();
        table.receipt.separator =
            separator == Dialect::noSeparator ? Receipt::noSeparator : QString(QLatin1Char(separator));
    }
    table.hidden = m_sheet.hidden && !m_choices.useHidden;
    if (m_choices.shareNames)
        return table;
    for (const int column : m_sheet.namedByData)
        table.columnsNamedByData << table.columns[column].name;
    TRY(markDataNames(table, m_choices.headerRows >= 0, cancel));
    return table;
}
} // namespace

Result<Table> importSheet(const Sheet &sheet, const TableChoices &choices, const Folder::Ptr &folder,
                          const QString &stem, const ImportWatch &watch)
{
    std::optional<ImportPass> pass(std::in_place, sheet, choices);
    if (!TRY(pass->begin()))
        return Table();
    const QList<Reading> guessed = pass->guess();
    const auto restart = [&]() -> Result<> {
        // The readings fit only the columns that they were made for.
        if (!TRY(pass.emplace(sheet, choices).begin()) || pass->width() != guessed.size())
            return fail(Tr::tr("It changed while it was being read."));
        return {};
    };
    if (watch.preview && !pass->isShort()) {
        const Table preview{.partial = true, .folder = TRY(Folder::temporary()), .stem = stem};
        TRY(pass->write(guessed, preview, watch, false));
        watch.preview(TRY(pass->describe(preview, guessed, watch.cancel)));
        TRY(restart());
    }
    const Table target{.folder = folder, .stem = stem};
    TRY(pass->write(guessed, target, watch, true));
    const QList<Reading> verified = pass->converter().decide();
    if (!pass->converter().agreesWith(verified)) {
        TRY(restart());
        TRY(pass->write(verified, target, watch, false));
    }
    return pass->describe(target, verified, watch.cancel);
}

} // namespace rowan
