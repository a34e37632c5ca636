#pragma once

#include "base/result.h"
#include "chart/spec.h"
#include "sql/lineage/tables_read.h"

namespace rowan {

QString languageName(Language language);

/// Code, and how to present its result.
struct StepPart
{
    Language language = Language::Sql;
    QString code;
    /// Markdown with slots.
    QString text;
    QList<ChartSpec> charts;

    bool operator==(const StepPart &) const = default;
};

/// One reply of the model.
struct Step
{
    enum class Action { Answer, Inspect, Clarify, Explain, Accept };
    static constexpr int maxParts = 6;

    Action action = Action::Answer;
    /// Never empty once parsed. For Clarify and Explain the first holds only text.
    QList<StepPart> parts;
    QStringList options;
    QStringList assumptions;

    bool operator==(const Step &) const = default;
};

/// Finds the step in a reply, among fences, chatter and thinking. The error is worded for the model.
Result<Step> parseStep(const QString &reply);
/// The step as the model would have written it, for replaying a conversation.
QString stepToText(const Step &step, bool small = false);
/// The code of all its parts, for people to read.
QString codeOf(const Step &step);

/// The code so far in a reply that is still arriving.
QString draftCode(const QString &reply);

struct StepOptions
{
    bool python = false;
    /// A small model gets only the fields of a plain answer, and one language: Python if that is set.
    bool small = false;
    /// Whether there is an answer to accept.
    bool reviewing = false;
};
Json stepSchema(const StepOptions &options);

} // namespace rowan
