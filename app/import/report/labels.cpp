#include "import/report/labels.h"

#include "import/cells/words.h"

#include <ranges>
#include <unordered_map>

namespace rowan {

namespace {
using std::string_view;
using Kind = RowLabel::Kind;
using Strength = RowLabel::Strength;

bool isTotalWord(string_view word)
{
    static const WordSet words(
        "total totals totais totales sum summe gesamt insgesamt zusammen totale totaal totalt soma suma somme razem "
        "Итого ИТОГО Всего 合計 合计 합계 汇总 集計");
    return words.contains(word);
}

bool isSureTotal(string_view phrase)
{
    static const WordSet phrases(
        "grand total|grand totals|subtotal|subtotals|sub-total|sub total|overall total|report total|gesamtsumme|gesamtergebnis|"
        "zwischensumme|endsumme|total geral|total general|total général|sous-total|totale complessivo|eindtotaal|总计|総計|小计|小計",
        '|');
    return phrases.contains(phrase);
}

string_view withoutJoiners(string_view text)
{
    while (takePrefix(text, " ") || takePrefix(text, ":") || takePrefix(text, "-") || takePrefix(text, "–") ||
           takeSuffix(text, " ") || takeSuffix(text, "-") || takeSuffix(text, ",") || takeSuffix(text, "–")) {
    }
    return text;
}

/// "Total Income", "Total for Rent", "Total: Search". `lower` is `text` in lower case.
RowLabel openingTotal(string_view text, string_view lower, size_t wordEnd)
{
    static const WordSet joiners("for of für de do da dos das del");
    static const WordSet wholes(
        "income revenue revenues sales cost costs expense expenses assets liabilities equity amount due "
        "operating current other all population value payments receipts spend paid net gross hours units");
    const string_view word = lower.substr(0, wordEnd);
    string_view name = withoutJoiners(text.substr(wordEnd));
    const std::string next = asciiLower(name.substr(0, name.find(' ')));
    const bool joined = joiners.contains(next) && name.size() > next.size();
    const bool punctuated = text.size() - name.size() > wordEnd + 1;
    name = joined ? name.substr(next.size() + 1) : name;
    if (isSureTotal(word) || (word == "total" && (next == "for" || lower[wordEnd] == ':')))
        return {Kind::Total, Strength::Sure, name};
    if (joined || punctuated || wholes.contains(next))
        return {Kind::Total, Strength::Strong, name};
    return {Kind::Total, word == "sum" ? Strength::Weak : Strength::Fair, name};
}

RowLabel totalIn(string_view text, string_view lower)
{
    static const WordSet everything(
        "all|overall|alle|todos|todas|tous|ensemble|both sexes|persons|combined|全部|全体|全国", '|');
    if (isSureTotal(lower) || isTotalWord(lower))
        return {Kind::Total, isTotalWord(lower) ? Strength::Strong : Strength::Sure};
    if (everything.contains(lower) || lower == "übertrag" || lower == "Übertrag" ||
        lower.ends_with("ed forward") || lower.ends_with("ht forward") || lower == "a transportar")
        return {Kind::Total, Strength::Fair};
    // SAP marks each level of total with one more star.
    if (const size_t stars = std::min(lower.find_first_not_of('*'), lower.size());
        stars > 0 && (stars == lower.size() || lower[stars] == ' '))
        return {Kind::Total, Strength::Fair, withoutJoiners(text.substr(stars))};
    if (!lower.contains(' ') && (lower.starts_with("gesamt") || lower.ends_with("summe")))
        return {Kind::Total, lower.contains("schule") ? Strength::Weak : Strength::Strong};
    if (const size_t end = lower.find_first_of(" :"); end != string_view::npos) {
        const string_view first = lower.substr(0, end);
        if (isTotalWord(first) || isSureTotal(first))
            return openingTotal(text, lower, end);
        const size_t start = lower.rfind(' ') + 1;
        string_view last = lower.substr(start);
        if (takePrefix(last, "("))
            takeSuffix(last, ")");
        // German spreadsheets call a subtotal "Nord Ergebnis".
        if (isTotalWord(last) || isSureTotal(last) || last == "ergebnis")
            return {Kind::Total, last == "ergebnis" || last == "sum" ? Strength::Fair : Strength::Strong,
                    withoutJoiners(text.substr(0, start))};
        if (everything.contains(first))
            return {Kind::Total,
                    lower.ends_with('s') && !lower.ends_with("ss") ? Strength::Fair : Strength::Weak};
    }
    constexpr size_t twoCharacters = 6;
    const string_view ending = lower.substr(lower.size() - std::min(lower.size(), twoCharacters));
    if (static_cast<signed char>(ending[0]) < 0 && (isTotalWord(ending) || isSureTotal(ending)))
        return {Kind::Total, Strength::Strong, text.substr(0, text.size() - twoCharacters)};
    return {};
}

Kind kindOfWord(string_view word)
{
    static const auto kinds = [] {
        std::unordered_map<string_view, Kind> all;
        const auto add = [&all](Kind kind, string_view words) {
            for (const auto one : std::views::split(words, ' '))
                all.emplace(one, kind);
        };
        add(Kind::Mean,
            "average averages mean avg avg. durchschnitt mittelwert mittel moyenne média mÉdia media promedio 平均 平均值 均值");
        add(Kind::Median, "median mediana médiane 中位数");
        add(Kind::Most, "max max. maximum highest máximo mÁximo maximo máxima höchstwert 最大 最大值 最高");
        add(Kind::Least, "min min. minimum lowest mínimo mÍnimo minimo mínima tiefstwert 最小 最小值 最低");
        add(Kind::Count, "count anzahl contagem 计数");
        add(Kind::Spread, "stdev stddev std std. sd deviation standardabweichung desvio 标准差");
        add(Kind::Result,
            "net gross profit loss ebit ebitda ebt result surplus deficit contribution earnings operating "
            "gewinn verlust ergebnis rohertrag betriebsergebnis jahresüberschuss saldo lucro resultado líquida líquido 毛利 毛利润 净利润 营业利润 利润总额 利润");
        add(Kind::Change,
            "% percent percentage pct change growth margin yoy veränderung variação marge margem 增长率 同比 环比");
        add(Kind::Window, "latest ytd mtd qtd year-to-date cumulative trailing acumulado kumuliert 累计");
        add(Kind::Part, "darunter thereof dont 其中");
        return all;
    }();
    const auto found = kinds.find(word);
    return found == kinds.end() ? Kind::None : found->second;
}

Kind kindOfPhrase(string_view lower)
{
    for (const string_view opening : {"of which", "o/w ", "dos quais", "das quais", "dar. ", "其中"}) {
        if (lower.starts_with(opening))
            return Kind::Part;
    }
    const Kind first = kindOfWord(lower.substr(0, lower.find_first_of(" :")));
    if (!lower.contains(' '))
        return first;
    const Kind last = kindOfWord(lower.substr(lower.rfind(' ') + 1));
    if (first == Kind::Change || (last == Kind::Change && !lower.ends_with("margin")) ||
        lower.ends_with("(%)"))
        return Kind::Change;
    if (lower.ends_with(" to date") || lower.starts_with("last "))
        return Kind::Window;
    if (lower.contains(" before ") || lower.ends_with(" after tax"))
        return Kind::Result;
    // "Mean Girls", "Max Weber" and "Fjord Media" are no statistics.
    const auto unlessName = [](Kind kind, string_view word) {
        return kind >= Kind::Mean && kind <= Kind::Spread && word.size() <= 5 && word != "avg" &&
                       !word.starts_with("std")
                   ? Kind::None
                   : kind;
    };
    const Kind opening = unlessName(first, lower.substr(0, lower.find(' ')));
    return opening == Kind::None ? unlessName(last, lower.substr(lower.rfind(' ') + 1)) : opening;
}

bool mayBeName(Kind kind, string_view lower)
{
    static const WordSet names("max min count media sd");
    static const WordSet results(
        "profit loss ebit ebitda ebt result surplus deficit income margin revenue sales earnings tax taxes cash assets pay flow "
        "bruto líquido líquida operacional");
    if (kind != Kind::Result && kind != Kind::Change)
        return names.contains(lower);
    if (!lower.contains(' '))
        return lower == "net" || lower == "gross" || lower == "earnings" || lower == "contribution" ||
               lower == "operating" || kind == Kind::Change;
    const string_view first = lower.substr(0, lower.find(' '));
    const bool opensLikeOne = kindOfWord(first) == Kind::Result;
    const string_view last = lower.substr(lower.rfind(' ') + 1);
    return !(opensLikeOne &&
             (results.contains(last) || results.contains(first) || first.size() > 5 || first == "lucro")) &&
           last != "profit";
}

/// A quarter, a half or a year, which among months may be their total.
bool isLongPeriod(string_view lower)
{
    static const WordSet words(
        "year annual fy jahr jahresgesamt ano quarter quartal trimestre halbjahr semestre 全年 q1 q2 q3 q4 h1 h2");
    const bool isYear = lower.size() == 4 && (lower.starts_with("19") || lower.starts_with("20")) &&
                        std::ranges::all_of(lower, isDigit);
    return isYear || (lower.size() <= 16 && (words.contains(lower.substr(0, lower.find(' '))) ||
                                             words.contains(lower.substr(lower.rfind(' ') + 1))));
}
} // namespace

string_view bareLabel(string_view text)
{
    text = trimmed(text);
    if (text.size() > 4 && (text.back() == ']' || text.back() == ')') &&
        (text[text.size() - 3] == '[' || text[text.size() - 3] == '(') && text[text.size() - 2] != '%')
        text.remove_suffix(3);
    for (size_t before = 0; before != text.size() && text.find_first_not_of('*') != string_view::npos &&
                            text.size() > 1 && !isLetter(text.back());) {
        before = text.size();
        for (const string_view mark : {":", "*", " ", "†", "‡", "¹", "："})
            takeSuffix(text, mark);
    }
    return text;
}

bool sameLabel(string_view one, string_view other)
{
    one = bareLabel(one);
    other = bareLabel(other);
    return !one.empty() && one.size() == other.size() && asciiLower(one) == asciiLower(other);
}

RowLabel readRowLabel(string_view text)
{
    constexpr size_t longest = 90;
    text = bareLabel(text);
    if (text.empty() || text.size() > longest)
        return {};
    // Chinese spreads a short label out with spaces.
    if (text.size() >= 6 && (text.starts_with("合") || text.starts_with("小") || text.starts_with("总")) &&
        text.ends_with("计") && trimmed(text.substr(3, text.size() - 6)).empty())
        return {Kind::Total, text.starts_with("合") ? Strength::Strong : Strength::Sure};
    const std::string lower = asciiLower(text);
    const Kind kind = kindOfPhrase(lower);
    // "Percentage of total" is not one.
    if (const RowLabel total = totalIn(text, lower); total.kind == Kind::Total && kind != Kind::Change)
        return total;
    return {.kind = kind == Kind::None && isLongPeriod(lower) ? Kind::Period : kind,
            .mayBeName = mayBeName(kind, lower)};
}

} // namespace rowan
