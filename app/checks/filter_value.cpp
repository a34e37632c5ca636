#include "checks/check.h"
#include "sql/quoting.h"
#include "sql/tokens.h"

namespace rowan::checks {

namespace {
using namespace sql;

struct Filter
{
    /// A text column, or lower() and the like of one.
    const Json *subject;
    QString value;
    bool excludes = false;
    /// The LIKE operator, if it is one.
    QString pattern;
};

QList<Filter> filtersIn(const Json &node)
{
    QList<Filter> filters;
    for (const Json *test : find(node, [](const Json &) { return true; })) {
        const QString type = textAt(*test, "type");
        const QString name = functionName(*test);
        if (type == u"COMPARE_EQUAL" || type == u"COMPARE_NOTEQUAL") {
            for (const auto &[one, other] : {std::pair{"left", "right"}, {"right", "left"}}) {
                if (const auto value = textConstant(member(*test, other)))
                    filters.append({&member(*test, one), *value, type == u"COMPARE_NOTEQUAL"});
            }
        } else if (type == u"COMPARE_IN" || type == u"COMPARE_NOT_IN" || name == u"~~" || name == u"~~*") {
            for (const Json &item : member(*test, "children")) {
                if (const auto value = textConstant(item))
                    filters.append({&argument(*test, 0), *value, type == u"COMPARE_NOT_IN", name});
            }
        }
    }
    return filters;
}

/// The reference inside lower(), upper() and trim().
const Json &bareColumn(const Json &expression)
{
    const QString name = functionName(expression);
    return name == u"lower" || name == u"upper" || name == u"trim" ? bareColumn(argument(expression, 0))
                                                                   : expression;
}

QString folded(const QString &text)
{
    return uR"(strip_accents(lower(trim(regexp_replace(%1, '[\s\x{a0}]+', ' ', 'g')))))"_s.arg(text);
}

/// The code with `value` replaced by the column's own spellings. Empty where the literal serves another
/// purpose too.
QString respelled(const QString &code, const QString &value, const QStringList &spellings, qsizetype uses)
{
    QStringList quoted;
    for (const QString &spelling : spellings)
        quoted << quoteText(spelling);
    const QList<SqlToken> tokens = sqlTokensWithoutComments(code);
    QString mended = code;
    for (qsizetype index = tokens.size() - 1; index >= 2; --index) {
        const SqlToken &token = tokens[index];
        const SqlToken &before = tokens[index - 1];
        if (token.kind != SqlToken::Kind::Text || token.value != value ||
            !(before.is(u"=") || before.is(u">") || before.is(u"(") || before.is(u",")))
            continue;
        --uses;
        if (quoted.size() == 1 || before.is(u"(") || before.is(u",")) {
            mended.replace(token.start, token.length, quoted.join(u", "));
            continue;
        }
        const bool negated = tokens[index - 2].is(u"!") || tokens[index - 2].is(u"<");
        const qsizetype start = tokens[index - (negated ? 2 : 1)].start;
        mended.replace(start, token.start + token.length - start,
                       (negated ? u" NOT IN (%1)"_s : u" IN (%1)"_s).arg(quoted.join(u", ")));
    }
    return uses == 0 ? mended : QString();
}

Result<std::optional<Finding>> examinePattern(const Subject &subject, const Filter &filter,
                                              const QString &column, const QString &values)
{
    const Json counts = TRY(
        subject.prober.row(u"SELECT count(*) FILTER (v %1 %2), count(*) FILTER (v ILIKE %2) FROM %3"_s.arg(
            filter.pattern, quoteText(filter.value), values)));
    if (numberAt(counts, 0) > 0)
        return std::nullopt;
    return Finding{.message = Tr::tr("Nothing in “%1” matches “%2”.").arg(column, filter.value),
                   .objection = u"No value of \"%1\" matches that pattern.%2"_s.arg(
                       column, numberAt(counts, 1) > 0 ? u" Use ILIKE."_s : QString())};
}

Result<std::optional<Finding>> examineFilter(const Subject &subject, const Filter &filter,
                                             const TableColumn &column, const QStringList &listedValues)
{
    const QString name = column.column().name;
    Json unqualified = *filter.subject;
    for (const Json *reference : find(unqualified, isColumn))
        (*const_cast<Json *>(reference))["column_names"] = QStringList{name};
    const QString values = u"(SELECT %1 AS v, count(*) AS n FROM %2 GROUP BY 1)"_s.arg(
        TRY(subject.prober.text(unqualified)), quoteName(column.table->name));
    if (!filter.pattern.isEmpty())
        return examinePattern(subject, filter, name, values);

    const QString wanted = quoteText(filter.value);
    // Mentioning n keeps the test after the grouping, where it runs once for each value rather than each row.
    const Json matches =
        TRY(subject.prober.rows(u"FROM %1 WHERE n < 0 OR %2 = %3 ORDER BY n DESC, v LIMIT 20"_s.arg(
            values, folded(u"v"_s), folded(wanted))));
    QStringList spellings;
    for (const Json &row : matches)
        spellings << textOf(element(row, 0));
    const QString listed = u'“' + spellings.join(u"”, “") + u'”';
    const bool covered =
        spellings.contains(filter.value) && std::ranges::all_of(spellings, [&](const QString &spelling) {
            return listedValues.contains(spelling);
        });
    if (covered || (spellings.isEmpty() && (filter.excludes || filter.value.trimmed().isEmpty())))
        return std::nullopt;
    if (spellings.contains(filter.value)) {
        return Finding{
            .message = Tr::tr("The filter on “%1” takes only one of the spellings %2.").arg(name, listed),
            .objection =
                u"\"%1\" holds that value in other spellings of case, spacing or accents too. Compare strip_accents(lower(trim(…)))."_s
                    .arg(name)};
    }
    if (!spellings.isEmpty()) {
        const QString mended =
            respelled(subject.part.code, filter.value, spellings, listedValues.count(filter.value));
        return Finding{
            .message = Tr::tr("“%1” is spelt %2 in “%3”.").arg(filter.value, listed, name),
            .objection =
                u"\"%1\" spells that value with other case, spacing or accents. Compare strip_accents(lower(trim(…)))."_s
                    .arg(name),
            .mendedCode = mended};
    }
    // Only a value as close as a misspelling is worth naming.
    const Json nearest = TRY(subject.prober.row(
        u"FROM %1 WHERE n < 0 OR jaro_winkler_similarity(lower(v), lower(%2)) > 0.85 ORDER BY jaro_winkler_similarity(lower(v), lower(%2)) DESC LIMIT 1"_s
            .arg(values, wanted)));
    QString message = Tr::tr("“%1” occurs nowhere in “%2”.").arg(filter.value, name);
    if (!nearest.is_null())
        message += u' ' + Tr::tr("The nearest value is “%1”.").arg(textOf(element(nearest, 0)));
    return Finding{
        .message = message,
        .objection =
            u"A value that the filter compares \"%1\" with occurs nowhere in that column."_s.arg(name)};
}
} // namespace

Result<Findings> filterValue(const Subject &subject)
{
    constexpr qsizetype mostProbes = 24;
    QList<std::pair<Filter, TableColumn>> filters;
    for (const Scope &scope : subject.top.selects()) {
        for (const Filter &filter : filtersIn(scope.node())) {
            if (const TableColumn column = scope.resolve(bareColumn(*filter.subject));
                column && column.column().type == ColumnType::Text)
                filters.append({filter, column});
        }
    }
    Findings findings;
    for (const auto &[filter, column] : filters.mid(0, mostProbes)) {
        QList<Finding> &found = applied(findings);
        QStringList listedValues;
        for (const auto &[other, otherColumn] : std::as_const(filters)) {
            if (otherColumn == column)
                listedValues << other.value;
        }
        if (const auto finding = TRY(examineFilter(subject, filter, column, listedValues)))
            found.append(*finding);
    }
    return findings;
}

} // namespace rowan::checks
