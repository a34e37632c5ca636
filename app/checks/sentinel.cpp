#include "base/format.h"
#include "checks/check.h"
#include "checks/measures.h"
#include "sql/quoting.h"

#include <QRegularExpression>

namespace rowan::checks {

namespace {
using namespace sql;

/// Runs of nines and the like. A plain 99 is too often a real value.
bool looksLikeStandIn(double value)
{
    static const QRegularExpression nines(u"^(-9{2,}|9{3,})(\\.9+)?$|^-(8{3,}|7{3,}|32768|9998)$"_s);
    return exactText(value).contains(nines);
}

Result<std::optional<Finding>> findStandIn(const Subject &subject, const Measure &measure, double value)
{
    const bool low = value < 0;
    const QString name = measure.column.column().name;
    const QString literal = quoteValue(value);
    const Json others = TRY(subject.prober.row(u"SELECT min(%1), max(%1) FROM %2 WHERE %1 <> %3"_s.arg(
        quoteName(name), quoteName(measure.column.table->name), literal)));
    // A price of 999 among prices near it is just a price.
    const double nearest = numberAt(others, low ? 0 : 1);
    if (element(others, 0).is_null() || (low ? nearest * 4 < value : nearest * 5 > value))
        return std::nullopt;

    const Json &filter = member(*measure.aggregate, "filter");
    const QString reference = TRY(subject.prober.text(*measure.reference));
    const QString reaches =
        TRY(subject.prober.texts(find(member(*measure.aggregate, "children"),
                                      [&](const Json &part) {
                                          return std::ranges::any_of(member(*measure.aggregate, "children"),
                                                                     [&part](const Json &child) {
                                                                         return &child == &part;
                                                                     }) &&
                                                 contains(part, isColumn);
                                      })))
            .join(u" <> 0 AND ") +
        u" <> 0"_s;
    const Json counted = TRY(subject.prober.row(
        TRY(subject.prober.over(measure.scope, u"count(*)"_s)) +
        u" AND %1 = %2 AND %3 AND %4"_s.arg(
            reference, literal, reaches, filter.is_null() ? u"true"_s : TRY(subject.prober.text(filter)))));
    const auto count = int(numberAt(counted, 0));
    // A single 999 may be real. A negative or a longer one hardly is.
    if (count == 0 || (!low && count < 2 && value < 9999))
        return std::nullopt;
    return Finding{
        .message =
            Tr::tr(
                "“%1” is %2 in %Ln row(s), which looks like a stand-in for “unknown” but is counted as a value.",
                nullptr, count)
                .arg(name, exactText(value)),
        .objection =
            u"The %1 value of \"%2\" looks like a stand-in for unknown, and is inside the aggregate. Leave it out, as with \"%2\" %3 (SELECT %4(\"%2\") FROM %5)."_s
                .arg(low ? u"lowest"_s : u"highest"_s, name, low ? u">"_s : u"<"_s, low ? u"min"_s : u"max"_s,
                     measure.column.table->name)};
}
} // namespace

Result<Findings> sentinel(const Subject &subject)
{
    Findings findings;
    for (const Measure &measure : measuresIn(subject.top)) {
        QList<Finding> &found = applied(findings);
        // This is how a query finds the stand-in, in order to leave it out.
        const bool extreme = measure.function() == u"min" || measure.function() == u"max";
        if (extreme && &measure.scope.node() != &subject.top.node() &&
            !measure.scope["select_list"].empty() && measure.scope["select_list"].size() == 1)
            continue;
        const ColumnProfile profile = TRY(profileColumn(*measure.column.table, measure.column.index,
                                                        ProfileDepth::Brief, subject.prober.cancel()));
        for (const double value : {profile.minimum.toDouble(), profile.maximum.toDouble()}) {
            const bool affects = measure.function() != (value < 0 ? u"max"_s : u"min"_s);
            if (!affects || !looksLikeStandIn(value) || (value < 0) != (value == profile.minimum.toDouble()))
                continue;
            if (const auto finding = TRY(findStandIn(subject, measure, value)))
                found.append(*finding);
        }
    }
    return findings;
}

} // namespace rowan::checks
