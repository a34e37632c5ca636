#include "import/cells/deciding.h"

#include "base/format.h"
#include "base/vocabulary.h"
#include "import/cells/header_meaning.h"

#include <QRegularExpression>

namespace rowan {

namespace {
/// "order_date" and "OrderDate", but not "candidate" or "sales to date".
bool namesDate(const QString &name)
{
    static const QRegularExpression date(
        u"(?i:(?<!\\p{L}|to[ _-])(?:date|datum|fecha|dt))$|(?<=\\p{Ll})(?<!To)Date$|(?i:^(?:date|datum|fecha|data)[ _](?:of|de|da|key))"_s);
    return name.contains(date);
}

bool holdsCodes(const ColumnEvidence &column)
{
    const Tally &tally = *column.tally;
    const qint64 fractions = tally.pointFractions + tally.commaFractions;
    static const QRegularExpression dotted(u"(^|[ _])(version|release|icd-?\\d*)$"_s,
                                           QRegularExpression::CaseInsensitiveOption);
    // "12E4" is a number only among numbers, and "1.2" is none in a column called version.
    if (tally.lookalikes * 2 > tally.numbers || (tally.pointFractions > 0 && column.name.contains(dotted)))
        return true;
    // Fractions and units mark quantities, so a few leading zeros among them are slips.
    if (fractions * 2 > tally.numbers || !tally.unit.empty())
        return tally.codes * cellsPerSlip > tally.numbers;
    // Among whole numbers one code is enough, since reading it as a number would change it.
    if (tally.codes > 0 || (tally.codeWords > 0 && fractions == 0) ||
        (tally.words > 0 && isIdentifierName(column.name)))
        return true;
    static const QRegularExpression contact(
        u"^(?:\\p{L}+[ _])?(?:(?:tele|cell|mobile)?[ _]?phone|tel|telefone?|fax|zip|post(?:al)?[ _]?code|plz|cep)(?:[ _]?(?:code|number|no|nr))?\\.?$"_s,
        QRegularExpression::CaseInsensitiveOption);
    // Four digits or more, so that a count of phones stays a number.
    return fractions == 0 && tally.pointSum >= 1000.0 * double(tally.numbers) &&
           column.name.contains(contact);
}

/// "12K" is also a seat, and "12 b" a house.
bool ornamentsAreCodes(const ColumnEvidence &column, const Conventions &conventions)
{
    static const Vocabulary places(
        u"seat room apartment apt flat unit house number class grade size resolution distance race tenor term");
    const Tally &tally = *column.tally;
    const Ornaments &seen = tally.ornaments;
    if (seen.letterFlags + seen.shortScales + seen.trailingPluses == 0 || seen.sureShortScales > 0)
        return false;
    if (isIdentifierName(column.name) || (places.foundIn(column.name) && !namesAmount(column.name)))
        return true;
    // Letters after every figure may be units: "5 s", "3 d".
    if (seen.letterFlags == tally.numbers && !conventions.usesLetterFlags)
        return true;
    // "3+" among a few small numbers is a category, such as bedrooms.
    if (seen.trailingPluses > 0 && tally.largest < 50 && tally.pointFractions + tally.commaFractions == 0)
        return true;
    return seen.shortScales > 0 && !namesAmount(column.name) &&
           (seen.thousands == 0 || seen.thousands == tally.numbers);
}

bool listsChoices(const ColumnEvidence &column, const Conventions &conventions)
{
    static const Vocabulary choosing(
        u"select apply choices options multiple mehrfachauswahl mehrfachnennung marque opções");
    const Tally &tally = *column.tally;
    return mayListChoices(tally) && (choosing.foundIn(column.name) || tally.words > 0 ||
                                     (conventions.mark == DecimalMark::Point && !conventions.sureOfCommas &&
                                      tally.commaOnly < tally.numbers));
}

DecimalMark markOf(const ColumnEvidence &column, const Conventions &conventions)
{
    const Tally &tally = *column.tally;
    const qint64 ambiguous = tally.eitherWithComma + tally.eitherWithPoint;
    const qint64 pointLead = tally.pointOnly - tally.commaOnly;
    // One slip such as "12,5" must not turn a column of "1,234" into fractions.
    if (pointLead != 0 &&
        (std::abs(pointLead) * cellsPerSlip >= ambiguous || conventions.mark == DecimalMark::Unknown))
        return pointLead > 0 ? DecimalMark::Point : DecimalMark::Comma;
    if (pointLead != 0 || ambiguous == 0)
        return conventions.mark;
    // No coordinate runs to thousands.
    static const QRegularExpression coordinate(u"^(lat|lon|lng|latitude|longitude)$"_s,
                                               QRegularExpression::CaseInsensitiveOption);
    if (column.name.contains(coordinate))
        return tally.eitherWithComma > 0 ? DecimalMark::Comma : DecimalMark::Point;
    // Where these are the money, commas separate thousands.
    static const WordSet pointCurrencies("$ US$ £ ¥ ￥ ₹ ₩");
    if (conventions.mark == DecimalMark::Unknown && tally.eitherWithPoint == 0 &&
        pointCurrencies.contains(tally.unit))
        return DecimalMark::Point;
    const bool looksLikeThousands = tally.paddedWithPoint > 0 && tally.bare.most > 0 &&
                                    tally.bare.most < 1000 && tally.eitherWithComma == 0;
    return looksLikeThousands && !conventions.markIsShown && conventions.mark == DecimalMark::Point
               ? DecimalMark::Unknown
               : conventions.mark;
}

Reading::Signs signsOf(const Tally &tally)
{
    const Ornaments &seen = tally.ornaments;
    if (seen.debits > 0)
        return Reading::Signs::DebitsNegative;
    // A card statement marks only what goes against its charges.
    if (seen.credits > 0)
        return seen.credits < tally.nonZero ? Reading::Signs::CreditsNegative : Reading::Signs::AsWritten;
    // Where most figures have no sign, "2,500-" beside "250,000+" is a bound.
    const bool bounds = seen.trailingPluses > 0 && seen.trailingPluses + seen.trailingMinuses < tally.nonZero;
    return bounds ? Reading::Signs::NoneFromFlags : Reading::Signs::AsWritten;
}

/// Few enough digits for a double to hand them over unchanged, and no more places than amounts have.
int exactPlacesFor(int places, const ColumnEvidence &column, const QString &unit)
{
    if (places > 4 || column.tally->largest >= (places > 2 ? 1e11 : 1e13))
        return 0;
    const bool money =
        meaningOfHeader(column.name, unit.isEmpty() ? column.unit : unit).kind == Meaning::Kind::Money;
    if (money)
        return places > 2 ? 4 : 2;
    return places > 2 ? 0 : places;
}
} // namespace

bool mayListChoices(const Tally &tally)
{
    return tally.commaOnly > 0 && tally.ornaments.risingPairs == tally.commaOnly && tally.pointOnly == 0 &&
           tally.bare.most < 20;
}

Reading numberWith(DecimalMark mark, const ColumnEvidence &column)
{
    const Tally &tally = *column.tally;
    const bool comma = mark == DecimalMark::Comma;
    const qint64 fractions = tally.oversized + (comma ? tally.commaFractions + tally.eitherWithComma
                                                      : tally.pointFractions + tally.eitherWithPoint);
    const bool marked = tally.pointOnly + tally.commaOnly + tally.eitherWithComma + tally.eitherWithPoint > 0;
    Reading reading{.type = fractions > 0 ? ColumnType::Decimal : ColumnType::Integer,
                    .decimalMark = marked ? mark : DecimalMark::Unknown,
                    .signs = signsOf(tally),
                    .shortScales = tally.ornaments.shortScales > 0,
                    .unit = tally.mixedUnits ? QString() : fromUtf8(tally.unit)};
    reading.keepsFlags =
        reading.signs == Reading::Signs::NoneFromFlags ||
        tally.ornaments.flags > tally.ornaments.trailingPluses + tally.ornaments.trailingMinuses;
    if (fractions > 0)
        reading.exactPlaces =
            exactPlacesFor(comma ? tally.commaPlaces : tally.pointPlaces, column, reading.unit);
    return reading;
}

Reading decideNumber(const ColumnEvidence &column, const Conventions &conventions)
{
    using Doubt = Reading::Doubt;
    const Tally &tally = *column.tally;
    const Ornaments &seen = tally.ornaments;
    if (tally.literals > 0 || holdsCodes(column) || ornamentsAreCodes(column, conventions))
        return textBecause(Doubt::Codes, tally);
    if (seen.inStrings > 0)
        return textBecause(Doubt::DeclaredText, tally);
    if (tally.dottedCodes.found() && tally.unit.empty())
        return textBecause(Doubt::DottedCodes, tally);
    if (listsChoices(column, conventions))
        return textBecause(Doubt::Choices, tally);
    // 0.12 beside 12% is either of two numbers.
    if (tally.mixedUnits || (tally.unit == "%" && tally.nonZeroWithUnit < tally.nonZero))
        return textBecause(Doubt::MixedUnits, tally);
    if (seen.debits > 0 && seen.credits > 0 && seen.debits + seen.credits < tally.nonZero)
        return textBecause(Doubt::MixedSigns, tally);
    if (tally.compactDates == tally.numbers && namesDate(column.name))
        return dateWith(DateOrder::Unknown, column);
    const DecimalMark mark = markOf(column, conventions);
    if (mark == DecimalMark::Unknown && tally.eitherWithComma + tally.eitherWithPoint > 0)
        return textBecause(Doubt::DecimalMark, tally);
    if (!fewMisfits(tally.numbers - (mark == DecimalMark::Comma ? tally.pointOnly : tally.commaOnly), tally))
        return textBecause(Doubt::MixedMarks, tally);
    return numberWith(mark, column);
}

} // namespace rowan
