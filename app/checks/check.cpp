#include "checks/check.h"

#include "base/log.h"

namespace rowan {

Verdict runChecks(const Subject &subject)
{
    struct Entry
    {
        QString name;
        Result<Findings> (*run)(const Subject &);
        QString whenClear;
        QString remark;
    };
    const QList<Entry> entries{
        {u"empty_result"_s, checks::emptyResult,
         Tr::tr("The result has rows, and no blank where the answer quotes it."),
         u"The result is empty, or blank where the text quotes it."_s},
        {u"filter_value"_s, checks::filterValue,
         Tr::tr("Each filter value occurs in its column, in no other spelling.")},
        {u"cast_loss"_s, checks::castLoss, Tr::tr("No conversion blanks a cell that held something."),
         u"A conversion blanks some cells."_s},
        {u"join_rows"_s, checks::joinRows, Tr::tr("No join repeats or drops the rows being measured."),
         u"A join drops rows that found no match."_s},
        {u"skipped_values"_s, checks::skippedValues,
         Tr::tr("No blank cells or set-aside rows were left out."),
         u"Blank cells or set-aside rows were left out of a figure."_s},
        {u"sentinel"_s, checks::sentinel, Tr::tr("No stand-in such as -999 is among the values."),
         u"A stand-in for unknown, such as a negative code, is counted as a value."_s},
        {u"aggregate_rows"_s, checks::aggregateRows, Tr::tr("No row of subtotals is summed with its parts.")},
        {u"tie"_s, checks::tie, Tr::tr("There is no tie for first place or at the cut-off."),
         u"There is a tie for first place or at the cut-off."_s},
        {u"partial_period"_s, checks::partialPeriod, Tr::tr("The data covers the first and last period."),
         u"The first or last period is incomplete."_s},
        {u"scope_changed"_s, checks::scopeChanged,
         Tr::tr("The filter of the question before still applies.")},
    };
    Verdict verdict;
    if (!subject.part.probeable)
        verdict.passed.append(
            {Check::notRun, Check::Level::Ok,
             Tr::tr(
                 "This ran on the server, so these could not be checked: filter values, conversions, joins, blanks, stand-in values, subtotal rows, ties and unfinished periods."),
             true});
    for (const Entry &entry : entries) {
        if (!subject.part.probeable && entry.run != checks::emptyResult && entry.run != checks::scopeChanged)
            continue;
        const Findings findings = orEmpty(entry.run(subject), qPrintable(u"the check "_s + entry.name));
        if (!findings)
            continue;
        if (findings->isEmpty())
            verdict.passed.append({entry.name, Check::Level::Ok, entry.whenClear});
        for (Finding finding : *findings) {
            finding.name = entry.name;
            finding.remark = entry.remark;
            if (!std::ranges::contains(verdict.findings, finding.message, &Finding::message))
                verdict.findings.append(finding);
        }
    }
    return verdict;
}

} // namespace rowan
