#pragma once

#include "answer/question.h"

namespace rowan {

/// The question that runs an answer again with one part's code changed, less whatever wording that makes
/// untrue.
Question editedQuestion(Question original, const Outcome &answer, int part, const QString &code);

/// Gives each part the charts that the user chose for its code, if any.
void replaceCharts(Outcome &outcome, const QHash<QString, QList<ChartSpec>> &byCode);

} // namespace rowan
