#include "import/text/summary_table.h"

#include "engine/engine.h"
#include "engine/plain_columns.h"

namespace rowan {

namespace {
/// The choice under which a column of summary rows is read as the table's own was.
ColumnChoice choiceLike(const Reading &reading, std::span<const Row *const> rows, size_t column)
{
    const auto isWord = [column](const Row *row) { return row->read(column).kind == CellKind::Word; };
    const Column described{.type = reading.type};
    if (reading.type == ColumnType::Text || std::ranges::any_of(rows, isWord))
        return ColumnChoice::Text;
    if (reading.durations != Reading::Durations::No)
        return reading.durations == Reading::Durations::HoursMinutes ? ColumnChoice::HoursMinutes
                                                                     : ColumnChoice::MinutesSeconds;
    // Parts of 870 and 364 say nothing about marks, but their total of "1.234" is whole as they are.
    const auto needsComma = [&](const Row *row) {
        const Number number = row->read(column).number;
        return number.comma.valid && (!number.point.valid || (reading.type == ColumnType::Integer &&
                                                              number.comma.whole && !number.point.whole));
    };
    const bool comma = reading.decimalMark == DecimalMark::Unknown
                           ? std::ranges::any_of(rows, needsComma)
                           : reading.decimalMark == DecimalMark::Comma;
    if (described.isNumber())
        return comma ? ColumnChoice::NumberComma : ColumnChoice::NumberPoint;
    if (described.isDate() && reading.dateOrder != DateOrder::Unknown)
        return ColumnChoice(int(ColumnChoice::DayFirst) + int(reading.dateOrder) - int(DateOrder::DayFirst));
    return ColumnChoice::Automatic;
}
} // namespace

Result<Table> writeSummary(const Table &table, std::span<const Row *const> rows, ColumnPlan plan,
                           const QList<Reading> &readings, bool mixedUnits, const Cancel &cancel)
{
    const QStringList names = distinctColumnNames(plan.names);
    for (qsizetype column = 0; column < names.size(); ++column)
        plan.choices.columns[names[column].toStdString()] =
            choiceLike(readings[column], rows, size_t(column));
    plan.names << u"kind"_s;
    ++plan.added;
    plan.countries.reset();
    AsideLog unused;
    Converter tallying(plan, {}, false);
    tallying.convert(rows, true, unused);
    const QList<Reading> own = tallying.decide();
    Converter converter(plan, own, false);
    ColumnBatch batch = converter.convert(rows, true, unused);

    Table summary{.title = table.title + u" summary"_s,
                  .columns = converter.columns(own),
                  .rowCount = std::ssize(rows),
                  .receipt = {.format = table.receipt.format},
                  .columnsNamedByData = table.columnsNamedByData,
                  .hidden = table.hidden,
                  .summaryOf = table.title,
                  .folder = table.folder,
                  .stem = table.stem + u"-summary"_s};
    for (Column &column : summary.columns) {
        const Column model = table.columns.value(indexOf(table.columns, column.name));
        if (!column.isNumber() || !model.isNumber())
            continue;
        const int places = column.meaning.places;
        column.meaning =
            mixedUnits && model.meaning.kind != Meaning::Kind::Moment ? Meaning() : model.meaning;
        column.meaning.places = places;
        column.meaning.addsUp = false;
    }
    const BatchSource source = [&batch]() -> Result<ColumnBatch> { return std::exchange(batch, {}); };
    TRY(writeParquet(*TRY(engine::database()), summary.columns, source, summary.file(),
                     20 * summary.columns.size(), cancel));
    return summary;
}

} // namespace rowan
