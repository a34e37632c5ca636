#include "chat/suggestions/starters.h"

#include "base/format.h"
#include "chart/fit.h"
#include "sql/quoting.h"

#include <QRegularExpression>

namespace rowan {

namespace {
constexpr qint64 sampleCells = 30'000;
constexpr double idealGroups = 5;
/// A later column must score this much better, so that the first of two alike is kept.
constexpr double clearLead = 0.04;
constexpr qsizetype mostColumnsCounted = 200;

struct Candidates
{
    QString category;
    /// A column that names each row, as in a table of countries.
    QString label;
    QString date;
    /// A column worth summing, and one worth a histogram.
    QString amount;
    QString measure;
    QString longitude;
    QString latitude;
};

Candidates candidatesIn(const Frame &rows)
{
    static const QRegularExpression amounts(
        u"revenue|sales|amount|total|profit|spend|cost|income|umsatz|betrag|receita|valor|units|quantity|qty|count\\b"_s,
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression rates(u"rate|avg|mean|ratio|per[_ ]|unit[_ ]?(cost|price)|discount|%"_s,
                                          QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression word(u"^\\p{L}{2}"_s);
    Candidates found;
    if (const auto map = completeChart({.type = ChartType::Map, .x = u"?"_s}, rows);
        map && suggestChart(rows, rows.rows.size()).value_or(ChartSpec()).type == ChartType::Map) {
        found.longitude = map->x;
        found.latitude = map->y.value(0);
    }
    double bestCategory = 0;
    for (int index = 0; index < rows.columns.size(); ++index) {
        const Column &column = rows.columns[index];
        QSet<QString> values;
        for (const QVariantList &row : rows.rows) {
            if (!row[index].isNull())
                values.insert(row[index].toString());
        }
        const bool quantity = column.isNumber() && styleOf(rows, index).grouped &&
                              column.name != found.longitude && column.name != found.latitude;
        // A handful of groups makes the clearest chart.
        const double score = 1 / (1 + std::abs(std::log(double(values.size()) / idealGroups)));
        // A category's values recur.
        if (column.type == ColumnType::Text && values.size() >= 2 &&
            values.size() * 4 <= rows.rows.size() * 3 && score > bestCategory + clearLead) {
            bestCategory = score;
            found.category = column.name;
        }
        // A label differs in nearly every row, and reads as a word rather than a code.
        if (column.type == ColumnType::Text && found.label.isEmpty() && !isIdentifierName(column.name) &&
            values.size() > 2 && values.size() * 10 >= rows.rows.size() * 9 &&
            rows.at(rows.rows.size() / 2, index).toString().contains(word))
            found.label = column.name;
        if (column.isDate() && found.date.isEmpty() && values.size() > 1)
            found.date = column.name;
        // Rates do not add up. A unit or a fraction suggests money, which is preferred to a count.
        if (quantity && column.name.contains(amounts) && !column.name.contains(rates) &&
            (found.amount.isEmpty() || !column.meaning.unit.isEmpty() || column.type == ColumnType::Decimal))
            found.amount = column.name;
        // Fewer values make no histogram.
        if (quantity && values.size() > 5 && found.measure.isEmpty())
            found.measure = column.name;
    }
    if (!found.amount.isEmpty())
        found.measure = found.amount;
    return found;
}

Starter starter(const QString &question, const QString &code, const QString &text, const ChartSpec &chart)
{
    return {question, {.parts = {{Language::Sql, code, text, {chart}}}}};
}

/// A column's name inside a sentence, where braces and Markdown must not take hold.
QString spoken(const QString &name)
{
    static const QRegularExpression markup(u"[{}*`<>\\[\\]_]+"_s);
    return QString(name).replace(markup, u" "_s).simplified();
}

QString slot(const QString &name, const QString &index = {})
{
    return u'{' + quoteName(name) + index + u'}';
}

Starter missingValues(const Table &table)
{
    QStringList counts;
    QStringList assumptions;
    for (const Column &column : table.columns.mid(0, mostColumnsCounted)) {
        // Databases export a blank as this word, which stays text among texts.
        const bool text = column.type == ColumnType::Text;
        counts << (text ? u"    count(*) - count(nullif(%1, 'NULL')) AS %1"_s
                        : u"    count(*) - count(%1) AS %1"_s)
                      .arg(readableName(column.name));
        if (text)
            assumptions = {Tr::tr("A cell that says NULL counts as missing.")};
    }
    const QString code =
        u"SELECT \"column\", missing\nFROM (\n  SELECT\n%1\n  FROM %2\n) UNPIVOT (missing FOR \"column\" IN (*))\nORDER BY missing DESC, \"column\""_s
            .arg(counts.join(u",\n"), table.name);
    const QString question =
        table.columns.size() > mostColumnsCounted
            ? Tr::tr("Which of the first %1 columns have missing values?").arg(mostColumnsCounted)
            : Tr::tr("Which columns have missing values?");
    Starter missing =
        starter(question, code,
                Tr::tr("Missing cells in each column are listed below. The highest count is %1.")
                    .arg(slot(u"missing"_s)),
                {.x = u"column"_s,
                 .y = {u"missing"_s},
                 .title = Tr::tr("Missing values by column"),
                 .yTitle = Tr::tr("Missing")});
    missing.step.assumptions = assumptions;
    return missing;
}
} // namespace

Result<QList<Starter>> startersFor(const Table &table, const Cancel &cancel)
{
    const Candidates found = candidatesIn(
        TRY(readRows(table, 0, std::max<qint64>(20, sampleCells / table.columns.size()), cancel)));
    const bool sums = !found.amount.isEmpty();
    const QString valueName = sums ? found.amount : u"row_total"_s;
    const QString value = (sums ? u"sum(%1)"_s.arg(readableName(found.amount)) : u"count(*)"_s) + u" AS "_s +
                          readableName(valueName);
    const QString what = sums ? spoken(found.amount) : Tr::tr("rows");
    const QString yTitle = sums ? QString() : Tr::tr("Rows");
    QList<Starter> starters;
    if (!found.category.isEmpty()) {
        starters << starter(Tr::tr("Which %1 has the most %2?").arg(spoken(found.category), what),
                            u"SELECT %1, %2\nFROM %3\nGROUP BY 1\nORDER BY 2 DESC, 1"_s.arg(
                                readableName(found.category), value, table.name),
                            Tr::tr("%1 has the most %2, with %3, ahead of %4 with %5.")
                                .arg(slot(found.category), what, slot(valueName),
                                     slot(found.category, u"[1]"_s), slot(valueName, u"[1]"_s)),
                            {.x = found.category, .y = {valueName}, .yTitle = yTitle});
    }
    if (!found.date.isEmpty()) {
        starters << starter(
            Tr::tr("What is the trend of %1 by month?").arg(what),
            u"SELECT CAST(date_trunc('month', %1) AS DATE) AS month, %2\nFROM %3\nWHERE %1 IS NOT NULL\nGROUP BY 1\nORDER BY 1"_s
                .arg(readableName(found.date), value, table.name),
            Tr::tr("Monthly %1 went from %2 in {month} to %3 in {month[-1]}.")
                .arg(what, slot(valueName), slot(valueName, u"[-1]"_s)),
            {.type = ChartType::Line,
             .x = u"month"_s,
             .y = {valueName},
             .title = Tr::tr("%1 by month").arg(sums ? humanized(found.amount) : yTitle),
             .yTitle = yTitle});
    }
    // The rest would fetch every row, or need DuckDB's dialect.
    if (table.isSample())
        return starters;
    if (found.category.isEmpty() && !found.label.isEmpty() && !found.measure.isEmpty()) {
        starters << starter(
            Tr::tr("Where is %1 highest?").arg(spoken(found.measure)),
            u"SELECT %1, %2\nFROM %3\nWHERE %2 IS NOT NULL\nORDER BY 2 DESC, 1\nLIMIT 10"_s.arg(
                readableName(found.label), readableName(found.measure), table.name),
            Tr::tr("%1 is highest, at %2.").arg(slot(found.label), slot(found.measure)),
            {.x = found.label, .y = {found.measure}});
    }
    if (!found.measure.isEmpty()) {
        starters << starter(
            Tr::tr("What is the distribution of %1?").arg(spoken(found.measure)),
            u"SELECT %1\nFROM %2\nWHERE %1 IS NOT NULL\nORDER BY 1"_s.arg(readableName(found.measure),
                                                                          table.name),
            Tr::tr("The {row_count} values of %1 run from %2 to %3.")
                .arg(spoken(found.measure), slot(found.measure), slot(found.measure, u"[-1]"_s)),
            {.type = ChartType::Histogram, .x = found.measure});
    }
    if (!found.longitude.isEmpty()) {
        starters << starter(Tr::tr("Where are the rows on a map?"),
                            u"SELECT %1, %2\nFROM %3\nWHERE %1 IS NOT NULL AND %2 IS NOT NULL"_s.arg(
                                readableName(found.longitude), readableName(found.latitude), table.name),
                            Tr::tr("The map shows {row_count} rows."),
                            {.type = ChartType::Map, .x = found.longitude, .y = {found.latitude}});
    }
    return starters << missingValues(table);
}

} // namespace rowan
