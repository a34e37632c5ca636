#pragma once

#include "llm/catalogue.h"

namespace rowan {

/// Tokens, time and money, of one call or of many.
struct Usage
{
    /// Includes the two kinds below it.
    qint64 promptTokens = 0;
    qint64 cachedTokens = 0;
    qint64 cacheWriteTokens = 0;
    /// Includes reasoning.
    qint64 completionTokens = 0;
    /// The service did not count them, so Rowan judged them from the length of the text.
    bool estimated = false;
    double seconds = 0;
    /// US dollars, for the calls that have a price.
    double knownCost = 0;
    int unpricedCalls = 0;
    /// What those calls count as against the caps.
    double assumedCost = 0;

    qint64 tokens() const { return promptTokens + completionTokens; }
    std::optional<double> cost() const { return unpricedCalls > 0 ? std::nullopt : std::optional(knownCost); }
    double costForCaps() const { return knownCost + assumedCost; }
    Usage &operator+=(const Usage &other);
};
ROWAN_JSON(Usage, promptTokens, cachedTokens, cacheWriteTokens, completionTokens, estimated, seconds,
           knownCost, unpricedCalls, assumedCost)

struct Cost
{
    double input = 0;
    double output = 0;

    double total() const { return input + output; }
};

/// What the tokens cost at the catalogue's prices, if it has them.
std::optional<Cost> costOf(const Usage &usage, const ServiceFacts &facts);
/// What the caps take for a model with no price: as much as the dearest in the catalogue.
Cost assumedCostOf(qint64 promptTokens, qint64 completionTokens);

qint64 estimatedTokens(qsizetype characters);

QString formatDollars(double amount);
/// "$0.0031", "free", "price unknown" or "$0.0031 and more".
QString costText(const Usage &usage);

} // namespace rowan
