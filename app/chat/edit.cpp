#include "chat/edit.h"

#include "sql/tokens.h"

#include <QRegularExpression>

namespace rowan {

namespace {
/// What in the code decides whether "most" or "on average" is true of its result.
QStringList rankingAndStatistics(const QString &code)
{
    static const QRegularExpression decisive(
        uR"(order\s+by\s.*?(?=\blimit\b|\z)|\b(?:sum|avg|mean|median|count|min|max|std\w*|sort\w*|nlargest|nsmallest)\s*\([^)]*)"_s,
        QRegularExpression::DotMatchesEverythingOption);
    QStringList found;
    for (const QRegularExpressionMatch &match : decisive.globalMatch(code.toLower()))
        found << match.captured().simplified();
    return found;
}

/// Whether an edit has made the wording untrue: it ranks or measures differently, or the text says "North"
/// above a query on South.
bool outdatesText(const QString &before, const QString &after, const QString &text)
{
    if (rankingAndStatistics(before) != rankingAndStatistics(after))
        return true;
    return std::ranges::any_of(sqlTokens(before), [&](const SqlToken &token) {
        const bool value = token.kind != SqlToken::Kind::Word && token.kind != SqlToken::Kind::Symbol &&
                           token.value.size() > 1;
        return value && !after.contains(token.value) && text.contains(token.value, Qt::CaseInsensitive);
    });
}
} // namespace

Question editedQuestion(Question original, const Outcome &answer, int part, const QString &code)
{
    Question question = std::move(original);
    question.kind = Question::Kind::Run;
    question.step =
        answer.parts.isEmpty() ? Step{.parts = {answer.failedCode}} : answer.step.value_or(Step());
    StepPart &edited = question.step.parts[part];
    if (outdatesText(edited.code, code, edited.text)) {
        edited.text.clear();
        question.step.assumptions.clear();
        for (ChartSpec &chart : edited.charts)
            chart.title.clear();
    }
    // Code that Rowan mended holds cell values, and an edit of it may keep them.
    const bool mended = !answer.parts.isEmpty() && answer.parts[part].code != edited.code;
    question.stepSharing = mended ? Sharing::Samples : answer.sharing;
    edited.code = code;
    return question;
}

void replaceCharts(Outcome &outcome, const QHash<QString, QList<ChartSpec>> &byCode)
{
    for (qsizetype index = 0; index < outcome.parts.size(); ++index) {
        AnswerPart &part = outcome.parts[index];
        if (!byCode.contains(part.code))
            continue;
        part.charts = byCode[part.code];
        // The step goes to the model with later questions, and a chart names its columns.
        if (outcome.step)
            outcome.step->parts[index].charts =
                part.result.columnsNamedByData.isEmpty() ? part.charts : QList<ChartSpec>();
    }
}

} // namespace rowan
