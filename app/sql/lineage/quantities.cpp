#include "sql/lineage/quantities.h"

#include <QRegularExpression>
#include <map>

namespace rowan::sql {

namespace {
struct Output
{
    QString name;
    Quantity quantity;
};

/// The columns of a query, or of something that it reads.
struct Outputs
{
    QList<Output> named;
    /// For columns whose names only the data decide, as after PIVOT. `named` is then not all of them.
    std::optional<Quantity> others;
    /// After PIVOT with several aggregates, by the end of a column's name.
    QList<Output> byEnding;

    std::optional<Quantity> find(const QString &name) const
    {
        const auto found = std::ranges::find_if(named, [&name](const Output &output) {
            return output.name.compare(name, Qt::CaseInsensitive) == 0;
        });
        return found == named.end() ? std::nullopt : std::optional(found->quantity);
    }

    Quantity orOther(const QString &name) const
    {
        const auto ending = std::ranges::find_if(
            byEnding, [&name](const Output &output) { return name.endsWith(u'_' + output.name); });
        return find(name).value_or(ending == byEnding.end() ? others.value_or(Quantity::unknown())
                                                            : ending->quantity);
    }
};

Quantity quantityOfColumn(const Column &column)
{
    Quantity quantity{.meaning = column.meaning, .origin = column.name};
    quantity.meaning.places = column.type == ColumnType::Integer ? 0 : column.meaning.places;
    return quantity;
}

Quantity quantityOfCall(const QString &name, const QList<Quantity> &arguments)
{
    using Kind = Meaning::Kind;
    static const QRegularExpression counts(u"^(count(_star|_?if)?|approx_count_distinct)$"_s);
    static const QRegularExpression sums(u"^(f?sum|sum_?kahan|kahan_sum)$"_s);
    static const QRegularExpression picks(
        u"^(min|max|first|last|any_value|arbitrary|mode|arg_?m(ax|in)\\w*|m(ax|in)_by|lag|lead|(first|last|nth)_value|quantile(_disc)?|nullif)$"_s);
    static const QRegularExpression centres(
        u"^(f?avg|mean|weighted_avg|wavg|median|quantile_cont|approx_quantile|approx_percentile|stddev\\w*|mad|geomean|geometric_mean)$"_s);
    Quantity first = arguments.value(0, Quantity::unknown());
    Meaning &meaning = first.meaning;
    if (name.contains(counts) || (name.contains(sums) && (meaning.kind == Kind::Flag || first.constant)))
        return Quantity::ofCount();
    if (name == u"+" || name == u"-")
        return arguments.size() == 2 ? sumOf(first, arguments[1]) : first;
    if ((name == u"*" || name == u"/" || name == u"//") && arguments.size() == 2)
        return name == u"*" ? productOf(first, arguments[1]) : quotientOf(first, arguments[1]);
    if (name == u"ifnull" || name == u"greatest" || name == u"least")
        return std::ranges::fold_left(arguments, first, eitherOf);
    if (name == u"round" || name == u"round_even" || name == u"floor" || name == u"ceil" ||
        name == u"ceiling" || name == u"trunc") {
        const double places = arguments.size() > 1 ? arguments[1].constant.value_or(-1) : 0;
        meaning.places = places < 0 || places > 15
                             ? -1
                             : std::min(int(places), meaning.places < 0 ? INT_MAX : meaning.places);
        return first;
    }
    if (name == u"abs")
        return first;
    meaning.addsUp = name.contains(sums);
    if (name.contains(picks))
        return first;
    if (!meaning.addsUp && !name.contains(centres))
        return Quantity::unknown();
    if (meaning.kind == Kind::Flag)
        return {.meaning = {.kind = Kind::Ratio, .computed = true}, .isShare = true};
    meaning.computed = true;
    meaning.places = meaning.addsUp ? meaning.places : -1;
    meaning.kind = meaning.kind == Kind::Identifier ? Kind::Plain : meaning.kind;
    return first;
}

/// One pass over a query. Each query within it is followed once.
class QuantityPass
{
public:
    /// What an expression can name: the relations of its FROM clause, and the items before it.
    struct Context
    {
        const Scope *scope = nullptr;
        QList<std::pair<QString, Outputs>> relations;
        const Outputs *earlier = nullptr;
    };

    Outputs outputsOf(const Scope &scope)
    {
        if (const auto known = m_known.find(&scope.node()); known != m_known.end())
            return known->second;
        Outputs outputs = scope.isSelect() ? ofSelect(scope) : ofBranches(scope);
        return m_known[&scope.node()] = outputs;
    }

