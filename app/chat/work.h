#pragma once

#include "agent/recorder.h"

namespace rowan {

/// What a worker thread does for an answer. It returns the revisions to add, and never none.
using Work = std::function<Revisions(Workbench &, const Request &, const Recorder::Report &, const Cancel &)>;

/// By its own step, a saved answer or a model, whichever applies.
Revisions answerRequest(Workbench &bench, const Request &request, const Recorder::Report &report,
                        const Cancel &cancel);

/// Runs the request's step, which is `before`'s with changed code or on changed tables.
Work rerunOf(const Revision &before);

/// Has the question solved afresh, and gives `first` with a check on whether the two agree.
Work doubleCheckOf(const Revision &first);

} // namespace rowan
