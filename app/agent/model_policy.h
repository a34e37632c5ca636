#pragma once

#include "agent/disclosure/disclosure.h"
#include "agent/execution/attempt.h"

namespace rowan {

/// How the loop treats a class of model.
class ModelPolicy
{
public:
    /// For the model that the request names. The request must outlive it.
    static std::unique_ptr<ModelPolicy> of(const Request &request);
    virtual ~ModelPolicy() = default;

    virtual StepOptions stepOptions() const = 0;
    virtual QString instructions() const = 0;
    virtual Disclosure disclosure(const Tables &tables) const = 0;
    /// The tokens that a step needs, without reasoning.
    virtual int replyTokens() const = 0;
    /// Whether Python is worth starting before there is a question.
    virtual bool warmsPython() const = 0;

    /// Mends slips whose meaning is beyond doubt.
    virtual void mend(Step &, const Tables &) const {}
    /// Whether it may do better than before if it is shown this.
    virtual bool gainsFromReview(const Attempt &) const { return true; }
    /// After so many runs that failed: true if it should now start afresh, with the new stepOptions().
    virtual bool changesTack(int /*failedRuns*/) { return false; }
};

} // namespace rowan
