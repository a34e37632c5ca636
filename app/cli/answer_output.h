#pragma once

#include "answer/answer.h"

namespace rowan::cli {

constexpr qint64 shownRows = 20;

const char *statusName(Outcome::Status status);
/// One line, with `more` among its keys.
Result<> printAsJson(const Revision &revision, const QString &chat, const Json &more = Json::object());
Result<> printAsText(const Revision &revision);

} // namespace rowan::cli
