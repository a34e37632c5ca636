#pragma once

#include "answer/question.h"
#include "answer/transcript.h"

namespace rowan {

/// How a revision was come by.
struct Provenance
{
    /// The model's first version was shown, and then replaced.
    bool corrected = false;
    /// The user changed its code.
    bool edited = false;
    /// It is the saved answer to the same question, and the model was not asked.
    bool reused = false;
    double secondsToFirstAnswer = 0;
    double seconds = 0;
    /// Set if it may be given again; see chat/history/reuse.h.
    QString reuseKey;
};

/// One version of an answer. Once it has a number, it never changes.
struct Revision
{
    enum class Cause { Asked, AskedAgain, Reviewed, Edited, Recomputed, DoubleChecked, ChartChanged };

    /// From 1, within its answer.
    int number = 0;
    Cause cause = Cause::Asked;
    Outcome outcome;
    Transcript transcript;
    Provenance provenance;
};
/// Oldest first.
using Revisions = QList<Revision>;

/// Work under way on a question. It is never stored.
struct Progress
{
    /// What is happening now, and the code as it is being written.
    QString stage;
    QString draft;
    Revision soFar;
};

/// From 1, within its chat. It is never given to another answer, and later answers have higher ones.
using AnswerId = int;

/// A question with every version of its answer: what one card shows.
struct Answer
{
    AnswerId id = 0;
    Question question;
    /// None until its first work ends.
    Revisions revisions;
    /// The number of the one that is shown, exported and told to later questions.
    int currentNumber = 0;
    bool deleted = false;

    const Revision &current() const;
    /// Numbers it, and makes it the current one.
    void add(Revision revision);
};

} // namespace rowan
