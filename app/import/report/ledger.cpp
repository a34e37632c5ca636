#include "import/report/ledger.h"

#include "base/format.h"
#include "import/cells/header_meaning.h"

namespace rowan {

namespace {
/// More would only repeat the evidence.
constexpr size_t mostFigureColumns = 32;
constexpr size_t mostKeys = 10;
constexpr size_t keysThatLabel = 5;
constexpr size_t linesToJudgeBy = 300;

/// What the first cells of a column are.
struct Sample
{
    size_t words = 0;
    size_t numbers = 0;
    size_t dates = 0;
    size_t years = 0;
    size_t codes = 0;
    size_t percents = 0;
    size_t countingOn = 0;
    size_t summaryWords = 0;
    int pointLead = 0;
    size_t withPoint = 0;
    size_t withComma = 0;
    size_t bare = 0;
    double previous = 0;
    /// No word came before the first number or date.
    bool opensWithValue = false;

    void add(const Cell &cell)
    {
        opensWithValue = opensWithValue || (words == 0 && cell.isValue());
        words +=
            cell.kind != CellKind::Number && cell.kind != CellKind::Blank && cell.kind != CellKind::Missing;
        dates += cell.kind == CellKind::Date;
        if (cell.kind == CellKind::Word && numbers > 0 && summaryWords == 0)
            summaryWords += readRowLabel(cell.text).isStatistic() ||
                            readRowLabel(cell.text).kind == RowLabel::Kind::Total;
        if (cell.kind != CellKind::Number)
            return;
        const Number::Value &point = cell.number.point;
        const Number::Value &comma = cell.number.comma;
        const bool plain = point.whole && comma.whole;
        ++numbers;
        years += plain && point.integer >= 1800 && point.integer <= 2100;
        codes += cell.number.codeLike;
        percents += cell.number.unit == "%";
        countingOn += plain && point.real == previous + 1;
        previous = point.real;
        pointLead += int(point.valid) - int(comma.valid);
        withPoint += point.valid && comma.whole && !point.whole;
        withComma += comma.valid && point.whole && !comma.whole;
        bare += plain && point.integer != 0;
    }
};

/// Durations add up too, as seconds.
double valueOf(const Cell &cell, bool comma)
{
    if (cell.kind == CellKind::Time)
        return double(cell.moment.microseconds) / 1e6;
    const Number::Value &value = comma ? cell.number.comma : cell.number.point;
    return cell.kind == CellKind::Number && value.valid ? value.real : NAN;
}
} // namespace

Ledger::Ledger(std::span<const Row *const> rows, const QStringList &names, bool thousands)
{
    lines.reserve(rows.size());
    for (const Row *row : rows) {
        const bool afterGap = !lines.empty() && row->line > lines.back().row->line + 1;
        lines.push_back({.row = row, .afterGap = afterGap});
    }
    std::vector<std::vector<double>> values;
    for (qsizetype column = 0; column < names.size() && figures.size() < mostFigureColumns; ++column)
        addColumn(size_t(column), names, thousands, values);
    m_values.reserve(size() * figures.size());
    m_keys.reserve(size() * keys.size());
    for (size_t line = 0; line < size(); ++line) {
        for (const std::vector<double> &column : values)
            m_values.push_back(column[line]);
        for (const Key &key : keys)
            m_keys.push_back(trimmed(lines[line].row->cell(key.column)));
    }
    readLabels();
    labelBy(leadingKeys);
    for (size_t index = 0; index < keys.size(); ++index) {
        const auto isBlank = [&](size_t line) { return key(line, index).empty(); };
        if (size_t(std::ranges::count_if(std::views::iota(size_t(0), size()), isBlank)) * 3 > size())
            continue;
        for (size_t line = 0; line < size(); ++line)
            lines[line].lacksKey = lines[line].lacksKey || isBlank(line);
    }
}

void Ledger::addColumn(size_t column, const QStringList &names, bool thousands,
                       std::vector<std::vector<double>> &values)
{
    const QString &name = names[qsizetype(column)];
    const bool isLast = qsizetype(column) + 1 == names.size();
    // "No." before "%" is a count.
    const bool identifies =
        isIdentifierName(name) && (isLast || !names[qsizetype(column) + 1].endsWith(u'%'));
    Sample seen;
    size_t times = 0;
    for (size_t line = 0; line < size() && (line < linesToJudgeBy || seen.words + seen.numbers == 0);
         ++line) {
        const Cell cell = lines[line].row->read(column);
        seen.add(cell);
        times += cell.kind == CellKind::Time;
    }
    if (seen.words + seen.numbers == 0)
        return;
    const bool numeric = seen.numbers > seen.words;
    const bool leads = figures.empty() && !isLast;
    // Where a year is written once, the words below the table may outnumber them.
    const bool years = (numeric || (seen.opensWithValue && seen.numbers > 0)) && leads &&
                       seen.years == seen.numbers && !namesAmount(name);
    // Numbers that count the rows, or that "Mean" stands among, are labels.
    const bool ranks = leads && (seen.summaryWords > 0 ||
                                 (keys.empty() && seen.numbers >= 3 && seen.countingOn == seen.numbers));
    const bool durations = times * 2 > seen.words + seen.numbers && !keys.empty();
    if (!durations && (!numeric || years || ranks || seen.codes > 0 || identifies)) {
        const bool dates = seen.dates * 2 > seen.words + seen.numbers;
        if (keys.size() < mostKeys)
            keys.push_back({column, years || dates, dates, numeric && !years});
        leadingKeys = figures.empty() ? keys.size() : leadingKeys;
        return;
    }
    const bool open = seen.pointLead == 0 && seen.withPoint + seen.withComma > 0;
    const bool comma = open ? (seen.withPoint > seen.withComma) == thousands : seen.pointLead < 0;
    const bool percents = seen.percents * 2 > seen.numbers;
    Figures &added = figures.emplace_back(column, 1, percents || namesRate(name));
    if (open && seen.bare > 0)
        added.openMark = comma ? DecimalMark::Comma : DecimalMark::Point;
    int places = 0;
    std::vector<double> &own = values.emplace_back();
    own.reserve(size());
    for (Line &line : lines) {
        const Cell cell = line.row->read(column);
        const double value = own.emplace_back(valueOf(cell, comma));
        line.hasFigures = line.hasFigures || !std::isnan(value);
        line.strayPercent =
            line.strayPercent || (!percents && cell.kind == CellKind::Number && cell.number.unit == "%");
        added.anyNegative = added.anyNegative || value < 0;
        places = std::max<int>(
            places, std::isnan(value) ? 0 : (comma ? cell.number.comma : cell.number.point).places);
    }
    added.step = std::pow(10, -std::min(places, 6));
}

void Ledger::readLabels()
{
    for (size_t index = 0; index < std::min(keys.size(), keysThatLabel); ++index) {
        // Most labels come again, so each is read once.
        std::unordered_map<std::string_view, RowLabel> known;
        for (size_t at = 0; at < size(); ++at) {
            Line &line = lines[at];
            const std::string_view text = key(at, index);
            const bool holdsValues = keys[index].holdsPeriods || keys[index].holdsNumbers;
            if (text.empty() || (holdsValues && isDigit(text[0]) && isDigit(text.back())))
                continue;
            const auto [entry, isNew] = known.try_emplace(text);
            if (isNew)
                entry->second = readRowLabel(text);
            const RowLabel &said = entry->second;
            const bool forPeriod = keys[index].holdsPeriods && Cell(text).kind == CellKind::Word;
            line.wordForPeriod = line.wordForPeriod || forPeriod;
            // A description further right may say anything.
            const bool counts =
                index < std::max<size_t>(leadingKeys, 1) || said.strength >= RowLabel::Strength::Strong;
            if (counts && said.kind != RowLabel::Kind::None &&
                (line.said.kind == RowLabel::Kind::None || line.said.kind == RowLabel::Kind::Period ||
                 said.strength > line.said.strength || (forPeriod && said.kind == RowLabel::Kind::Change))) {
                line.said = said;
                line.saidAt = index;
            }
        }
    }
}

void Ledger::labelBy(size_t count)
{
    constexpr int depthOfALevel = 100;
    count = std::min(std::max<size_t>(count, 1), keys.size());
    for (size_t at = 0; at < size(); ++at) {
        Line &line = lines[at];
        size_t index = count;
        while (index > 0 && key(at, index - 1).empty())
            --index;
        line.label = index > 0 ? key(at, index - 1) : std::string_view();
        const bool filledIn = index > 0 && at > 0 && trimmed(line.row->cell(keys[index - 1].column)).empty();
        line.depth =
            int(index) * depthOfAColumn + line.row->style.outline * depthOfALevel +
            (index > 0 ? std::min(line.row->indentOf(keys[index - 1].column), depthOfALevel - 1) : 0);
        if (filledIn)
            line.depth = lines[at - 1].depth;
    }
}

bool Ledger::hasKey(size_t line, std::string_view text) const
{
    return std::ranges::any_of(std::span(m_keys).subspan(line * keys.size(), keys.size()),
                               [text](std::string_view own) { return sameLabel(own, text); });
}

} // namespace rowan