    Quantity of(const Json &expression, const Context &context)
    {
        const QString kind = textAt(expression, "class");
        if (isColumn(expression))
            return ofReference(expression, context);
        if (isConstant(expression))
            return numberConstant(expression)
                .transform(Quantity::ofConstant)
                .value_or(Quantity{.isNull = member(member(expression, "value"), "is_null") == true});
        if (kind == u"POSITIONAL_REFERENCE" && context.relations.size() == 1 &&
            !context.relations[0].second.others)
            return context.relations[0].second.named.value(integerAt(expression, "index") - 1).quantity;
        if (kind == u"CAST")
            return ofCast(expression, context);
        if (kind == u"COMPARISON" || kind == u"CONJUNCTION" || kind == u"BETWEEN")
            return {{.kind = Meaning::Kind::Flag, .places = 0}};
        if (kind == u"SUBQUERY" && member(expression, "subquery_type") == "SCALAR") {
            Quantity scalar = outputsOf(context.scope->inner(member(member(expression, "subquery"), "node")))
                                  .named.value(0)
                                  .quantity;
            scalar.isWhole = std::exchange(scalar.meaning.addsUp, false);
            return scalar;
        }
        QList<Quantity> parts;
        for (const Json &check : member(expression, "case_checks"))
            parts << of(member(check, "then_expr"), context);
        for (const Json &child : member(expression, "children"))
            parts << of(child, context);
        if (kind == u"CASE")
            return std::ranges::fold_left(parts, of(member(expression, "else_expr"), context), eitherOf);
        if (member(expression, "type") == "OPERATOR_COALESCE")
            return std::ranges::fold_left(parts, Quantity{.isNull = true}, eitherOf);
        Quantity called = quantityOfCall(functionName(expression), parts);
        if (kind == u"WINDOW")
            called.isWhole = std::exchange(called.meaning.addsUp, false);
        called.meaning.addsUp = called.meaning.addsUp && member(expression, "distinct") != true;
        return called;
    }

private:
    Quantity ofCast(const Json &cast, const Context &context)
    {
        Quantity quantity = of(member(cast, "child"), context);
        const Json &type = member(cast, "cast_type");
        if (textAt(type, "id").contains(u"INT") && textAt(type, "id") != u"INTERVAL")
            quantity.meaning.places = 0;
        return quantity;
    }

    static Quantity ofReference(const Json &reference, const Context &context)
    {
        const QStringList parts = textsAt(reference, "column_names");
        const QString name = columnName(reference);
        const QString qualifier = parts.value(parts.size() - 2);
        std::optional<Quantity> other;
        for (const auto &[alias, outputs] : context.relations) {
            if (!qualifier.isEmpty() && alias.compare(qualifier, Qt::CaseInsensitive) != 0)
                continue;
            if (const std::optional<Quantity> found = outputs.find(name))
                return *found;
            other = outputs.others ? outputs.orOther(name) : other;
        }
        if (const Table *table =
                context.relations.isEmpty() ? findTable(context.scope->tables(), qualifier) : nullptr;
            table && indexOf(table->columns, name) >= 0)
            return quantityOfColumn(table->columns[indexOf(table->columns, name)]);
        return (context.earlier ? context.earlier->find(name) : std::nullopt)
            .value_or(other.value_or(Quantity::unknown()));
    }

    Context contextOf(const Scope &scope, const QList<Scope::Relation> &relations)
    {
        Context context{&scope};
        for (const Scope::Relation &relation : relations) {
            Outputs outputs{.others = Quantity::unknown()};
            if (relation.query) {
                outputs = outputsOf(scope.inner(*relation.query));
            } else if (relation.table) {
                outputs = {};
                for (const Column &column : relation.table->columns)
                    outputs.named.append({column.name, quantityOfColumn(column)});
            } else if (member(*relation.reference, "type") == "PIVOT") {
                outputs = ofPivot(scope, *relation.reference);
            }
            QStringList renamed = textsAt(*relation.reference, "column_name_alias");
            for (const Json *cte : renamed.isEmpty() ? scope.ctes() : QList<const Json *>()) {
                if (relation.query == &member(member(member(*cte, "value"), "query"), "node"))
                    renamed = textsAt(member(*cte, "value"), "aliases");
            }
            for (qsizetype index = 0; index < std::min(renamed.size(), outputs.named.size()); ++index)
                outputs.named[index].name = renamed[index];
            context.relations.append({relation.alias, outputs});
        }
        return context;
    }

