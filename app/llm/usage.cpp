#include "llm/usage.h"

#include "base/format.h"

namespace rowan {

Usage &Usage::operator+=(const Usage &other)
{
    promptTokens += other.promptTokens;
    cachedTokens += other.cachedTokens;
    cacheWriteTokens += other.cacheWriteTokens;
    completionTokens += other.completionTokens;
    estimated = estimated || other.estimated;
    seconds += other.seconds;
    knownCost += other.knownCost;
    unpricedCalls += other.unpricedCalls;
    assumedCost += other.assumedCost;
    return *this;
}

std::optional<Cost> costOf(const Usage &usage, const ServiceFacts &facts)
{
    if (usage.tokens() == 0)
        return Cost();
    if (facts.input < 0 || facts.output < 0)
        return std::nullopt;
    const auto fresh =
        double(std::max<qint64>(usage.promptTokens - usage.cachedTokens - usage.cacheWriteTokens, 0));
    const double input = (fresh + double(usage.cacheWriteTokens) * facts.cacheWriteFactor) * facts.input +
                         double(usage.cachedTokens) * (facts.cached < 0 ? facts.input : facts.cached);
    const auto rate =
        usage.promptTokens > facts.longPrompts.above ? facts.longPrompts : ServiceFacts::LongPrompts();
    return Cost{input * rate.input / 1e6, double(usage.completionTokens) * facts.output * rate.output / 1e6};
}

Cost assumedCostOf(qint64 promptTokens, qint64 completionTokens)
{
    constexpr double dollarsPerMillionIn = 8;
    constexpr double dollarsPerMillionOut = 40;
    return {double(promptTokens) * dollarsPerMillionIn / 1e6,
            double(completionTokens) * dollarsPerMillionOut / 1e6};
}

qint64 estimatedTokens(qsizetype characters)
{
    // Code and names take about 3.5 characters a token.
    return (characters * 2 + 6) / 7;
}

QString formatDollars(double amount)
{
    const int decimals = amount > 0 && amount < 0.1 ? 1 - int(std::floor(std::log10(amount))) : 2;
    const QString digits = QLocale().toString(amount, 'f', decimals);
    return withUnit(decimals > 2 && digits.endsWith(u'0') ? digits.chopped(1) : digits, u"$"_s);
}

QString costText(const Usage &usage)
{
    if (usage.knownCost == 0)
        return usage.unpricedCalls > 0 ? Tr::tr("price unknown") : Tr::tr("no charge");
    return usage.unpricedCalls > 0 ? Tr::tr("%1 plus unknown").arg(formatDollars(usage.knownCost))
                                   : formatDollars(usage.knownCost);
}

} // namespace rowan
