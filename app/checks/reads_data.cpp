#include "checks/check.h"
#include "sql/tokens.h"

#include <QRegularExpression>

namespace rowan::checks {

namespace {
using namespace sql;

/// Where a value comes from: the data, or constants typed into the query.
struct Origin
{
    bool data = false;
    /// Constants that reach the output with no data involved.
    Expressions typed;

    void addAlternative(const Origin &other)
    {
        data = data || other.data;
        typed += other.typed;
    }
};

Origin originOfOutput(const Scope &scope, const QString &name, qsizetype position);

bool readsTable(const Scope &scope)
{
    const auto reads = [&scope](const Scope::Relation &relation) {
        const Json &source = member(*relation.reference, "source");
        return relation.table || (relation.query && readsTable(scope.inner(*relation.query))) ||
               (source.is_object() &&
                readsTable(scope.inner(Json{{"type", "SELECT_NODE"}, {"from_table", source}})));
    };
    const auto isSubquery = [](const Json &expression) { return expression.contains("subquery"); };
    return std::ranges::any_of(scope.relations(), reads) ||
           std::ranges::any_of(scope.branches(), readsTable) ||
           std::ranges::any_of(find(scope.node(), isSubquery), [&scope](const Json *subquery) {
               return readsTable(scope.inner(member(member(*subquery, "subquery"), "node")));
           });
}

Origin originOfColumn(const Scope &scope, const Json &column, const Json &item)
{
    auto relation = scope.relationOf(column);
    if (const Json *aliased = scope.item(columnName(column));
        !relation && aliased && aliased < &item && !isColumn(*aliased))
        return originOfOutput(scope, columnName(column), -1);
    if (!relation && scope.relations().size() == 1)
        relation = scope.relations().first();
    if (!relation || !relation->query)
        return {.data = true};
    return originOfOutput(scope.inner(*relation->query), columnName(column),
                          textsAt(*relation->reference, "column_name_alias").indexOf(columnName(column)));
}

Origin originOf(const Scope &scope, const Json &item)
{
    Origin origin;
    for (const Json *part : find(item, [](const Json &) { return true; })) {
        const QString name = functionName(*part);
        const bool countsRows = name.startsWith(u"count") ||
                                (name == u"sum" && numberConstant(argument(*part, 0)) == 1) ||
                                member(*part, "class") == "WINDOW";
        if (isConstant(*part))
            origin.typed << part;
        else if (isColumn(*part))
            origin.addAlternative(originOfColumn(scope, *part, item));
        else if (part->contains("subquery"))
            origin.addAlternative(
                member(*part, "subquery_type") == "SCALAR"
                    ? originOfOutput(scope.inner(member(member(*part, "subquery"), "node")), {}, 0)
                    : Origin{true});
        else if (countsRows || isStar(*part) || member(*part, "class") == "POSITIONAL_REFERENCE")
            origin.data = origin.data || readsTable(scope);
    }
    // Constants that work on data are its parameters.
    if (origin.data && !isColumn(item))
        origin.typed.clear();
    return origin;
}

Origin originOfOutput(const Scope &scope, const QString &name, qsizetype position)
{
    Origin origin;
    if (!scope.isSelect()) {
        const auto branches = scope.branches();
        if (const Json *item = branches.isEmpty() ? nullptr : branches[0].item(name); item && position < 0)
            position = item - &element(branches[0]["select_list"], 0);
        for (const Scope &branch : branches)
            origin.addAlternative(originOfOutput(branch, name, position));
        return branches.isEmpty() ? Origin{true} : origin;
    }
    if (scope["from_table"].contains("values")) {
        for (const Json &row : member(scope["from_table"], "values"))
            origin.typed += find(position < 0 ? row : element(row, size_t(position)), isConstant);
        return origin;
    }
    const Json &items = scope["select_list"];
    const Json *item = position >= 0 && position < std::ssize(items) && !contains(items, isStar)
                           ? &items[size_t(position)]
                           : scope.item(name);
    const Json passedOn = makeColumn({name});
    return item ? originOf(scope, *item) : originOfColumn(scope, passedOn, element(items, 0));
}

std::optional<QString> faultInSql(const AnswerPart &part, const Tables &tables, const FigureRule &rule)
{
    QString readsNothing = u"The code reads none of the open tables. Compute the answer from them."_s;
    if (part.tree.is_null())
        return tablesReadBy(part.code, Language::Sql, tables).isEmpty() ? std::optional(readsNothing)
                                                                        : std::nullopt;
    const Scope top(part.tree, tables);
    // Questions about the columns themselves are answered by DESCRIBE and its kin.
    static const QRegularExpression catalogue(u"\\b(describe|summarize|information_schema)\\b"_s,
                                              QRegularExpression::CaseInsensitiveOption);
    if (std::ranges::any_of(sqlTokens(part.code), [](const SqlToken &token) {
            return token.kind == SqlToken::Kind::Word && token.value.contains(catalogue);
        }))
        return std::nullopt;
    if (!readsTable(top))
        return readsNothing;
    bool anyData = false;
    for (int column = 0; column < part.result.columns.size(); ++column) {
        const Origin origin = originOfOutput(top, part.result.columns[column].name, column);
        anyData = anyData || origin.data;
        // Only the columns that give the answer count: a constant elsewhere may be a label or a sort key.
        const bool quoted = std::ranges::contains(part.text.values, column, &Slot::column);
        const bool measure =
            part.result.columns[column].isNumber() && column + 1 == part.result.columns.size();
        if (!quoted && !measure)
            continue;
        for (const Json *constant : origin.typed) {
            const auto number = numberConstant(*constant);
            if (number ? *number != 0 && !rule.allows(*number)
                       : !rule.violations(textConstant(*constant).value_or(QString())).isEmpty())
                return u"The code types a figure in as a constant. Compute every figure from the tables."_s;
        }
    }
    return anyData ? std::nullopt
                   : std::optional(u"The code selects only constants. Compute the answer from the tables."_s);
}
} // namespace

namespace {
/// A figure or a verdict that Python puts among its results as a constant. A label may be one.
std::optional<QString> typedResult(const AnswerPart &part, const FigureRule &rule)
{
    static const QRegularExpression verdict(
        u"^(?:yes|no|true|false|(?:not? |non-?|in)?(?:normal|significant|linear|skewed|correlat)\\w*(?: \\w+)?|positive|negative)$"_s,
        QRegularExpression::CaseInsensitiveOption);
    for (const Json &entry : member(part.observed, "typed")) {
        const Json &value = member(entry, "value");
        // The code may have written this itself, so only its own words are quoted back.
        const QString key = textAt(entry, "key");
        // A number that the code also uses is a parameter.
        const bool figure = value.is_number() && !rule.allows(value.get<double>()) &&
                            part.code.count(QString::fromUtf8(toBytes(value))) < 2;
        if (figure || value.is_boolean() || textOf(value).contains(verdict))
            return u"The result's entry %1 is typed in. Compute it from the data, with a condition if it is a verdict."_s
                .arg(part.code.contains(key) ? key : QString());
    }
    return std::nullopt;
}
} // namespace

std::optional<Finding> readsData(const AnswerPart &part, const Tables &tables, const FigureRule &rule)
{
    std::optional<QString> fault;
    if (part.written.language == Language::Sql)
        fault = faultInSql(part, tables, rule);
    else if (!part.readsData)
        fault =
            u"The result does not depend on the open tables. Compute it from them; do not type data in."_s;
    else
        fault = typedResult(part, rule);
    return fault.transform([](const QString &objection) {
        return Finding{Check::readsData,
                       Tr::tr("The model's code did not compute its answer from your data."), objection};
    });
}

} // namespace rowan::checks
