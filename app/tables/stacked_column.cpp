#include "tables/stacked_column.h"

#include "base/format.h"
#include "engine/engine.h"
#include "import/cells/words.h"
#include "sql/quoting.h"
#include "tables/receipt_text.h"

#include <QRegularExpression>
#include <cmath>

namespace rowan {

namespace {
/// A part's column that has something in it.
struct FilledColumn
{
    qsizetype part = 0;
    const Table *table = nullptr;
    Column column;
    Reading::Doubt doubt = Reading::Doubt::None;
};

std::unexpected<Error> cannotStack(const FilledColumn &one, const QString &what, const FilledColumn &other,
                                   const QString &otherWhat)
{
    return fail(Tr::tr("Column “%1” differs between the tables: %2 in %3, and %4 in %5.")
                    .arg(one.column.name, what, one.table->title, otherWhat, other.table->title),
                Tr::tr("Say how it is read in each table’s receipt, or open them side by side."));
}

/// A column with nothing in it, or only "n/a", was read as text. It must not turn the others' numbers into
/// text.
Result<bool> holdsNothing(const Table &table, const Column &column, const Cancel &cancel)
{
    constexpr int mostMarkers = 5;
    const Frame some =
        TRY(engine::query(u"SELECT DISTINCT %1 FROM %2 WHERE %1 IS NOT NULL LIMIT %3"_s.arg(
                              quoteName(column.name), table.scan(), QString::number(mostMarkers + 1)),
                          cancel));
    return some.rows.size() <= mostMarkers && std::ranges::all_of(some.rows, [](const QVariantList &row) {
               return isMissingMarker(row[0].toString().toStdString());
           });
}

Result<double> usualSize(const FilledColumn &filled, const Cancel &cancel)
{
    return TRY(engine::query(
                   u"SELECT avg(abs(%1)) FROM %2"_s.arg(quoteName(filled.column.name), filled.table->scan()),
                   cancel))
        .at(0, 0)
        .toDouble();
}

/// What bare numbers must be multiplied by to stand among percentages: 100 for 0.1 beside 10%, and 1 for 12.
Result<double> factorAmongPercents(const FilledColumn &bare, const FilledColumn &percents,
                                   const Cancel &cancel)
{
    constexpr double sameOrder = 4;
    const double own = TRY(usualSize(bare, cancel));
    const double ratio = TRY(usualSize(percents, cancel)) * percents.column.meaning.scale / own;
    for (const double factor : {1.0, 100.0}) {
        if (own == 0 || (ratio / factor <= sameOrder && factor / ratio <= sameOrder))
            return factor;
    }
    return cannotStack(percents, describeMeaning(percents.column.meaning), bare,
                       Tr::tr("numbers that could be fractions or percentages"));
}

Result<> reconcileNumbers(const QList<FilledColumn> &filled, StackedColumn &stacked, const Cancel &cancel)
{
    using Kind = Meaning::Kind;
    const auto says = [](const FilledColumn &one) {
        return !one.column.meaning.unit.isEmpty() || one.column.meaning.kind == Kind::Duration;
    };
    const FilledColumn &model =
        std::ranges::any_of(filled, says) ? *std::ranges::find_if(filled, says) : filled[0];
    Meaning &meaning = stacked.column.meaning = model.column.meaning;
    for (const FilledColumn &one : filled)
        meaning.scale = std::min(meaning.scale, one.column.meaning.scale);
    for (const FilledColumn &one : filled) {
        const Meaning &own = one.column.meaning;
        QString &value = stacked.values[one.part];
        if (one.column.type == ColumnType::Time) {
            value = u"epoch(%1)"_s.arg(value);
            meaning.places = -1;
            continue;
        }
        if ((says(one) && own.unit != meaning.unit) ||
            (own.kind == Kind::Duration) != (meaning.kind == Kind::Duration))
            return cannotStack(model, describeMeaning(model.column.meaning), one, describeMeaning(own));
        const double factor = (meaning.kind == Kind::Percent && own.kind != Kind::Percent
                                   ? TRY(factorAmongPercents(one, model, cancel))
                                   : own.scale) /
                              meaning.scale;
        if (factor != 1)
            value = one.column.type == ColumnType::Integer
                        ? u"%1 * %2"_s.arg(value, QString::number(qint64(factor)))
                        : u"round(%1::DOUBLE * %2, 10)"_s.arg(value, QString::number(factor));
        meaning.places = meaning.places < 0 || own.places < 0 ? -1 : std::max(meaning.places, own.places);
    }
    return {};
}
} // namespace

Result<StackedColumn> stackColumn(const Tables &parts, const QString &name, const Cancel &cancel)
{
    StackedColumn stacked;
    QList<FilledColumn> filled;
    const auto isTyped = [&name](const Table &part) {
        return part.columns.value(indexOf(part.columns, name)).type != ColumnType::Text;
    };
    const bool anyTyped = std::ranges::any_of(parts, isTyped);
    for (const Table &part : parts) {
        const int index = indexOf(part.columns, name);
        const Column own = part.columns.value(index);
        const bool empty =
            index < 0 || (anyTyped && own.type == ColumnType::Text && TRY(holdsNothing(part, own, cancel)));
        if (!empty)
            filled.append(
                {stacked.values.size(), &part, own, part.receipt.columns.value(index).reading.doubt});
        stacked.values << (empty ? u"NULL"_s : quoteName(own.name));
    }
    stacked.column = filled[0].column;
    stacked.column.name = name;
    // A part with no groups among its countries has no column to say so.
    if (stacked.column.added && stacked.column.type == ColumnType::Boolean)
        stacked.values.replaceInStrings(QRegularExpression(u"^NULL$"_s), u"false"_s);
    const auto all = [&filled](auto test) { return std::ranges::all_of(filled, test); };
    const bool anyDuration =
        !all([](const FilledColumn &one) { return one.column.meaning.kind != Meaning::Kind::Duration; });
    if (all([anyDuration](const FilledColumn &one) {
            return one.column.isNumber() || (anyDuration && one.column.type == ColumnType::Time);
        })) {
        TRY(reconcileNumbers(filled, stacked, cancel));
        return stacked;
    }
    // Codes are text where one has a leading zero, and whole numbers where none has.
    if (all([](const FilledColumn &one) {
            return one.column.type == ColumnType::Integer || one.doubt == Reading::Doubt::Codes ||
                   one.column.meaning.kind == Meaning::Kind::Identifier;
        })) {
        stacked.column.meaning = {Meaning::Kind::Identifier};
        return stacked;
    }
    for (const FilledColumn &one : filled) {
        if (one.column.type != filled[0].column.type && !(one.column.isDate() && filled[0].column.isDate()))
            return cannotStack(filled[0], describeType(filled[0].column.type), one,
                               describeType(one.column.type));
    }
    return stacked;
}

} // namespace rowan
