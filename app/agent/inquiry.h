#pragma once

#include "agent/question_tables.h"
#include "agent/recorder.h"

namespace rowan {

/// One request under way: its tables, its transcript, and the means to run and verify a step. It never talks
/// to a model. It lives on a worker thread, and blocks it.
class Inquiry
{
public:
    Inquiry(Workbench &bench, Request request, Recorder::Report report, Cancel cancel);

    const Request &request() const { return m_request; }
    Workbench &bench() const { return m_bench; }
    const Cancel &cancel() const { return m_cancel; }
    Recorder &recorder() { return m_recorder; }
    void setModel(const Connection &model);

    Result<> takeTables(bool mayBeEarly, bool warmPython);
    const Tables &tables() const { return m_tables; }
    bool hasWholeTables() const { return m_examiner.has_value(); }

    // These need the whole tables.
    std::expected<Attempt, RunFailure> run(const Step &step, event::Ran::Purpose purpose);
    /// Runs code whose result is for the model alone.
    Result<AnswerPart> inspect(const StepPart &part);
    Attempt verifyAndShow(Attempt attempt);
    const Presenter &presenter() const;

    /// For a question that brings its own step.
    Result<> runGivenStep();
    Revisions conclude(const Result<> &ending) { return m_recorder.conclude(ending, m_cancel); }

private:
    QueryEngine::Progress stageReporter();

    Workbench &m_bench;
    Request m_request;
    Recorder m_recorder;
    Cancel m_cancel;
    Tables m_tables;
    std::optional<Examiner> m_examiner;
};

} // namespace rowan
