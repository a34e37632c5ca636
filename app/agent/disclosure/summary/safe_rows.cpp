#include "agent/disclosure/summary/safe_rows.h"

#include "agent/disclosure/summary/column_facts.h"
#include "agent/disclosure/summary/guards.h"
#include "base/format.h"
#include "tables/personal_data.h"

namespace rowan::summary {

namespace {
using namespace sql;

struct ShownColumn
{
    int position;
    Makeup makeup;
    /// Where its guard stands among the added columns, if it is judged row by row.
    std::optional<qsizetype> guard;
};

/// Whether groups may be named by this column's cells. `texts` are those that the result shows.
Result<bool> mayNameGroups(const TableColumn &column, const QStringList &texts, const Cancel &cancel)
{
    if (column.column().type == ColumnType::Text)
        return isLabelColumn(*column.table, column.index, texts, cancel);
    const HeaderSense sense = senseOfColumn(*column.table, column.index);
    if (sense == HeaderSense::Personal || column.column().type == ColumnType::Decimal)
        return false;
    if (column.column().type != ColumnType::Integer)
        return true;
    // Ratings, ages and years are labels. An amount that many rows share may still be one person's pay.
    const ColumnProfile profile =
        TRY(profileColumn(*column.table, column.index, ProfileDepth::Brief, cancel));
    const double least = profile.minimum.toDouble();
    const double most = profile.maximum.toDouble();
    return (least >= 0 && most <= 120) || (least >= 1900 && most <= 2100);
}

Result<bool> hasSafeKeys(const Makeup &makeup, const QStringList &texts, const Cancel &cancel)
{
    for (const Ingredients &part : makeup.parts) {
        for (const Json *key : part.keys) {
            const QList<TableColumn> columns = columnsShownBy(part.scope, *key).value();
            for (const TableColumn &column : columns) {
                if (!TRY(mayNameGroups(column, texts, cancel)))
                    return false;
            }
        }
    }
    return true;
}

/// For a value that is not judged beside its own row: every group that it may draw on must pass.
Result<bool> passesInEveryGroup(const Ingredients &part, bool adds, const Prober &prober)
{
    const Guards guards(part.scope, prober);
    Json select = TRY(guards.selectWith({TRY(guards.of(part, adds))}));
    // A window or a total also draws on the groups that LIMIT and HAVING leave out.
    select["modifiers"] = Json::array();
    select["having"] = nullptr;
    const Json row = TRY(prober.row(u"SELECT coalesce(bool_and(rowan_guard0), true) FROM (%1)"_s.arg(
        TRY(prober.query(part.scope, select)))));
    return element(row, 0) == true;
}

/// "Everyone" beside "everyone but Ann" tells Ann's figure.
Result<bool> comparesNearlySameRows(const QList<ShownColumn> &shown, const Prober &prober)
{
    QList<Scope> selects;
    for (const ShownColumn &column : shown) {
        for (const Ingredients &part : column.makeup.parts) {
            const auto isIt = [&part](const Scope &seen) { return &seen.node() == &part.scope.node(); };
            if (part.aggregates.isEmpty() || std::ranges::any_of(selects, isIt))
                continue;
            for (const Scope &earlier : std::as_const(selects)) {
                if (TRY(Guards(part.scope, prober).differsByFewRowsFrom(earlier)))
                    return true;
            }
            selects << part.scope;
        }
    }
    return false;
}

QStringList textsIn(const Frame &frame, int column)
{
    QStringList texts;
    for (const QVariantList &row : frame.rows) {
        if (row[column].typeId() == QMetaType::QString)
            texts << row[column].toString();
    }
    return texts;
}

/// Rounded, a figure still shows whether an answer is plausible, but two of them no longer give away a row.
std::optional<QVariant> shownCell(const QVariant &cell, const Makeup &makeup)
{
    constexpr int digits = 3;
    const bool hasStatistic = std::ranges::any_of(makeup.parts, [](const Ingredients &part) {
        return std::ranges::any_of(part.aggregates, [&part](const Json *aggregate) {
            return !figureOf(part.scope, *aggregate)->isCount;
        });
    });
    if (cell.typeId() == QMetaType::Double || (cell.typeId() == QMetaType::LongLong && hasStatistic))
        return roundedTo(cell.toDouble(), digits);
    static const QRegularExpression date(u"^\\d{4}-\\d\\d-\\d\\d$"_s);
    const QString text = cell.toString();
    // A figure that was turned into text cannot be rounded.
    if (cell.typeId() == QMetaType::QString &&
        (hasStatistic || (isPersonalText(text) && !text.contains(date))))
        return std::nullopt;
    return cell;
}
} // namespace

Result<SafeRows> safeRowsOf(const AnswerPart &part, qint64 mostRows, Workbench &bench, const Cancel &cancel)
{
    if (!part.probeable || part.tree.is_null())
        return SafeRows();
    const Scope top(part.tree, bench.tables());
    const Prober prober(bench.sql(), cancel);
    const Guards ownGuards(top, prober);
    const auto width = int(part.result.columns.size());

    QList<ShownColumn> shown;
    QStringList guards;
    for (int position = 0; position < width; ++position) {
        const auto makeup = makeupOf(top, position, part.result.columns[position].name);
        if (!makeup || !TRY(hasSafeKeys(*makeup, textsIn(part.rows.head, position), cancel)))
            continue;
        ShownColumn column{position, *makeup};
        bool passes = true;
        for (const Ingredients &from : makeup->parts) {
            // With ROLLUP, a total less the groups that are shown would be the one that is not.
            if (&from.scope.node() == &top.node() && !makeup->spansGroups && top["group_sets"].size() <= 1) {
                column.guard = guards.size();
                guards << TRY(ownGuards.of(from, makeup->adds));
            } else {
                passes = passes && TRY(passesInEveryGroup(from, makeup->adds, prober));
            }
        }
        if (passes)
            shown << column;
    }
    // Constants alone would still tell how many rows there are.
    const auto isOfData = [](const ShownColumn &column) { return !column.makeup.parts.isEmpty(); };
    if (std::ranges::none_of(shown, isOfData) || TRY(comparesNearlySameRows(shown, prober)))
        return SafeRows();

    Frame frame = part.rows.head;
    if (!guards.isEmpty()) {
        const QString guarded = TRY(prober.query(top, TRY(ownGuards.selectWith(guards))));
        frame = TRY(readRows(TRY(bench.derive(guarded, cancel)), 0, mostRows, cancel));
    }
    SafeRows safe;
    for (const QVariantList &row : frame.rows.mid(0, mostRows)) {
        QList<std::optional<QVariant>> cells(width);
        bool showsData = false;
        for (const ShownColumn &column : std::as_const(shown)) {
            if (!column.guard || row.value(width + *column.guard).toBool())
                cells[column.position] = shownCell(row[column.position], column.makeup);
            showsData = showsData || (isOfData(column) && cells[column.position]);
        }
        if (showsData)
            safe.rows << cells;
        else
            safe.someWithheld = true;
    }
    return safe;
}

} // namespace rowan::summary
