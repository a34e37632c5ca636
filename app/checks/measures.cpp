#include "checks/measures.h"

namespace rowan::checks {

using namespace sql;

QList<Measure> measuresIn(const Scope &top)
{
    // Each costs probes in several checks.
    constexpr qsizetype most = 40;
    QList<Measure> measures;
    for (const Scope &scope : top.selects()) {
        for (const Json *aggregate : scope.aggregates()) {
            if (isCollecting(*aggregate) || functionName(*aggregate).contains(u"count"))
                continue;
            Expressions conditions;
            for (const Json *branching :
                 find(*aggregate, [](const Json &part) { return part.contains("case_checks"); })) {
                for (const Json &branch : member(*branching, "case_checks"))
                    conditions += find(member(branch, "when_expr"), isColumn);
            }
            for (const Json *reference : find(member(*aggregate, "children"), isColumn)) {
                const TableColumn column = scope.resolve(*reference);
                const auto repeats = [&](const Measure &other) {
                    return other.column == column && same(*other.aggregate, *aggregate) &&
                           &other.scope.node() == &scope.node();
                };
                if (column && column.column().isNumber() && !conditions.contains(reference) &&
                    std::ranges::none_of(measures, repeats) && measures.size() < most)
                    measures.append({scope, aggregate, reference, column});
            }
        }
    }
    return measures;
}

} // namespace rowan::checks
