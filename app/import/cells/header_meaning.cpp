#include "import/cells/header_meaning.h"

#include "base/format.h"
#include "base/vocabulary.h"
#include "import/cells/number.h"

#include <QRegularExpression>

namespace rowan {

namespace {
const Vocabulary &moneyWords()
{
    static const Vocabulary words(
        u"amount amt price prices cost costs revenue revenues sales profit income salary salaries wage wages pay fee fees fare tip tax vat balance "
        "budget spend spending spent expense expenses charge charges payment payments debit debits credit withdrawal withdrawals deposit deposits "
        "refund rent turnover cogs subtotal commission premium earnings funding mrr arr freight *betrag *preis *kosten *umsatz gewinn *gehalt saldo "
        "einnahmen ausgaben valor preço custo receita lucro salário faturamento despesa precio importe prix montant 金额 价格 单价 收入 成本 利润 销售额 工资 费用");
    return words;
}

const Vocabulary &countWords()
{
    static const Vocabulary words(
        u"count counts qty quantity units number num n clicks views impressions sessions visits visitors users orders followers likes subscribers "
        "downloads installs reviews votes population headcount tickets items cases seats *anzahl *menge stück einwohner quantidade qtd unidades população cantidad 数量 人数 次数 人口 销量");
    return words;
}

std::optional<double> scaleNamed(const QString &word, bool besideMoney)
{
    static const Vocabulary thousands(u"thousand thousands tsd tausend mil milhares miles milliers 千");
    static const Vocabulary millions(u"million millions mn mio millionen milhões millones 百万");
    static const Vocabulary billions(u"billion billions bn mrd milliarden bilhões");
    static const QRegularExpression zeros(u"^(?:['’]|1[.,]?)?000(?:['’]?s)?$"_s);
    const QString lower = word.toLower().remove(u'.');
    if (thousands.has(lower) || word.contains(zeros) || (besideMoney && lower == u"k"))
        return 1e3;
    if (millions.has(lower) || (besideMoney && (lower == u"m" || lower == u"mm")))
        return 1e6;
    return billions.has(lower) || (besideMoney && lower == u"b") ? std::optional(1e9) : std::nullopt;
}

QString unitNamed(const QString &word)
{
    static const QHash<QString, QString> spelt{
        {u"dollars"_s, u"$"_s}, {u"euro"_s, u"€"_s},    {u"euros"_s, u"€"_s},     {u"reais"_s, u"R$"_s},
        {u"percent"_s, u"%"_s}, {u"prozent"_s, u"%"_s}, {u"degc"_s, u"°C"_s},     {u"degf"_s, u"°F"_s},
        {u"qkm"_s, u"km²"_s},   {u"days"_s, u"days"_s}, {u"hours"_s, u"hours"_s}, {u"usd"_s, u"USD"_s},
        {u"eur"_s, u"EUR"_s},   {u"gbp"_s, u"GBP"_s},   {u"chf"_s, u"CHF"_s},     {u"brl"_s, u"BRL"_s}};
    return isUnit(word.toStdString(), false) ? word : spelt.value(word.toLower());
}

/// What a name says in its brackets or at its end: "Revenue ($000)", "Umsatz in EUR", "price_usd".
std::optional<Meaning> unitInName(const QString &name)
{
    static const QRegularExpression bracketed(uR"([(\[（]([^()\[\]]+)[)\]）])"_s);
    static const QRegularExpression ending(
        uR"((?:\bin|\bem|,) (.+)$|[ _]((?:[$£€%]|(?i:usd|eur|gbp|chf|brl)\b).*)$)"_s);
    if (std::ranges::all_of(name, [](QChar letter) { return letter.isLetter(); }))
        return std::nullopt;
    for (const QRegularExpression *pattern : {&bracketed, &ending}) {
        for (const QRegularExpressionMatch &match : pattern->globalMatch(name)) {
            if (auto meaning = meaningOfUnitText(match.captured(match.lastCapturedIndex())))
                return meaning;
        }
    }
    return std::nullopt;
}
} // namespace

std::optional<Meaning> meaningOfUnitText(const QString &text)
{
    static const Vocabulary fillers(
        u"in of em de en us current constant all amounts figures values are angaben valores");
    static const QRegularExpression word(uR"([A-Z]{0,2}[$£€¥%]|[^\s$£€¥%()\[\]]+)"_s);
    constexpr qsizetype longest = 50;
    QStringList others;
    Meaning meaning;
    for (const QRegularExpressionMatch &match : word.globalMatch(text.size() > longest ? QString() : text)) {
        if (const QString unit = unitNamed(match.captured()); !unit.isEmpty() && meaning.unit.isEmpty())
            meaning = Meaning::ofUnit(unit);
        else if (!fillers.has(match.captured().toLower()))
            others << match.captured();
    }
    const auto scale =
        others.size() == 1 ? scaleNamed(others[0], meaning.kind == Meaning::Kind::Money) : std::nullopt;
    meaning.scale = meaning.kind == Meaning::Kind::Percent ? 1 : scale.value_or(1);
    return (others.isEmpty() && !meaning.unit.isEmpty()) || scale ? std::optional(meaning) : std::nullopt;
}

bool namesAmount(const QString &name)
{
    const QStringList words = wordsOfName(name);
    return moneyWords().foundIn(words) || countWords().foundIn(words);
}

bool namesRate(const QString &name)
{
    static const Vocabulary rates(
        u"rate rates ratio share percent percentage pct avg average mean median per index score rating growth "
        "*quote *anteil durchschnitt je pro taxa média por 率 平均");
    return name.contains(u'%') || rates.foundIn(name);
}

Meaning meaningOfHeader(const QString &name, const QString &unit)
{
    using Kind = Meaning::Kind;
    static const Vocabulary levels(
        u"price prices *preis preço precio prix balance saldo unit age alter idade temperature temp tmax tmin latitude longitude lat lon lng "
        "rank height month day hour week quarter mm 单价 价格 年龄");
    static const Vocabulary years(u"year yr yyyy jahr ano año année 年份");
    static const Vocabulary otherMeasures(
        u"rank days months years hours weeks volume type code class tier level band");
    const QStringList words = wordsOfName(name);
    const std::optional<Meaning> named = unitInName(name);
    Meaning meaning =
        unit.isEmpty() ? named.value_or(Meaning()) : meaningOfUnitText(unit).value_or(Meaning::ofUnit(unit));
    // The cells say "$", and the name that they are thousands.
    if (named && meaning.scale == 1 && meaning.kind != Kind::Percent)
        meaning.scale = named->scale;
    const bool rate = namesRate(name);
    if (meaning.kind == Kind::Plain && meaning.unit.isEmpty()) {
        if (isIdentifierName(name))
            meaning.kind = Kind::Identifier;
        else if (!words.isEmpty() && years.has(words.last()) && !rate && !namesAmount(name))
            meaning.kind = Kind::Moment;
        else if (countWords().foundIn(words) && !rate)
            meaning.kind = Kind::Count;
        else if (moneyWords().foundIn(words) && !otherMeasures.foundIn(words) && !rate)
            meaning.kind = Kind::Money;
    }
    meaning.addsUp =
        (meaning.kind == Kind::Money || meaning.kind == Kind::Count || meaning.kind == Kind::Plain) &&
        !rate && !levels.foundIn(words) && !meaning.unit.startsWith(u'°');
    return meaning;
}

Meaning meaningOfColumn(const Column &column, const QString &unit, std::optional<double> largest,
                        const TableChoices &choices)
{
    using Kind = Meaning::Kind;
    Meaning meaning;
    if (column.isNumber())
        meaning = meaningOfHeader(column.name, unit);
    else if (column.type != ColumnType::Text)
        meaning.kind = column.type == ColumnType::Boolean ? Kind::Flag : Kind::Moment;
    else if (isIdentifierName(column.name))
        meaning.kind = Kind::Identifier;
    // Under "Margin %", 0.15 may be 15%. And "year" may count them.
    const bool mayBeFraction = meaning.kind == Kind::Percent && unit.isEmpty() && largest.value_or(0) <= 1;
    const bool noYear =
        meaning.kind == Kind::Moment && column.isNumber() && (largest.value_or(0) < 1000 || largest > 2999);
    if (mayBeFraction || noYear)
        meaning = {};
    if (const auto chosen = choices.meanings.find(column.name.toStdString());
        chosen != choices.meanings.end()) {
        const Meaning found = std::exchange(meaning, chosen->second);
        if (found.kind == meaning.kind && meaning.unit.isEmpty())
            meaning.unit = found.unit;
    }
    meaning.places =
        column.type == ColumnType::Integer ? 0 : (column.exactPlaces > 0 ? column.exactPlaces : -1);
    return meaning;
}

} // namespace rowan
