#include "answer/parameters.h"

#include "sql/expression.h"
#include "sql/tokens.h"

#include <QRegularExpression>

namespace rowan {

namespace {
using namespace sql;

void allowInTree(const Json &node, FigureRule &rule)
{
    if (const auto number = numberConstant(node)) {
        rule.allowNumber(*number);
    } else if (const auto text = textConstant(node)) {
        rule.allowText(*text);
    } else if (functionName(node) == u"round") {
        allowInTree(argument(node, 0), rule);
    } else if (member(node, "class") == "WINDOW") {
        // "6 PRECEDING" is a window of seven.
        if (const auto preceding = numberConstant(member(node, "start_expr")))
            rule.allowNumber(*preceding + 1);
    }
    if (!node.is_structured() || isConstant(node) || functionName(node) == u"round")
        return;
    for (auto child = node.begin(); child != node.end(); ++child) {
        const std::string key = node.is_object() ? child.key() : std::string();
        const bool listsOutputs = key == "select_list" || key == "group_expressions";
        if (key == "values" || (key == "expression" && isConstant(*child)))
            continue;
        if (!listsOutputs) {
            allowInTree(*child, rule);
            continue;
        }
        for (const Json &item : *child) {
            if (!isConstant(item))
                allowInTree(item, rule);
        }
    }
}

void allowInPython(const QString &code, FigureRule &rule)
{
    static const QRegularExpression comment(u"(?<=^|\\s)#[^\\n]*"_s, QRegularExpression::MultilineOption);
    static const QRegularExpression number(u"(?<![\\w.\\[])\\d*\\.?\\d+(?:e-?\\d+)?"_s);
    const QString text = QString(code).remove(comment);
    rule.allowText(text);
    for (const QRegularExpressionMatch &match : number.globalMatch(text))
        rule.allowNumber(match.captured().toDouble());
    if (text.contains(u"conf_int") || text.contains(u"confidence_interval"))
        rule.allowNumber(95);
}
} // namespace

void allowParameters(const AnswerPart &part, FigureRule &rule)
{
    if (part.written.language == Language::Python) {
        allowInPython(part.code, rule);
    } else if (!part.tree.is_null()) {
        allowInTree(part.tree, rule);
    } else {
        for (const SqlToken &token : sqlTokensWithoutComments(part.code)) {
            if (token.kind == SqlToken::Kind::Number || token.kind == SqlToken::Kind::Text)
                rule.allowText(token.value);
        }
    }
}

} // namespace rowan
