#include "answer/step.h"

#include <QRegularExpression>

namespace rowan {

namespace {
constexpr auto acrossLines =
    QRegularExpression::DotMatchesEverythingOption | QRegularExpression::CaseInsensitiveOption;

QStringList actionNames()
{
    return {u"answer"_s, u"inspect"_s, u"clarify"_s, u"explain"_s, u"accept"_s};
}

QString withoutThinking(const QString &reply)
{
    if (reply.trimmed().startsWith(u'{'))
        return reply;
    // Some chat templates put the opening tag in the prompt.
    if (const qsizetype end = reply.lastIndexOf(u"</think>"); end >= 0)
        return reply.mid(end + 8);
    return reply.left(reply.indexOf(u"<think>"));
}

/// The object that opens at `start`, with the raw line breaks and \' that models put in strings mended.
Json objectAt(const QString &text, qsizetype start, qsizetype &end)
{
    QString object;
    int depth = 0;
    bool inString = false;
    for (end = start; end < text.size(); ++end) {
        const QChar c = text[end];
        if (inString && c == u'\\' && end + 1 < text.size()) {
            const QChar escaped = text[++end];
            if (escaped != u'\'')
                object += QStringView(u"\"\\/bfnrtu").contains(escaped) ? u"\\"_s : u"\\\\"_s;
            object += escaped;
        } else if (inString && c < u' ') {
            object += u"\\u%1"_s.arg(int(c.unicode()), 4, 16, u'0');
        } else {
            object += c;
            inString = inString != (c == u'"');
            depth += inString ? 0 : int(c == u'{') - int(c == u'}');
            if (depth == 0)
                return parseJson(object.toUtf8());
        }
    }
    end = start;
    return {};
}

Json findStepObject(const QString &text)
{
    static const QRegularExpression opening(u"\\{\\s*\""_s);
    qsizetype end = 0;
    for (int tries = 0; tries < 20; ++tries) {
        const qsizetype start = text.indexOf(opening, end);
        if (start < 0)
            break;
        Json object = objectAt(text, start, end);
        if (object.contains("action") || object.contains("code") || object.contains("sql"))
            return object;
        ++end;
    }
    return {};
}

StepPart partFromCode(const QString &written, QString language)
{
    static const QRegularExpression fence(u"```([a-z]*)[ \\t]*\\n?(.*?)```"_s, acrossLines);
    static const QRegularExpression sql(
        u"\\A(?:\\s|--[^\\n]*\\n)*\\(*(?:select|pivot|unpivot|with\\s+(?:recursive\\s+)?\\S+\\s*(?:\\([^)]*\\)\\s*)?as\\s*(?:materialized\\s*)?\\()(?![\\w.]|\\s*=)"_s,
        acrossLines);
    StepPart part{.code = written.trimmed()};
    if (const QRegularExpressionMatch match = fence.match(written);
        match.hasMatch() && (language.isEmpty() || part.code.startsWith(u"```"))) {
        language = match.captured(1);
        part.code = match.captured(2).trimmed();
    }
    if (language.startsWith(u"py", Qt::CaseInsensitive) && !part.code.contains(sql))
        part.language = Language::Python;
    return part;
}

StepPart partFrom(const Json &json)
{
    const QString language = textAt(json, "language");
    StepPart part = partFromCode(textAt(json, json.contains("code") ? "code" : "sql"),
                                 language.isEmpty() ? u"sql"_s : language);
    part.text = textAt(json, "text").trimmed().left(8000);
    Json charts = member(json, json.contains("charts") ? "charts" : "chart");
    if (charts.is_object())
        charts = Json::array({charts});
    for (const Json &chart : charts) {
        if (const auto spec = chartFromJson(chart))
            part.charts.append(*spec);
    }
    return part;
}

Json partToJson(const StepPart &part, Json json)
{
    if (!part.code.isEmpty()) {
        json["language"] = languageName(part.language);
        json["code"] = part.code;
    }
    json["text"] = part.text;
    for (const ChartSpec &chart : part.charts)
        json["charts"].push_back(chartToJson(chart));
    return json;
}

Json objectSchema(const Json &properties)
{
    Json required = Json::array();
    for (const auto &property : properties.items())
        required.push_back(property.key());
    return {{"type", "object"},
            {"properties", properties},
            {"required", required},
            {"additionalProperties", false}};
}

Json arrayOf(const Json &items)
{
    return {{"type", "array"}, {"items", items}};
}

Json oneOf(const QStringList &names)
{
    return {{"type", "string"}, {"enum", names}};
}
} // namespace

QString languageName(Language language)
{
    return language == Language::Python ? u"python"_s : u"sql"_s;
}

Result<Step> parseStep(const QString &reply)
{
    static const QRegularExpression bareCode(
        u"```(?:sql|duckdb|python|py)\\b.*```|```\\s*(?:select|with)\\s.*```|\\A\\s*(?:select\\s.*\\sfrom|with\\s.*\\sselect)\\s"_s,
        acrossLines);
    const QString text = withoutThinking(reply);
    const Json json = findStepObject(text);
    if (!json.is_object()) {
        const StepPart part = text.contains(bareCode) ? partFromCode(text, {}) : StepPart();
        if (part.code.isEmpty())
            return fail(u"That was not one complete JSON object."_s);
        return Step{.parts = {part}};
    }
    Step step{.parts = {partFrom(json)},
              .options = textsAt(json, "options").mid(0, 6),
              .assumptions = textsAt(json, "assumptions").mid(0, 6)};
    const qsizetype action = actionNames().indexOf(textAt(json, "action").trimmed().toLower());
    step.action = action < 0 ? Step::Action::Answer : Step::Action(action);
    if (step.action == Step::Action::Answer) {
        for (const Json &part : member(json, "parts"))
            step.parts.append(partFrom(part));
        step.parts.removeIf([](const StepPart &part) { return part.code.isEmpty(); });
        step.parts = step.parts.mid(0, Step::maxParts);
    }
    if (step.parts.isEmpty() || (step.action == Step::Action::Inspect && step.parts[0].code.isEmpty()))
        return fail(u"The step has no \"code\" to run."_s);
    if ((step.action == Step::Action::Clarify || step.action == Step::Action::Explain) &&
        step.parts[0].text.isEmpty())
        return fail(u"The step has no \"text\"."_s);
    return step;
}

QString stepToText(const Step &step, bool small)
{
    Json json = partToJson(step.parts.value(0), {{"action", actionNames().at(int(step.action))}});
    for (const StepPart &part : step.parts.mid(1))
        json["parts"].push_back(partToJson(part, Json::object()));
    if (!step.options.isEmpty())
        json["options"] = step.options;
    if (!step.assumptions.isEmpty())
        json["assumptions"] = step.assumptions;
    if (small)
        json = {{"action", json["action"]},
                {"language", languageName(step.parts.value(0).language)},
                {"code", step.parts.value(0).code},
                {"text", step.parts.value(0).text}};
    return QString::fromUtf8(toBytes(json));
}

QString codeOf(const Step &step)
{
    QStringList code;
    for (const StepPart &part : step.parts)
        code << part.code;
    return code.join(u"\n\n");
}

QString draftCode(const QString &reply)
{
    static const QRegularExpression code(uR"re("code"\s*:\s*("(?:[^"\\]|\\[^u]|\\u[0-9a-fA-F]{4})*+))re"_s);
    return textOf(parseJson((code.match(reply).captured(1) + u'"').toUtf8()));
}

Json stepSchema(const StepOptions &options)
{
    const Json text{{"type", "string"}};
    if (options.small)
        return objectSchema({{"action", oneOf(options.reviewing ? QStringList{u"accept"_s, u"answer"_s}
                                                                : QStringList{u"answer"_s})},
                             {"language", oneOf({options.python ? u"python"_s : u"sql"_s})},
                             {"code", text},
                             {"text", text}});
    // What does not apply is left empty rather than null, since Anthropic allows only 16 fields of two types.
    const Json chart = objectSchema({{"type", oneOf(chartTypeNames())},
                                     {"x", text},
                                     {"y", arrayOf(text)},
                                     {"series", text},
                                     {"color", text},
                                     {"size", text},
                                     {"label", text},
                                     {"stacked", {{"type", "boolean"}}},
                                     {"title", text}});
    const Json charts = arrayOf({{"$ref", "#/$defs/chart"}});
    const Json language = oneOf(options.python ? QStringList{u"sql"_s, u"python"_s} : QStringList{u"sql"_s});
    const Json part =
        objectSchema({{"language", language}, {"code", text}, {"text", text}, {"charts", charts}});
    Json schema = objectSchema({{"action", oneOf(actionNames())},
                                {"language", language},
                                {"code", text},
                                {"text", text},
                                {"charts", charts},
                                {"parts", arrayOf(part)},
                                {"options", arrayOf(text)},
                                {"assumptions", arrayOf(text)}});
    schema["$defs"] = {{"chart", chart}};
    return schema;
}

} // namespace rowan
