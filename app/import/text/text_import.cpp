#include "import/text/text_import.h"

#include "base/format.h"
#include "engine/engine.h"
#include "import/text/summary_table.h"
#include "import/text/table_rows.h"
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
    ImportPass(const Sheet &sheet, const TableChoices &choices)
        : m_sheet(sheet), m_choices(choices), m_rows(sheet, choices)
    {
    }

    TableRows &rows() { return m_rows; }
    /// The readings that the first block calls for.
    QList<Reading> guess();
    /// If `tentative`, writing stops once the rows contradict the readings, and only the tally goes on.
    Result<> write(const QList<Reading> &readings, const Table &target, const ImportWatch &watch,
                   bool tentative);

    const Converter &converter() const { return *m_converter; }
    Result<Table> describe(Table table, const QList<Reading> &readings, const Cancel &cancel) const;
    Result<Table> summaryOf(const Table &table, const QList<Reading> &readings, const Cancel &cancel) const;

private:
    Result<ColumnBatch> nextBatch(const ImportWatch &watch, bool firstBlockOnly, bool tentative);

    const Sheet &m_sheet;
    const TableChoices &m_choices;
    TableRows m_rows;
    std::unique_ptr<Converter> m_converter;
    qint64 m_blocks = 0;
    bool m_ended = false;
};

QList<Reading> ImportPass::guess()
{
    AsideLog unused;
    Converter tallying(m_rows.plan(), {}, m_rows.needsRunningTotals());
    tallying.convert(m_rows.top(), false, unused);
    return tallying.decide();
}

Result<ColumnBatch> ImportPass::nextBatch(const ImportWatch &watch, bool firstBlockOnly, bool tentative)
{
    constexpr qint64 blocksBetweenReviews = 64;
    while (!m_ended) {
        if (watch.cancel.requested())
            return stopped();
        const Body::Selection selection = TRY(m_rows.next(firstBlockOnly));
        ColumnBatch batch =
            m_converter->convert(selection.rows, selection.last && !firstBlockOnly, m_rows.aside());
        if (m_rows.raggedRows() > std::max(maxRaggedRows, m_converter->rowCount()))
            return fail(Tr::tr("Most of its rows do not have the header's %n column(s).", nullptr,
                               int(m_rows.plan().names.size())),
                        Tr::tr("Check that values holding the separator are in quotes."));
        if (m_converter->rowCount() > limits::rows)
            return fail(Tr::tr("It has more than the limit of %1 rows.").arg(formatCount(limits::rows)));
        m_ended = selection.last;
        if (watch.progress && !firstBlockOnly)
            watch.progress(m_rows.progress());
        if (tentative && ++m_blocks % blocksBetweenReviews == 0 &&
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
    m_converter = std::make_unique<Converter>(m_rows.plan(), readings, m_rows.needsRunningTotals());
    engine::makeRoomFor(std::ranges::count(readings, ColumnType::Text, &Reading::type));
    const auto database = TRY(engine::database());
    TRY(writeParquet(
        *database, m_converter->columns(readings),
        [&] { return nextBatch(watch, target.partial, tentative); }, target.file(),
        m_rows.bytesPerRow() + 8 * readings.size(), watch.cancel));
    const QString aside = target.folder->file(target.stem + Table::asideSuffix + u".parquet"_s);
    QFile::remove(aside);
    return m_rows.aside().save(*database, aside, watch.cancel);
}

Result<Table> ImportPass::describe(Table table, const QList<Reading> &readings, const Cancel &cancel) const
{
    constexpr qsizetype listedTotals = 20;
    table.title = m_sheet.title;
    table.foreignKeys = m_sheet.foreignKeys;
    table.columns = m_converter->columns(readings);
    table.rowCount = m_converter->rowCount();
    table.receipt = m_rows.receipt();
    table.receipt.columns = m_converter->receipts(readings);
    const QList<StatedTotal> &odd = m_rows.tidy() ? m_rows.tidy()->oddTotals : m_converter->oddTotals();
    table.receipt.oddTotalCount = odd.size();
    for (StatedTotal total : odd.mid(0, listedTotals)) {
        total.column -= int(std::ranges::count_if(readings.first(total.column), &Reading::dropped));
        table.receipt.oddTotals << total;
    }
    table.hidden = m_sheet.hidden && !m_choices.useHidden;
    if (m_choices.shareNames)
        return table;
    for (const int column : m_sheet.namedByData)
        table.columnsNamedByData << table.columns[column].name;
    TRY(markDataNames(table, m_choices.headerRows >= 0, cancel));
    return table;
}

Result<Table> ImportPass::summaryOf(const Table &table, const QList<Reading> &readings,
                                    const Cancel &cancel) const
{
    const TidyTable *tidy = m_rows.tidy();
    const std::vector<const Row *> &rows = tidy ? tidy->summaries : m_converter->totals();
    return rows.empty()
               ? Table()
               : writeSummary(table, rows, m_rows.plan(), readings, tidy && tidy->hasChanges, cancel);
}

/// Gives nothing if the table turns out to be a report, and should be read `whole` instead.
Result<std::optional<SheetImport>> importTable(const Sheet &sheet, const TableChoices &choices,
                                               const Table &target, const ImportWatch &watch, bool whole)
{
    std::optional<ImportPass> pass(std::in_place, sheet, choices);
    if (!TRY(pass->rows().open(whole)))
        return SheetImport();
    const QList<Reading> guessed = pass->guess();
    const auto restart = [&]() -> Result<> {
        // The readings fit only the columns that they were made for.
        if (!TRY(pass.emplace(sheet, choices).rows().open(whole)) ||
            pass->rows().plan().names.size() != guessed.size())
            return fail(Tr::tr("It changed while it was being read."));
        return {};
    };
    if (watch.preview && !pass->rows().isShort()) {
        const Table preview{.partial = true, .folder = TRY(Folder::temporary()), .stem = target.stem};
        TRY(pass->write(guessed, preview, watch, false));
        watch.preview(TRY(pass->describe(preview, guessed, watch.cancel)));
        TRY(restart());
    }
    TRY(pass->write(guessed, target, watch, true));
    if (!whole && pass->rows().isWorthHolding(!pass->converter().totals().empty()))
        return std::nullopt;
    const QList<Reading> verified = pass->converter().decide();
    if (!pass->converter().agreesWith(verified)) {
        TRY(restart());
        TRY(pass->write(verified, target, watch, false));
    }
    const Table table = TRY(pass->describe(target, verified, watch.cancel));
    return SheetImport{table, TRY(pass->summaryOf(table, verified, watch.cancel)), pass->rows().rest()};
}
} // namespace

Result<SheetImport> importSheet(const Sheet &sheet, const TableChoices &choices, const Folder::Ptr &folder,
                                const QString &stem, const ImportWatch &watch)
{
    const Table target{.folder = folder, .stem = stem};
    std::optional<SheetImport> imported = TRY(importTable(sheet, choices, target, watch, false));
    if (!imported)
        imported = TRY(importTable(sheet, choices, target, {watch.cancel, watch.progress}, true));
    return imported.value_or(SheetImport());
}

} // namespace rowan
