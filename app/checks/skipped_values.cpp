#include "checks/check.h"
#include "checks/measures.h"

namespace rowan::checks {

namespace {
using namespace sql;

Result<std::optional<Finding>> blanksIn(const Subject &subject, const Measure &measure)
{
    const Table &table = *measure.column.table;
    const qint64 unreadable = table.receipt.columns.value(measure.column.index).unreadable;
    const QString name = measure.column.column().name;
    const auto fillsBlanks = [](const Json &part) {
        return member(part, "type") == "OPERATOR_COALESCE" || functionName(part) == u"ifnull";
    };
    const bool extreme = measure.function() == u"min" || measure.function() == u"max";
    qint64 blanks = 0;
    if (!extreme && !contains(*measure.aggregate, fillsBlanks) &&
        TRY(profileColumn(table, measure.column.index, ProfileDepth::Brief, subject.prober.cancel()))
                .missing > 0) {
        const Json &filter = member(*measure.aggregate, "filter");
        blanks = qint64(numberAt(
            TRY(subject.prober.row(TRY(subject.prober.over(measure.scope, u"count(*)"_s)) +
                                   u" AND %1 IS NULL AND %2"_s.arg(
                                       TRY(subject.prober.text(*measure.reference)),
                                       filter.is_null() ? u"true"_s : TRY(subject.prober.text(filter))))),
            0));
    }
    QStringList sentences;
    if (blanks > 0)
        sentences
            << Tr::tr("The figures leave out %Ln blank cell(s) in “%1”.", nullptr, int(blanks)).arg(name);
    if (unreadable > 0)
        sentences << Tr::tr("“%1” has %Ln cell(s) that could not be read as a number.", nullptr,
                            int(unreadable))
                         .arg(name);
    return sentences.isEmpty() ? std::nullopt : std::optional(Finding{.message = sentences.join(u' ')});
}
} // namespace

Result<Findings> skippedValues(const Subject &subject)
{
    Findings findings;
    for (const Measure &measure : measuresIn(subject.top)) {
        QList<Finding> &found = applied(findings);
        if (const auto finding = TRY(blanksIn(subject, measure)))
            found.append(*finding);
    }
    QSet<const Table *> aggregated;
    for (const Scope &scope : subject.top.selects()) {
        for (const Scope::Relation &relation : scope.relations()) {
            if (relation.table && std::ranges::any_of(subject.top.selects(), &Scope::groups))
                aggregated.insert(relation.table);
        }
    }
    // Python has no tree to say which tables it summarises, so every table that it names counts.
    for (const Table &table : subject.top.tables()) {
        const bool named = subject.part.code.contains(table.name) ||
                           (&table == subject.top.tables().data() && subject.part.code.contains(u"df"));
        if (!aggregated.contains(&table) && !(subject.part.tree.is_null() && named))
            continue;
        const qint64 ragged = table.receipt.count(SetAside::Reason::Ragged);
        if (ragged > 0)
            applied(findings).append(
                {.message =
                     Tr::tr(
                         "The figures leave out %Ln row(s) of %1 set aside for having the wrong number of cells.",
                         nullptr, int(ragged))
                         .arg(table.name)});
        else if (!subject.part.tree.is_null())
            applied(findings);
    }
    return findings;
}

} // namespace rowan::checks
