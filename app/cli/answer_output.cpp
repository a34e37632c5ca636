#include "cli/answer_output.h"

#include "base/format.h"
#include "cli/output.h"

namespace rowan::cli {

const char *statusName(Outcome::Status status)
{
    switch (status) {
    case Outcome::Status::Answered:
        return "answered";
    case Outcome::Status::Clarify:
        return "clarify";
    case Outcome::Status::Explained:
        return "explained";
    default:
        return "failed";
    }
}

Result<> printAsJson(const Revision &revision, const QString &chat, const Json &more)
{
    const Outcome &answer = revision.outcome;
    const AnswerPart first =
        answer.parts.value(0, {.written = answer.failedCode, .code = answer.failedCode.code});
    Json checks = Json::array();
    for (const Check &check : answer.checks)
        checks.push_back({{"name", check.name},
                          {"level", check.level == Check::Level::Ok ? "ok" : "warning"},
                          {"message", check.message}});
    Json parts = Json::array();
    for (const AnswerPart &part : answer.parts.mid(1)) {
        parts.push_back({{"text", part.text.plain()},
                         {"language", languageName(part.written.language)},
                         {"code", part.code},
                         {"columns", namesOf(part.result.columns)},
                         {"rows", rowsToJson(part.rows.head)},
                         {"row_count", part.result.rowCount}});
    }
    const Usage usage = revision.transcript.usage();
    Json opening{{"status", statusName(answer.status)},
                 {"chat", chat},
                 {"text", answer.plainText()},
                 {"language", languageName(first.written.language)},
                 {"code", first.code}};
    opening.update(more);
    return printJsonWithRows(opening, first.result,
                             {{"row_count", first.result.rowCount},
                              {"printed", first.printed},
                              {"parts", parts},
                              {"options", answer.options},
                              {"assumptions", answer.assumptions},
                              {"checks", checks},
                              {"usage",
                               {{"prompt_tokens", usage.promptTokens},
                                {"completion_tokens", usage.completionTokens},
                                {"cost", usage.cost() ? Json(*usage.cost()) : Json()}}},
                              {"model", answer.model},
                              {"cached", revision.provenance.reused},
                              {"seconds",
                               {{"first_answer", revision.provenance.secondsToFirstAnswer},
                                {"total", revision.provenance.seconds}}}});
}

Result<> printAsText(const Revision &revision)
{
    const Outcome &answer = revision.outcome;
    for (const AnswerPart &part : answer.parts) {
        print(part.text.plain() + u"\n\n"_s + part.printed);
        TRY(printTable(part.result, shownRows));
        print(u'\n' + part.code + u"\n\n"_s);
        if (!part.changesSummary.isEmpty())
            print(part.changesSummary + u"\n\n"_s);
    }
    if (answer.parts.isEmpty() && !answer.error)
        print(answer.plainText() + u'\n');
    for (const QString &option : answer.options)
        print(u"- "_s + option + u'\n');
    for (const QString &assumption : answer.assumptions)
        print(Tr::tr("Assumed: %1").arg(assumption) + u'\n');
    if (revision.provenance.reused)
        printNote(Tr::tr("This is the answer saved on %1. --no-cache asks the model again.")
                      .arg(formatDate(answer.computed.toLocalTime(), DateGrain::Minute)));
    if (answer.status == Outcome::Status::Explained)
        printNote(Tr::tr("Nothing was computed for this reply."));
    if (!answer.failedCode.code.isEmpty() && answer.error)
        printNote(Tr::tr("The last code tried:") + u'\n' + answer.failedCode.code);
    return {};
}

} // namespace rowan::cli
