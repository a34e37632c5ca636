#pragma once

#include "agent/request.h"

/// What a model of a few billion parameters needs to get a step right.
namespace rowan::small {

/// Whether a model's name gives it at most four billion parameters.
bool isSmallModel(const QString &name);
/// It cannot choose a language well, so the question's wording does.
bool callsForPython(const QString &question);

/// A column's name as it should write it. Double quotes would have to be escaped in its JSON, which it
/// forgets.
QString nameFor(const QString &column, Language language);
/// Worked examples. They use the table's own names, since it copies any others that it sees.
QList<Turn> examples(const Table &table, Language language);

/// Mends slips whose meaning is beyond doubt: backticks, a column name left unquoted, and reading the only
/// table from its file.
QString mended(const StepPart &part, const Tables &tables);

} // namespace rowan::small
