#include "sql/lineage/quantity.h"

#include "base/vocabulary.h"

#include <cmath>

namespace rowan::sql {

namespace {
using Kind = Meaning::Kind;
constexpr double hundredth = 0.01;

bool isNear(double value, double wanted)
{
    return std::abs(value - wanted) <= 1e-9 * wanted;
}

bool isBare(const Meaning &meaning)
{
    return meaning.unit.isEmpty() && meaning.kind != Kind::Money && meaning.kind != Kind::Duration &&
           meaning.kind != Kind::Percent;
}

/// A count, a ratio or a percentage: what multiplies an amount and leaves its unit alone.
bool isFactor(const Meaning &meaning)
{
    return meaning.kind == Kind::Count || meaning.kind == Kind::Ratio || meaning.kind == Kind::Percent ||
           meaning.kind == Kind::Flag ||
           (meaning.kind == Kind::Plain && meaning.unit.isEmpty() && meaning.places == 0);
}

/// What a value is multiplied by to give a plain number: 0.01 for 15 that means 15%.
double factorOf(const Meaning &meaning)
{
    return meaning.kind == Kind::Percent ? meaning.scale / 100 : meaning.scale;
}

Quantity scaled(Quantity quantity, double factor, int places)
{
    Meaning &meaning = quantity.meaning;
    meaning.computed = true;
    meaning.places = meaning.places < 0 || places < 0 ? -1 : meaning.places + places;
    const double power = std::log10(std::abs(factor));
    // Seconds become minutes or hours, and nobody can tell that from sharing them out.
    if (meaning.kind == Kind::Duration && factor <= 1.0 / 60)
        return Quantity::unknown();
    if (std::abs(power) >= 2 && isNear(std::abs(power), std::round(std::abs(power))))
        meaning.scale /= std::abs(factor);
    if (meaning.kind == Kind::Moment || meaning.kind == Kind::Identifier || meaning.kind == Kind::Flag)
        meaning.kind = Kind::Plain;
    // "revenue / 1000" goes into a sentence that says "thousand" itself.
    if (factor < 1 && meaning.scale >= 1000 && meaning.kind != Kind::Percent && std::abs(power) >= 2)
        return Quantity::unknown();
    return quantity;
}
} // namespace

Quantity Quantity::ofConstant(double value)
{
    const QByteArray digits = QByteArray::number(value, 'f', QLocale::FloatingPointShortest);
    return {{.places = digits.contains('.') ? int(digits.size() - digits.indexOf('.') - 1) : 0}, value};
}

Quantity Quantity::ofCount()
{
    return {.meaning = {.kind = Kind::Count, .places = 0, .addsUp = true, .computed = true},
            .origin = u"*"_s};
}

Quantity eitherOf(const Quantity &one, const Quantity &other)
{
    if (one.isNull || other.isNull)
        return one.isNull ? other : one;
    Quantity both = one.constant ? other : one;
    const Meaning &first = one.meaning;
    const Meaning &second = other.meaning;
    if (one.constant && other.constant) {
        const bool counts = *one.constant * *other.constant == 0 && *one.constant + *other.constant == 1;
        both = {{.kind = counts ? Kind::Flag : Kind::Plain}};
    } else if (!one.constant && !other.constant) {
        if (!first.measuresLike(second) || (first.kind != second.kind && first.unit.isEmpty()))
            both = {{.kind = first.kind == Kind::Money && second.kind == Kind::Money &&
                                     first.scale == second.scale
                                 ? Kind::Money
                                 : Kind::Plain}};
        both.meaning.addsUp = first.addsUp && second.addsUp;
        both.origin = one.origin == other.origin ? one.origin : QString();
    }
    both.meaning.places = first.places < 0 || second.places < 0 ? -1 : std::max(first.places, second.places);
    both.meaning.computed = first.computed || second.computed;
    return both;
}

Quantity sumOf(const Quantity &left, const Quantity &right)
{
    Quantity sum = eitherOf(left, right);
    Meaning &meaning = sum.meaning;
    meaning.computed = true;
    sum.isWhole = false;
    const bool withConstant = left.constant || right.constant;
    // 1 - discount.
    if ((left.constant == 1 || right.constant == 1) && meaning.kind == Kind::Plain && isBare(meaning) &&
        meaning.places != 0)
        meaning.kind = Kind::Ratio;
    if (!withConstant && (meaning.kind == Kind::Moment || meaning.kind == Kind::Identifier))
        meaning.kind = Kind::Plain;
    // The gap between two percentages is in points.
    if (!withConstant && meaning.kind == Kind::Percent)
        meaning.unit.clear();
    return sum;
}

Quantity productOf(const Quantity &left, const Quantity &right)
{
    if (left.constant && right.constant)
        return Quantity::ofConstant(*left.constant * *right.constant);
    if (left.constant || right.constant) {
        const Quantity &factor = left.constant ? left : right;
        return factor.constant == 0
                   ? factor
                   : scaled(left.constant ? right : left, factor.constant.value_or(1), factor.meaning.places);
    }
    const bool rightIsFactor =
        isFactor(right.meaning) &&
        !(isBare(left.meaning) && right.meaning.kind == Kind::Percent && left.meaning.kind != Kind::Count);
    const Quantity &amount = rightIsFactor ? left : right;
    const Quantity &factor = rightIsFactor ? right : left;
    const bool anyMoney = (left.meaning.kind == Kind::Money) != (right.meaning.kind == Kind::Money);
    Quantity product{amount.meaning};
    if (isFactor(factor.meaning) && amount.meaning.kind != Kind::Percent &&
        amount.meaning.kind != Kind::Moment)
        product.meaning.scale *= factorOf(factor.meaning);
    else // An exchange rate may have changed the currency.
        product = {{.kind = anyMoney && left.meaning.scale * right.meaning.scale == 1 &&
                                    left.meaning.kind != Kind::Duration &&
                                    right.meaning.kind != Kind::Duration
                                ? Kind::Money
                                : Kind::Plain}};
    product.meaning.places =
        left.meaning.places < 0 || right.meaning.places < 0 ? -1 : left.meaning.places + right.meaning.places;
    product.meaning.addsUp = left.meaning.addsUp || right.meaning.addsUp;
    product.meaning.computed = true;
    return product;
}

Quantity quotientOf(const Quantity &left, const Quantity &right)
{
    if (right.constant && *right.constant != 0)
        return left.constant ? Quantity::ofConstant(*left.constant / *right.constant)
                             : scaled(left, 1 / *right.constant, -1);
    const Meaning &above = left.meaning;
    const Meaning &below = right.meaning;
    const bool sameOrigin = !left.origin.isEmpty() && left.origin == right.origin;
    const bool alike = above.kind == below.kind && (above.unit == below.unit || above.kind == Kind::Money);
    Quantity quotient = Quantity::unknown();
    if (sameOrigin || (alike && (above.kind != Kind::Plain || !above.unit.isEmpty()))) {
        quotient.meaning.kind = Kind::Ratio;
        quotient.isShare = sameOrigin && right.isWhole;
    } else if (isFactor(below) && !isBare(above) && above.kind != Kind::Percent) {
        quotient.meaning = {.kind = above.kind, .unit = above.unit, .clock = above.clock, .computed = true};
    }
    quotient.meaning.scale = left.constant == 100 ? hundredth : factorOf(above) / factorOf(below);
    return quotient;
}

Meaning settledMeaning(const Quantity &quantity, const QString &name, bool inPercent)
{
    static const Vocabulary shares(
        u"share pct percent percentage perc margin growth *anteil prozent marge participação percentual margem 占比 比例 百分比");
    static const Vocabulary mayBeShares(u"rate change fraction proportion *quote taxa variação 率");
    Meaning meaning = quantity.meaning;
    const bool bare = meaning.kind == Kind::Ratio || (meaning.kind == Kind::Plain && meaning.unit.isEmpty());
    const bool named = name.contains(u'%') || shares.foundIn(name);
    const bool timesHundred = isNear(meaning.scale, hundredth);
    if (bare && timesHundred &&
        (meaning.kind == Kind::Ratio || named || inPercent || mayBeShares.foundIn(name)))
        return {.kind = Kind::Percent, .unit = u"%"_s, .places = meaning.places, .computed = true};
    if (bare && meaning.scale == 1 &&
        (inPercent ||
         (meaning.kind == Kind::Ratio && (quantity.isShare || named || mayBeShares.foundIn(name)))))
        return {.kind = Kind::Percent,
                .unit = u"%"_s,
                .scale = 100,
                .places = meaning.places,
                .addsUp = quantity.isShare,
                .computed = meaning.computed};
    // Rounding may have nudged the scale.
    const double power = std::round(std::log10(meaning.scale));
    meaning.scale = std::pow(10, power);
    const bool usual = meaning.kind == Kind::Percent ? std::abs(power) <= 2
                                                     : power >= 0 && power <= 12 && int(power) % 3 == 0 &&
                                                           (meaning.kind != Kind::Ratio || power == 0);
    return usual ? meaning : Meaning{.places = meaning.places, .addsUp = meaning.addsUp, .computed = true};
}

} // namespace rowan::sql
