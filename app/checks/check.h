#pragma once

#include "answer/figures.h"
#include "answer/question.h"
#include "checks/prober.h"

namespace rowan {

/// Something that a check found.
struct Finding
{
    QString name;
    /// For the user. It may quote the data, so only Disclosure decides whether a model sees it.
    QString message;
    /// For the model, holding nothing from the data. A finding with an objection sends the step back.
    QString objection;
    /// For the model, where there is no objection: what kind of thing was found, with nothing from the data.
    QString remark;
    /// The code with the mistake mended, where Rowan can do that itself.
    QString mendedCode;
};

/// What a check has to go on.
struct Subject
{
    const AnswerPart &part;
    const Question &question;
    const QList<Turn> &history;
    sql::Scope top;
    sql::Prober prober;
};

/// What a check returns: nothing if the query has nothing of the kind it looks at, else its findings.
/// It fails if a probe does, and is then logged and left off the list of what was checked.
using Findings = std::optional<QList<Finding>>;

namespace checks {

/// Must pass before anything is shown. Needs no probe.
std::optional<Finding> readsData(const AnswerPart &part, const Tables &tables, const FigureRule &rule);

Result<Findings> emptyResult(const Subject &subject);
Result<Findings> castLoss(const Subject &subject);
Result<Findings> filterValue(const Subject &subject);
Result<Findings> joinRows(const Subject &subject);
Result<Findings> skippedValues(const Subject &subject);
Result<Findings> sentinel(const Subject &subject);
Result<Findings> aggregateRows(const Subject &subject);
Result<Findings> tie(const Subject &subject);
Result<Findings> partialPeriod(const Subject &subject);
Result<Findings> scopeChanged(const Subject &subject);

} // namespace checks

struct Verdict
{
    QList<Finding> findings;
    /// The checks that applied and found nothing.
    QList<Check> passed;
};

/// Runs every check that needs no model on one part.
Verdict runChecks(const Subject &subject);

/// Marks a check as having applied, and gives the list to add its findings to.
inline QList<Finding> &applied(Findings &findings)
{
    return findings ? *findings : findings.emplace();
}

} // namespace rowan
