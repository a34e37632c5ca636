#pragma once

#include "answer/answer.h"

namespace rowan::cli {

constexpr qint64 shownRows = 20;

const char *statusName(Answer::Status status);
/// One line, with `more` among its keys.
Result<> printAsJson(const Answer &answer, const QString &chat, const Json &more = Json::object());
Result<> printAsText(const Answer &answer);

} // namespace rowan::cli
