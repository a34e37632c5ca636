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

    qint64 tokens() const { return promptTokens + completionTokens; }
    std::optional<double> cost() const { return unpricedCalls > 0 ? std::nullopt : std::optional(knownCost); }
    Usage &operator+=(const Usage &other);
};
ROWAN_JSON(Usage, promptTokens, cachedTokens, cacheWriteTokens, completionTokens, estimated, seconds,
           knownCost, unpricedCalls)

struct Cost
{
    double input = 0;
    double output = 0;
};

/// What the tokens cost at the catalogue's prices, if it has them.
std::optional<Cost> costOf(const Usage &usage, const ServiceFacts &facts);
qint64 estimatedTokens(qsizetype characters);

QString formatDollars(double amount);
/// "$0.0031", "free", "price unknown" or "$0.0031 and more".
QString costText(const Usage &usage);

} // namespace rowan