    Outputs ofPivot(const Scope &scope, const Json &pivot)
    {
        const Context source = contextOf(scope, scope.relationsOf(member(pivot, "source")));
        Outputs outputs{.others = Quantity::ofCount()};
        for (const auto &[alias, own] : source.relations)
            outputs.named += own.named;
        for (const Json &aggregate : member(pivot, "aggregates"))
            outputs.byEnding.append({textAt(aggregate, "alias"), of(aggregate, source)});
        if (!outputs.byEnding.isEmpty())
            outputs.others =
                outputs.byEnding.size() == 1 ? outputs.byEnding[0].quantity : Quantity::unknown();
        if (member(pivot, "unpivot_names").size() != 1)
            return outputs;
        // UNPIVOT: one column takes the values of several.
        Quantity values{.isNull = true};
        for (const Json &entry : member(element(member(pivot, "pivots"), 0), "entries")) {
            const Json &named = member(element(member(entry, "values"), 0), "value");
            const Json &star = member(entry, "star_expr");
            if (star.is_null())
                values = eitherOf(values, ofReference(makeColumn({textOf(named)}), source));
            for (const Output &output : star.is_null() ? QList<Output>() : expanded(star, source))
                values = eitherOf(values, output.quantity);
        }
        outputs.named.prepend({textOf(element(member(pivot, "unpivot_names"), 0)),
                               values.isNull ? Quantity::unknown() : values});
        outputs.others = Quantity::unknown();
        return outputs;
    }

    /// The columns that "*" or COLUMNS(...) stands for.
    QList<Output> expanded(const Json &star, const Context &context)
    {
        const Json &inner = member(star, "expr");
        if (isStar(inner))
            return expanded(inner, context);
        if (!isStar(star) || (!inner.is_null() && !textConstant(inner)))
            return {{{}, Quantity::unknown()}};
        const QRegularExpression pattern(textConstant(inner).value_or(QString()));
        const QStringList excluded = textsAt(star, "exclude_list");
        const QString qualifier = textAt(star, "relation_name");
        QList<Output> columns;
        for (const auto &[alias, outputs] : context.relations) {
            for (const Output &output :
                 qualifier.isEmpty() || alias.compare(qualifier, Qt::CaseInsensitive) == 0
                     ? outputs.named
                     : QList<Output>()) {
                if (!excluded.contains(output.name, Qt::CaseInsensitive) &&
                    (inner.is_null() || (pattern.isValid() && output.name.contains(pattern))))
                    columns << output;
            }
        }
        for (Output &column : columns) {
            const auto isThis = [&column](const QString &name) {
                return name.compare(column.name, Qt::CaseInsensitive) == 0;
            };
            for (const Json &replacement : member(star, "replace_list"))
                column.quantity = isThis(textAt(replacement, "key"))
                                      ? of(member(replacement, "value"), context)
                                      : column.quantity;
            for (const Json &renaming : member(star, "rename_list"))
                column.name = isThis(textAt(member(renaming, "key"), "column")) ? textAt(renaming, "value")
                                                                                : column.name;
        }
        return columns;
    }

    Outputs ofSelect(const Scope &scope)
    {
        Outputs outputs;
        Context context = contextOf(scope, scope.relations());
        context.earlier = &outputs;
        for (const Json &item : scope["select_list"]) {
            if (isStar(item)) {
                outputs.named += expanded(item, context);
                for (const auto &[alias, own] : context.relations) {
                    outputs.others = own.others ? own.others : outputs.others;
                    outputs.byEnding += own.byEnding;
                }
            } else if (contains(item, isStar)) {
                outputs.others = Quantity::unknown();
            } else {
                const QString alias = textAt(item, "alias");
                const Quantity quantity = of(item, context);
                outputs.named.append({alias.isEmpty() ? columnName(item) : alias, quantity});
            }
        }
        return outputs;
    }

    Outputs ofBranches(const Scope &scope)
    {
        std::optional<Outputs> all;
        const bool byName = scope["setop_type"] == "UNION_BY_NAME";
        for (const Scope &branch : scope.branches()) {
            const Outputs own = outputsOf(branch);
            for (qsizetype index = 0; all && index < all->named.size(); ++index) {
                Output &output = all->named[index];
                const Quantity other = byName ? own.find(output.name).value_or(Quantity{.isNull = true})
                                              : own.named.value(index).quantity;
                output.quantity =
                    eitherOf(output.quantity, own.others && !byName ? Quantity::unknown() : other);
            }
            all = all.value_or(own);
        }
        return all.value_or(Outputs{.others = Quantity::unknown()});
    }

    std::map<const Json *, Outputs> m_known;
};
} // namespace

QList<Quantity> resultQuantities(const Json &tree, const QList<Column> &result, const Tables &tables)
{
    const Outputs outputs = QuantityPass().outputsOf(Scope(tree, tables));
    const bool inOrder = !outputs.others && outputs.named.size() == result.size();
    QList<Quantity> quantities;
    for (qsizetype index = 0; index < result.size(); ++index)
        quantities << (inOrder ? outputs.named[index].quantity : outputs.orOther(result[index].name));
    return quantities;
}

Quantity quantityOf(const Json &expression, const Tables &tables)
{
    const Json nothing;
    const Scope scope(nothing, tables);
    return QuantityPass().of(expression, {&scope});
}

} // namespace rowan::sql
