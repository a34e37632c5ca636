#include "checks/check.h"

namespace rowan::checks {

namespace {
using namespace sql;

/// The keys that rank the rows. After a statistic, further keys only break its ties.
Expressions rankingKeys(const Scope &scope)
{
    const Expressions keys = scope.orderKeys();
    if (keys.isEmpty() || contains(scope["select_list"],
                                   [&](const Json &item) { return isStar(item) && isConstant(*keys[0]); }))
        return {};
    const TableColumn first = scope.resolve(*keys[0]);
    const bool descending = member(element(member(modifier(scope.node(), "ORDER_MODIFIER"), "orders"), 0),
                                   "type") == "DESCENDING";
    const bool ranks =
        contains(*keys[0], isAggregate) ||
        (descending && (!first || first.column().isNumber()) && (keys.size() == 1 || !scope.groups()));
    return ranks ? keys.first(1) : keys;
}

/// The ranking keys of the first `count` rows.
Result<Json> leaders(const Subject &subject, const Scope &scope, const Expressions &keys, qint64 count)
{
    Json node = scope.node();
    QStringList names;
    for (const Json *key : keys) {
        names << u"rowan_key_%1"_s.arg(names.size());
        node["select_list"].emplace_back(*key)["alias"] = names.last();
    }
    Json &modifiers = node["modifiers"];
    modifiers.erase(std::remove_if(modifiers.begin(), modifiers.end(),
                                   [](const Json &item) { return member(item, "type") == "LIMIT_MODIFIER"; }),
                    modifiers.end());
    return subject.prober.rows(u"SELECT %1 FROM (%2 LIMIT %3)"_s.arg(
        names.join(u','), TRY(subject.prober.query(scope, node)), QString::number(count)));
}

bool tied(const Json &one, const Json &other)
{
    // Equal sums can differ by float noise.
    if (one.size() == 1 && element(one, 0).is_number_float())
        return !other.is_null() &&
               std::abs(numberAt(one, 0) - numberAt(other, 0)) <= 1e-9 * std::abs(numberAt(one, 0));
    return !element(one, 0).is_null() && one == other;
}

/// Whether the text presents the first row's label as the one winner.
bool namesWinner(const AnswerPart &part)
{
    const auto &values = part.text.values;
    const auto quotes = [&](qint64 row) {
        return std::ranges::any_of(values, [&](const Slot &slot) {
            return slot.row == row && slot.column >= 0 && !part.result.columns[slot.column].isNumber();
        });
    };
    return quotes(0) && !quotes(-1);
}
} // namespace

Result<Findings> tie(const Subject &subject)
{
    // A larger LIMIT caps a listing rather than picks winners.
    constexpr qint64 largestCutOff = 500;
    // Ties are counted this far past the cut-off, and get a "+" if they run on.
    constexpr qint64 lookAhead = 200;
    Findings findings;
    for (const Scope &scope : subject.top.selects()) {
        const Expressions keys = rankingKeys(scope);
        const Json &limit = modifier(scope.node(), "LIMIT_MODIFIER");
        const auto cutOff = qint64(numberConstant(member(limit, "limit")).value_or(0));
        const bool winner = &scope.node() == &subject.top.node() && namesWinner(subject.part);
        // Rows that differ in nothing shown are as good as each other.
        const bool showsOnlyKeys = std::ranges::all_of(scope["select_list"], [&keys](const Json &item) {
            return std::ranges::any_of(keys, [&item](const Json *key) { return same(*key, item); });
        });
        if (keys.isEmpty() || isStar(*keys[0]) || showsOnlyKeys || !member(limit, "offset").is_null() ||
            cutOff > largestCutOff || (cutOff <= 0 && !winner))
            continue;
        QList<Finding> &found = applied(findings);
        const Json rows = TRY(leaders(subject, scope, keys, cutOff + lookAhead));
        const auto sharing = [&rows](qint64 row, qint64 from) {
            return int(
                std::count_if(rows.begin() + std::min<qint64>(from, std::ssize(rows)), rows.end(),
                              [&](const Json &other) { return tied(element(rows, size_t(row)), other); }));
        };
        const QString atLeast =
            std::ssize(rows) == cutOff + lookAhead &&
                    tied(element(rows, size_t(std::max<qint64>(cutOff - 1, 0))), rows.back())
                ? u"+"_s
                : QString();
        if ((winner || cutOff == 1) && sharing(0, 0) > 1)
            found.append(
                {.message = Tr::tr("First place is a tie between %1 rows.")
                                .arg(QString::number(sharing(0, 0)) + (cutOff <= 1 ? atLeast : QString()))});
        if (cutOff > 1 && sharing(cutOff - 1, cutOff) > 0)
            found.append(
                {.message = Tr::tr("The last row shown ties with %1 more that the cut-off leaves out.")
                                .arg(QString::number(sharing(cutOff - 1, cutOff)) + atLeast)});
    }
    return findings;
}

} // namespace rowan::checks
