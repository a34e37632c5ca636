#pragma once

#include "chat/question_list.h"
#include "report/chart_renderer.h"

namespace rowan {

/// What an answer gives for an item of a list: its sentence, or a value of the declared type taken from its
/// result. The error says why there is none.
Result<Json> valueFor(const QuestionList::Item &item, const Outcome &answer, const DrawChart &draw,
                      const Cancel &cancel);

} // namespace rowan
