#pragma once

#include "agent/request.h"

namespace rowan {

/// The tables that a question is put to.
struct QuestionTables
{
    Tables tables;
    /// Only their first rows: enough for a model to write from, but not for code to run on.
    bool early = false;
};

/// The request's tables, less what a model may not have and narrowed to its subset. Blocks until they are
/// read, after calling `onWait`, unless `mayBeEarly` lets their first rows stand in.
Result<QuestionTables> awaitTables(const Request &request, bool mayBeEarly,
                                   const std::function<void()> &onWait, const Cancel &cancel);

} // namespace rowan
