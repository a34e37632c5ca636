#include "llm/spending.h"

#include "llm/ledger.h"

namespace rowan {

Result<int> affordableTokens(const ModelRequest &request, const ServiceFacts &facts, const SpendingCaps &caps,
                             const Usage &question)
{
    if (facts.input == 0 && facts.output == 0)
        return request.maxTokens;
    const Usage most{.promptTokens = estimatedTokens(request.messages),
                     .completionTokens = request.maxTokens};
    const std::optional<Cost> known = costOf(most, facts);
    const Cost cost = known.value_or(assumedCostOf(most.promptTokens, most.completionTokens));
    QString hint = Tr::tr("Raise it in Model > Usage and Spending.");
    if (!known)
        hint += u' ' + Tr::tr("This model counts as a dear one until you add its price to %1.")
                           .arg(Catalogue::userFile());

    // Less than this cannot hold a step.
    constexpr double leastTokens = 300;
    double tokens = request.maxTokens;
    const auto keepWithin = [&](double cap, const Usage &spent, const QString &message) -> Result<> {
        const double left = cap - spent.costForCaps() - cost.input;
        if (cost.output > 0)
            tokens = std::min(tokens, left / cost.output * request.maxTokens);
        if (left <= 0 || tokens < leastTokens)
            return fail(message.arg(formatDollars(cap)), hint);
        return {};
    };
    if (caps.question > 0)
        TRY(keepWithin(caps.question, question,
                       Tr::tr("Another call would pass the spending cap of %1 for a question.")));
    if (caps.month > 0)
        TRY(keepWithin(caps.month, TRY(ledger::thisMonth()).usage,
                       Tr::tr("Another call would pass the spending cap of %1 for this month.")));
    return int(tokens);
}

} // namespace rowan
