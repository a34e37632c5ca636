#pragma once

#include "answer/outcome.h"

namespace rowan {

/// What was asked, apart from the tables and the model that it is asked of.
struct Question
{
    enum class Kind {
        /// The model writes the step.
        Ask,
        /// `step` is run as it is, with no model.
        Run,
        /// The model writes new text for the code of `step`.
        Retell,
    };

    Kind kind = Kind::Ask;
    QString text;
    Step step;
    /// For Run and Retell: the level at which the step's author saw the data.
    Sharing stepSharing = Sharing::Schema;
    /// What the model is told besides the question, such as the introduction to a list.
    QString context;
    /// One of a list: it knows nothing of the questions before it.
    bool standsAlone = false;
    /// For Run on another file: what the step gave before, and how that file differs.
    std::optional<Earlier> earlier;
    QStringList differences;
    std::optional<Subset> subset;
};

/// An earlier question with the step that answered it. It holds no result.
struct Turn
{
    QString question;
    Step step;
    Sharing sharing = Sharing::Schema;
};

/// The turn that an outcome leaves for later questions, if it leaves one.
std::optional<Turn> turnOf(const Outcome &outcome);

} // namespace rowan
