#include "checks/check.h"

namespace rowan::checks {

// Sends nothing back: where a filter or a cast explains the gap, filter_value or cast_loss does.
Result<Findings> emptyResult(const Subject &subject)
{
    const AnswerPart &part = subject.part;
    if (!part.result.isValid())
        return std::nullopt;
    QList<Finding> findings;
    if (part.result.rowCount == 0)
        findings.append({.message = Tr::tr("No rows meet the query's conditions.")});
    for (const Slot &slot : part.text.values) {
        if (slot.blank)
            findings.append({.message = Tr::tr("“%1” came out blank or undefined.")
                                            .arg(part.result.columns.value(slot.column).name)});
    }
    return findings;
}

} // namespace rowan::checks
