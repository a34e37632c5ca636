#pragma once

#include "agent/execution/workbench.h"
#include "answer/presenter.h"
#include "checks/check.h"

namespace rowan {

/// One step, run and presented.
struct Attempt
{
    Step step;
    /// Its name in the transcript.
    QString run;
    QList<AnswerPart> parts;
    QStringList assumptions;
    /// Set if some text broke the rule on figures, and gave way to Rowan's caption.
    QString textObjection;
    /// Valid if that was over a slot: the result whose columns the text should have named.
    Table misquoted;
    QList<Finding> findings;
    QList<Check> passed;

    /// Everything that was checked, warnings first.
    QList<Check> checks() const;
};

/// Why a step gave nothing to show.
struct RunFailure
{
    Error error;
    StepPart part;
    /// Set if the code ran but failed reads_data.
    std::optional<Finding> finding;
};

/// Runs and verifies the steps for one question. It never talks to a model.
class Examiner
{
public:
    Examiner(Workbench &bench, const Request &request, Cancel cancel);

    /// Runs every part, and applies what must hold before a card is shown.
    std::expected<Attempt, RunFailure> run(const Step &step, const QueryEngine::Progress &progress) const;
    /// Runs the other checks. True if it mended a filter value, which changes the parts.
    bool verify(Attempt &attempt) const;
    const Presenter &presenter() const { return m_presenter; }

private:
    Verdict checkAndMend(AnswerPart &part, bool &mended) const;
    /// Nothing if the mended code does not run.
    std::optional<AnswerPart> runMended(const AnswerPart &part, const QString &code) const;

    Workbench &m_bench;
    const Request &m_request;

    Presenter m_presenter;
    Cancel m_cancel;
};

} // namespace rowan
