#include "checks/check.h"
#include "checks/measures.h"
#include "sql/quoting.h"

#include <QRegularExpression>

namespace rowan::checks {

namespace {
using namespace sql;

/// Up to this size every text column is examined. Above it, only those of categories: a subtotal's label is
/// one.
constexpr qint64 smallTable = 200'000;

/// Whether the label with the largest sum stands for all the others. `rest` is their sum.
bool standsForTheRest(const QString &label, double sum, double rest, double labels)
{
    static const QRegularExpression total(
        u"\\b(total|all|overall|sum|gesamt|insgesamt|todos|ensemble)\\b|合计|总计|合計"_s,
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression world(u"^\\s*(world|global|welt|mundo|monde|wld|世界)\\s*$"_s,
                                          QRegularExpression::CaseInsensitiveOption);
    // With two labels, the other one would be all of the rest.
    if (sum <= 0 || labels < 3)
        return false;
    // With regions listed too, each level of the hierarchy adds the whole once more.
    const double levels = rest / sum;
    const double misfit = std::abs(levels - std::max(1.0, std::round(levels)));
    // The world is a total even where some of its parts are not listed.
    if (label.contains(world))
        return levels > 0.5;
    // The name makes it likely, so a loose fit will do, over up to four levels.
    if (label.contains(total))
        return levels < 4.5 && misfit < 0.02;
    // With no telling name, only a close fit rules out chance. Many published parts rarely add up to the
    // digit.
    return labels >= 4 && levels < 3.5 && misfit < (labels >= 10 ? 5e-4 : 1e-5) && sum >= 100;
}

Result<QStringList> labelColumns(const Subject &subject, const Measure &measure)
{
    // Each costs a probe.
    constexpr qsizetype most = 8;
    const Table &table = *measure.column.table;
    QStringList names;
    for (int index = 0; index < table.columns.size() && names.size() < most; ++index) {
        if (table.columns[index].type != ColumnType::Text)
            continue;
        if (table.rowCount <= smallTable ||
            TRY(profileColumn(table, index, ProfileDepth::Brief, subject.prober.cancel())).distinct <=
                ColumnProfile::exactDistinctUpTo)
            names << table.columns[index].name;
    }
    return names;
}

Result<std::optional<Finding>> findTotalRow(const Subject &subject, const Measure &measure)
{
    const Prober &prober = subject.prober;
    const auto relation = measure.scope.relationOf(*measure.reference);
    if (!relation || !relation->table)
        return std::nullopt;
    const QString value = TRY(prober.text(argument(*measure.aggregate, 0)));
    const QStringList keys = TRY(prober.texts(measure.scope.groupKeys()));
    const Json &filter = member(*measure.aggregate, "filter");
    const QString condition = filter.is_null() ? QString() : u" AND "_s + TRY(prober.text(filter));
    for (const QString &name : TRY(labelColumns(subject, measure))) {
        const Json reference = makeColumn({relation->alias, name});
        if (std::ranges::any_of(measure.scope.groupKeys(),
                                [&reference](const Json *key) { return same(*key, reference); }))
            continue;
        const QString label = TRY(prober.text(reference));
        const QString sums =
            TRY(prober.over(measure.scope, u"%1 AS label, sum(%2)::DOUBLE AS amount"_s.arg(label, value))) +
            condition + u" GROUP BY 1"_s;
        const Json top = TRY(prober.row(
            u"SELECT arg_max(label, amount), max(amount), sum(amount) - max(amount), count(amount), min(amount) FROM (%1)"_s
                .arg(sums)));
        const QString largest = textOf(element(top, 0));
        // Equal parts also make the rest a multiple of one.
        if (numberAt(top, 4) * 1.5 > numberAt(top, 1) ||
            !standsForTheRest(largest, numberAt(top, 1), numberAt(top, 2), numberAt(top, 3)))
            continue;
        if (!keys.isEmpty()) {
            const QString groups = TRY(prober.over(measure.scope, u"1"_s)) +
                                   u" GROUP BY %1 HAVING bool_or(%2 = %3) AND bool_or(%2 <> %3)"_s.arg(
                                       keys.join(u','), label, quoteText(largest));
            if (TRY(prober.row(groups)).is_null())
                continue;
        }
        return Finding{
            .message = Tr::tr("“%1” in “%2” is a total of other rows, and is summed together with them.")
                           .arg(largest, name),
            .objection =
                u"The value of \"%1\" with the largest sum of \"%2\" is a total of the other rows, so the sum counts them twice. Use that row alone, or leave totals out."_s
                    .arg(name, measure.column.column().name)};
    }
    return std::nullopt;
}
} // namespace

Result<Findings> aggregateRows(const Subject &subject)
{
    // One row of totals spoils every sum, so the first of each query tells.
    QSet<const Json *> examined;
    Findings findings;
    for (const Measure &measure : measuresIn(subject.top)) {
        if (measure.function() != u"sum" || examined.contains(&measure.scope.node()))
            continue;
        examined.insert(&measure.scope.node());
        QList<Finding> &found = applied(findings);
        if (const auto finding = TRY(findTotalRow(subject, measure)))
            found.append(*finding);
    }
    return findings;
}

} // namespace rowan::checks
