#include "checks/check.h"
#include "import/cells/words.h"

namespace rowan::checks {

namespace {
using namespace sql;

bool isLenient(const Json &expression)
{
    const QString name = functionName(expression);
    return member(expression, "try_cast") == true || member(expression, "type") == "OPERATOR_TRY" ||
           name == u"try_strptime" || name == u"regexp_extract";
}

struct Conversion
{
    /// The whole attempt, with any fallbacks.
    const Json *attempt;
    const Json *source;
};

/// The outermost lenient conversions, but not those that only test whether a cell converts.
void collect(const Json &node, QList<Conversion> &found)
{
    if (!node.is_structured() || node.contains("subquery") || member(node, "type") == "OPERATOR_IS_NULL")
        return;
    const bool fallbacks =
        member(node, "type") == "OPERATOR_COALESCE" && contains(argument(node, 1), isLenient);
    if (isLenient(node) || fallbacks) {
        if (const Expressions columns = find(node, isColumn);
            !columns.isEmpty() && !contains(node, isAggregate) && !contains(node, isSubqueryOrWindow))
            found.append(Conversion{&node, columns.first()});
        return;
    }
    // A branch of CASE sees only the cells that were chosen for it.
    for (const Json &child : node) {
        if (member(node, "class") != "CASE")
            collect(child, found);
    }
}

Result<std::optional<Finding>> findLostCells(const Subject &subject, const Scope &scope,
                                             const Conversion &conversion, bool filtered)
{
    const QString source = TRY(subject.prober.text(*conversion.source));
    const QString lostRows =
        TRY(subject.prober.over(scope, source + u"::VARCHAR, count(*)"_s, {filtered})) +
        u" AND trim(%1::VARCHAR) <> '' AND coalesce(%2::VARCHAR, '') = '' GROUP BY 1 ORDER BY 2 DESC, 1"_s
            .arg(source, TRY(subject.prober.text(*conversion.attempt)));
    const Json lost = TRY(subject.prober.rows(
        u"SELECT #1, #2, sum(#2) OVER ()::BIGINT FROM (%1) ORDER BY 2 DESC, 1"_s.arg(lostRows)));
    auto count = qint64(numberAt(element(lost, 0), 2));
    QString example;
    bool heldFigure = false;
    for (const Json &row : lost) {
        const std::string value = textOf(element(row, 0)).toStdString();
        if (isMissingMarker(trimmed(value))) {
            count -= qint64(numberAt(row, 1));
        } else if (const bool figure = std::ranges::any_of(value, isDigit);
                   example.isEmpty() || (figure && !heldFigure)) {
            example = fromUtf8(value);
            heldFigure = figure;
        }
    }
    if (count <= 0)
        return std::nullopt;
    const QString column = columnName(*conversion.source);
    Finding finding{.message = Tr::tr("Converting “%1” blanks %Ln cell(s) that held something, such as “%2”.",
                                      nullptr, int(count))
                                   .arg(column, shortened(example, 40))};
    // A pattern that matches only some cells is often meant to.
    if (heldFigure && functionName(*conversion.attempt) != u"regexp_extract")
        finding.objection =
            u"Converting \"%1\" gives NULL for cells that hold figures in another format. Clean or parse them first."_s
                .arg(column);
    return finding;
}
} // namespace

Result<Findings> castLoss(const Subject &subject)
{
    Findings findings;
    for (const Json &lost : member(subject.part.observed, "blanked")) {
        applied(findings).append(
            {.message = Tr::tr("A conversion blanked %Ln cell(s) that held something, such as “%1”.", nullptr,
                               int(integerAt(lost, "count")))
                            .arg(shortened(textAt(lost, "example"), 60)),
             .objection =
                 member(lost, "figures") == true
                     ? u"errors='coerce' blanked cells that hold figures. Extract the figure from the text first."_s
                     : QString()});
    }
    for (const Scope &scope : subject.top.selects()) {
        QList<Conversion> inFilter;
        collect(scope["where_clause"], inFilter);
        QList<Conversion> conversions = inFilter;
        collect(scope["select_list"], conversions);
        collect(scope["group_expressions"], conversions);
        for (const Conversion &conversion : std::as_const(conversions)) {
            QList<Finding> &found = applied(findings);
            // A filter on the converted value would hide the very cells that were lost.
            if (const auto finding = TRY(findLostCells(subject, scope, conversion, inFilter.isEmpty())))
                found.append(*finding);
        }
    }
    return findings;
}

} // namespace rowan::checks
