#include "checks/check.h"

#include <QRegularExpression>

namespace rowan::checks {

namespace {
using namespace sql;

/// Whether the question leans on the one before, without asking to widen it.
bool continuesScope(const QString &question)
{
    constexpr auto options =
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption;
    static const QRegularExpression leans(
        u"^\\W*(and|but|now|then|also|only|just|by|per|what about|how about|same|break|split|und|nur|jetzt|nach|e|y|et|agora|por|par|那|再)\\b|"
        "\\b(those|these|them|there(?! (is|are|was|were))(?<!(is|re|as) there)|instead|same|(of|for|in|split|break|show|plot) (that|this|it)(?! (table|file|data))|davon|dort|desses|destes|deles)\\b"_s,
        options);
    static const QRegularExpression widens(
        u"\\b(all|overall|whole|entire|every\\w*|across|regardless|without the filter|other|rest|compare\\w*|alle|insgesamt|todos|todas|geral|tous)\\b|所有|全部"_s,
        options);
    return question.contains(leans) && !question.contains(widens);
}

/// The table columns that a query's WHERE clauses compare with a constant.
QList<TableColumn> filteredColumns(const Scope &top)
{
    const auto compares = [](const Json &test) {
        const bool comparison =
            textAt(test, "type").startsWith(u"COMPARE_") || functionName(test).startsWith(u"~~");
        return comparison && contains(test, isConstant);
    };
    QList<TableColumn> columns;
    for (const Scope &scope : top.selects()) {
        for (const Json *test : find(scope["where_clause"], compares)) {
            for (const Json *reference : find(*test, isColumn)) {
                if (const TableColumn column = scope.resolve(*reference); column && !columns.contains(column))
                    columns.append(column);
            }
        }
    }
    return columns;
}
} // namespace

Result<Findings> scopeChanged(const Subject &subject)
{
    const QList<Turn> &history = subject.history;
    if (history.isEmpty() || subject.question.kind != Question::Kind::Ask || subject.part.tree.is_null() ||
        !continuesScope(subject.question.text))
        return std::nullopt;
    const StepPart before = history.last().step.parts.value(0);
    if (before.code.isEmpty() || before.language != Language::Sql)
        return std::nullopt;
    const Json tree = TRY(subject.prober.parse(before.code));
    const Tables &tables = subject.top.tables();

    QList<TableColumn> stillUsed = filteredColumns(subject.top);
    QSet<const Table *> read;
    for (const Scope &scope : subject.top.selects()) {
        for (const Scope::Relation &relation : scope.relations())
            read.insert(relation.table);
        // Splitting by the filtered column, or testing it elsewhere, replaces the filter. Taking its month
        // does not.
        for (const Json *key : scope.groupKeys())
            stillUsed << scope.resolve(*key);
        for (const Json *test : find(scope["select_list"], [](const Json &part) {
                 return textAt(part, "type").startsWith(u"COMPARE_");
             })) {
            for (const Json *reference : find(*test, isColumn))
                stillUsed << scope.resolve(*reference);
        }
    }
    Findings findings;
    for (const TableColumn &column : filteredColumns(Scope(tree, tables))) {
        QList<Finding> &found = applied(findings);
        const QString name = column.column().name;
        if (read.contains(column.table) && !stillUsed.contains(column)) {
            found.append(
                {.message = Tr::tr("The question before was filtered by “%1”. This answer is not.").arg(name),
                 .objection =
                     u"The question before filtered on \"%1\" and this follow-up does not. Keep that filter, unless the user has widened the question."_s
                         .arg(name)});
        }
    }
    return findings;
}

} // namespace rowan::checks
